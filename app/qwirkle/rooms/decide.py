"""From a command to its events, or a refusal."""

from collections.abc import Callable
from typing import Any

from qwirkle.rooms import absence, clock, commands, door, lobby, take_backs, turns
from qwirkle.rooms.events import Events, Said
from qwirkle.rooms.state import Occasion

DECIDERS: dict[type[commands.BaseCommand], Callable[[Occasion, Any], Events]] = {
    commands.Play: turns.play,
    commands.Trade: turns.trade,
    commands.Reroll: turns.reroll,
    commands.Hint: turns.hint,
    commands.AskTakeBack: take_backs.ask,
    commands.AnswerTakeBack: take_backs.answer,
    commands.Configure: lobby.configure,
    commands.AddBot: lobby.add_bot,
    commands.AddPlayer: lobby.add_player,
    commands.OrderSeats: lobby.order_seats,
    commands.Sit: lobby.sit,
    commands.Stand: lobby.stand,
    commands.Start: lobby.start,
    commands.Rematch: lobby.rematch,
    commands.Say: lambda on, command: [Said("text", on.sender, command.text)],
    commands.React: lambda on, command: [Said("reaction", on.sender, command.reaction)],
    commands.Nudge: absence.nudge,
    commands.Skip: absence.skip,
    commands.Mind: absence.mind,
    commands.ComeBack: absence.come_back,
    commands.ClaimHost: absence.claim_host,
    commands.Pause: clock.pause,
    commands.AskForSeat: door.ask_for_seat,
    commands.AnswerSeatRequest: door.answer_seat_request,
    commands.Reclaim: door.reclaim,
    commands.Lock: door.lock,
    commands.Remove: door.remove,
    commands.Leave: door.leave,
}


def decide(on: Occasion, command: commands.BaseCommand) -> Events:
    return DECIDERS[type(command)](on, command)
