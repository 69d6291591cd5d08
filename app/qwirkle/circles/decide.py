"""From a command to its outcome, or a refusal."""

from collections.abc import Callable
from typing import Any

from qwirkle.circles import commands, membership, tables
from qwirkle.circles.occasion import Occasion, Outcome
from qwirkle.rooms.commands import BaseCommand
from qwirkle.rooms.refusals import Forbidden
from qwirkle.rules.refusal import Refusal

DECIDERS: dict[type[BaseCommand], Callable[[Occasion, Any], Outcome]] = {
    commands.NewGame: tables.new_game,
    commands.Decline: tables.decline,
    commands.StartRound: tables.start_round,
    commands.EndNight: tables.end_night,
    commands.Rest: tables.rest,
    commands.AddGuest: membership.add_guest,
    commands.RemoveMember: membership.remove,
    commands.SetKeeper: membership.set_keeper,
    commands.CarryOn: membership.carry_on,
    commands.UndoCarry: membership.undo_carry,
    commands.ConfigureCircle: membership.configure,
    commands.ReplaceLink: membership.replace_link,
}


def decide(on: Occasion, command: BaseCommand) -> Outcome:
    if on.sender.screen and not isinstance(command, commands.RemoveMember):
        raise Refusal(Forbidden.NOT_YOURS)
    return DECIDERS[type(command)](on, command)
