"""From a command to its outcome, or a refusal."""

from collections.abc import Callable
from typing import Any

from qwirkle.circles.logic import commands, loans, membership, rounds
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.core.logic.schema import BaseCommand
from qwirkle.rooms.logic.refusals import Forbidden
from qwirkle.rules.refusal import Refusal

DECIDERS: dict[type[BaseCommand], Callable[[Context, Any], Outcome]] = {
    commands.NewGame: rounds.new_game,
    commands.Decline: rounds.decline,
    commands.StartRound: rounds.start_round,
    commands.EndNight: rounds.end_night,
    commands.Rest: rounds.rest,
    commands.AddGuest: membership.add_guest,
    commands.RemoveMember: membership.remove,
    commands.SetKeeper: membership.set_keeper,
    commands.CarryOn: loans.carry_on,
    commands.UndoCarry: loans.undo_carry,
    commands.ConfigureCircle: membership.configure,
    commands.ReplaceLink: membership.replace_link,
}


def decide(on: Context, command: BaseCommand) -> Outcome:
    if on.sender.screen and not isinstance(command, commands.RemoveMember):
        raise Refusal(Forbidden.NOT_YOURS)
    outcome = DECIDERS[type(command)](on, command)
    return outcome._replace(circle=outcome.circle.with_roster(on.now))
