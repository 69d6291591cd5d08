"""From a command to its outcome, or a refusal."""

from collections.abc import Callable
from typing import Any

from qwirkle.circles.logic import arranging, commands, latecomers, loans, membership, rounds
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.circles.logic.refusals import Denied
from qwirkle.core.logic.schema import BaseCommand
from qwirkle.rooms.logic.refusals import Forbidden
from qwirkle.rules.refusal import Refusal

DECIDERS: dict[type[BaseCommand], Callable[[Context, Any], Outcome]] = {
    commands.NewGame: rounds.new_game,
    commands.Decline: rounds.decline,
    commands.StartRound: rounds.start_round,
    commands.MovePlayer: arranging.move_player,
    commands.DealIn: arranging.deal_in,
    commands.MixTables: arranging.mix_tables,
    commands.SetRules: arranging.set_rules,
    commands.AnswerKnock: latecomers.answer,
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


def _is_playing(on: Context, command: BaseCommand) -> bool:
    """All that a place is good for on an ordinary member's word. A new command is not, until it is listed here."""
    match command:
        case commands.RemoveMember():
            return command.member == on.sender.id
        case commands.StartRound():
            return command.players is None
    return isinstance(command, commands.NewGame | commands.Decline | commands.Rest)


def decide(on: Context, command: BaseCommand) -> Outcome:
    if on.sender.screen and not isinstance(command, commands.RemoveMember):
        raise Refusal(Forbidden.NOT_YOURS)
    if on.circle.only_plays(on.person) and not _is_playing(on, command):
        raise Refusal(Denied.ONLY_BORROWED)
    outcome = DECIDERS[type(command)](on, command)
    return outcome._replace(circle=outcome.circle.with_roster(on.now))
