"""From a command to its events, or a refusal. Those that change who holds a seat are in `service/seats.py`."""

from collections.abc import Callable
from typing import Any

from qwirkle.core.logic.schema import BaseCommand
from qwirkle.rooms.logic import (
    absence,
    clock,
    commands,
    door,
    endings,
    lobby,
    names,
    rematches,
    take_backs,
    turns,
)
from qwirkle.rooms.logic.events import Events, Said
from qwirkle.rooms.logic.side_effects import with_side_effects
from qwirkle.rooms.logic.state import Context

DECIDERS: dict[type[BaseCommand], Callable[[Context, Any], Events]] = {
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
    commands.ShuffleSeats: lobby.shuffle_seats,
    commands.Sit: lobby.sit,
    commands.Stand: lobby.stand,
    commands.Start: lobby.start,
    commands.Resign: endings.resign,
    commands.ProposeEnd: endings.propose,
    commands.AnswerEnd: endings.answer,
    commands.Rematch: rematches.rematch,
    commands.ProposeRematch: rematches.propose,
    commands.RematchWithout: rematches.go_on,
    commands.SitOut: rematches.sit_out,
    commands.Say: lambda on, command: [Said("text", on.sender, command.text)],
    commands.React: lambda on, command: [Said("reaction", on.sender, command.reaction)],
    commands.Nudge: absence.nudge,
    commands.Skip: absence.skip,
    commands.Mind: absence.mind,
    commands.ComeBack: absence.come_back,
    commands.ClaimHost: absence.claim_host,
    commands.Pause: clock.pause,
    commands.PutOff: clock.put_off,
    commands.SetPace: clock.set_pace,
    commands.Rename: names.rename,
    commands.Lock: door.lock,
    commands.SetCall: lobby.set_call,
}


def decide(on: Context, command: BaseCommand) -> Events:
    return with_side_effects(on.room, DECIDERS[type(command)](on, command), on.now, on.chance, on.presence)
