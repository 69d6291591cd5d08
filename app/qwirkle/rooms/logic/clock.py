"""The pace, the optional time a turn, rests, and the moment when a room next needs the server to act."""

from collections.abc import Iterable

from qwirkle.core.logic.times import DAY, Outages
from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.events import Events, PaceSet, Rested, Said
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.schema import Rest
from qwirkle.rooms.logic.state import Context, Room
from qwirkle.rules.refusal import Refusal

RECONNECT_SECONDS = 20
SECONDS_ON_RETURN = 10


def due_at(room: Room, bot_pause: float, outages: Outages = ()) -> float | None:
    if room.phase != "playing" or "put_off" in room.rests:
        return None
    if room.person_on_turn():
        return deadline_of(room, outages)
    return None if "away" in room.rests and _is_played_for_someone(room) else room.turn.since + bot_pause


def deadline_of(room: Room, outages: Outages) -> float | None:
    """The clock doesn't count the time in which the server was down, and leaves time to connect again."""
    deadline, since = room.turn.deadline, room.turn.clock_since
    for start, end in outages:
        if deadline is not None and end > since:
            deadline = max(deadline + end - max(start, since), end + RECONNECT_SECONDS)
    return deadline


def after_uptime(since: float, seconds: float, outages: Outages) -> float:
    """The moment by which the server will have run for so many seconds."""
    moment = since + seconds
    for start, end in outages:
        if end > since and start < moment:
            moment += end - max(start, since)
    return moment


def pause(on: Context, command: commands.Pause) -> Events:
    on.require_player()
    on.room.running_game()
    if on.room.turn_seconds is None:
        raise Refusal(Conflict.NO_CLOCK)
    if not command.paused:
        return take_up(on.room, on.sender)
    rest = _rest(on.room, "paused", on.now, on.outages)
    return [*rest, Said("paused", on.sender)] if rest else []


def put_off(on: Context, command: commands.PutOff) -> Events:
    on.require_player()
    on.room.running_game()
    if command.put_off == on.room.put_off:
        return []
    if command.put_off:
        return [*_rest(on.room, "put_off", on.now, on.outages), Said("put_off", on.sender)]
    return take_up(on.room, on.sender)


def take_up(room: Room, by: int | None = None) -> Events:
    told = [Said("resumed", by)] if by is not None and room.rests_by_choice else []
    return [Rested((), room.turn.paused), *told] if room.rests else []


def audience(room: Room) -> Iterable[int]:
    """For whom a live game goes on. Once all its players have left, that is whoever watches."""
    return room.playing_members() or room.members


def would_go_on_without_them(room: Room) -> bool:
    if room.phase != "playing" or room.pace != "now" or "away" in room.rests or room.put_off:
        return False
    return room.turn.deadline is not None or _is_played_for_someone(room)


def everyone_went(room: Room, last_seen: float, outages: Outages) -> Events:
    """The clock stops as of when the last of them was seen."""
    moment = max(last_seen, room.turn.clock_since)
    return _rest(room, "away", moment, [(start, end) for start, end in outages if end <= moment])


def someone_returned(room: Room) -> Events:
    if "away" not in room.rests:
        return []
    left = None if room.turn.paused is None else max(room.turn.paused, SECONDS_ON_RETURN)
    return [Rested(tuple(reason for reason in room.rests if reason != "away"), left)]


def _rest(room: Room, reason: Rest, moment: float, outages: Outages) -> Events:
    deadline = deadline_of(room, outages)
    left = room.turn.paused if deadline is None else max(0, deadline - moment)
    return [] if reason in room.rests else [Rested((*room.rests, reason), left)]


def _is_played_for_someone(room: Room) -> bool:
    player = room.at_seat(room.running_game().seat)
    return not player.bot and not player.plays_in_person


def set_pace(on: Context, command: commands.SetPace) -> Events:
    on.require_host()
    room, pace = on.room, command.pace
    if pace == room.pace:
        return []
    clock_fits = room.turn_seconds is not None and (room.turn_seconds >= DAY) == (pace == "days")
    return [*take_up(room), PaceSet(pace, room.turn_seconds if clock_fits else None), Said("pace", on.sender, pace)]
