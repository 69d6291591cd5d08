"""The optional time a turn, and the moment when a room next needs the server to act."""

from collections.abc import Iterable

from qwirkle.rooms import commands
from qwirkle.rooms.events import ClockSet, DowntimeCredited, Events
from qwirkle.rooms.refusals import Conflict
from qwirkle.rooms.state import Occasion, Room
from qwirkle.rooms.turns import bot_on_turn
from qwirkle.rules.refusal import Refusal

Outage = tuple[float, float]


def due_at(room: Room, bot_pause: float) -> float | None:
    if room.phase != "playing":
        return None
    return room.turn.since + bot_pause if bot_on_turn(room) else room.turn.deadline


def pause(on: Occasion, command: commands.Pause) -> Events:
    on.require_player()
    on.room.running_game()
    turn = on.room.turn
    if on.room.turn_seconds is None:
        raise Refusal(Conflict.NO_CLOCK)
    if command.paused and turn.deadline is not None:
        return [ClockSet(deadline=None, paused=max(0, turn.deadline - on.now))]
    if not command.paused and turn.paused is not None:
        return [ClockSet(deadline=on.now + turn.paused, paused=None)]
    return []


def credit_downtime(room: Room, outages: Iterable[Outage]) -> Events:
    """Gives back what outages took of this turn. Doing so moves `turn.since`, so none is given twice."""
    lost = sum(max(0, end - max(start, room.turn.since)) for start, end in outages)
    return [DowntimeCredited(lost)] if lost and room.phase == "playing" and room.turn.deadline is not None else []
