"""The pace, the optional time a turn, rests, and the moment when a room next needs the server to act."""

from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.events import ClockSet, DowntimeCredited, Events, PaceSet, PutOff, Said
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import Context, Outages, Room, pace_of_clock
from qwirkle.rules.refusal import Refusal


def due_at(room: Room, bot_pause: float) -> float | None:
    if room.phase != "playing":
        return None
    return room.turn.deadline if room.person_on_turn() else room.turn.since + bot_pause


def pause(on: Context, command: commands.Pause) -> Events:
    on.require_player()
    on.room.running_game()
    if on.room.turn_seconds is None:
        raise Refusal(Conflict.NO_CLOCK)
    return _stop_clock(on.room, on.now) if command.paused else take_up(on.room, on.now)


def put_off(on: Context, command: commands.PutOff) -> Events:
    on.require_player()
    on.room.running_game()
    if command.put_off == on.room.put_off:
        return []
    if command.put_off:
        return [*_stop_clock(on.room, on.now), PutOff(True), Said("put_off", on.sender)]
    return [*take_up(on.room, on.now), Said("resumed", on.sender)]


def take_up(room: Room, now: float) -> Events:
    """Ends a rest of either kind."""
    events: Events = [PutOff(False)] if room.put_off else []
    return events if room.turn.paused is None else [*events, ClockSet(deadline=now + room.turn.paused, paused=None)]


def _stop_clock(room: Room, now: float) -> Events:
    return [] if room.turn.deadline is None else [ClockSet(deadline=None, paused=max(0, room.turn.deadline - now))]


def set_pace(on: Context, command: commands.SetPace) -> Events:
    on.require_host()
    room, pace = on.room, command.pace
    if pace == room.pace:
        return [] if room.chosen_pace else [PaceSet(pace, room.turn_seconds)]
    seconds = room.turn_seconds if pace_of_clock(room.turn_seconds) == pace else None
    return [*take_up(room, on.now), PaceSet(pace, seconds), Said("pace", on.sender, pace)]


def downtime(since: float, outages: Outages) -> float:
    return sum(max(0, end - max(start, since)) for start, end in outages)


def deadline_of(room: Room, outages: Outages) -> float | None:
    """With the downtime that has yet to be given back. A slow game gets it only when its clock is looked at."""
    deadline = room.turn.deadline
    return None if deadline is None else deadline + downtime(room.turn.since, outages)


def after_uptime(since: float, seconds: float, outages: Outages) -> float:
    """The moment by which the server will have run for so many seconds."""
    moment = since + seconds
    for start, end in outages:
        if end > since and start < moment:
            moment += end - max(start, since)
    return moment


def credit_downtime(room: Room, outages: Outages) -> Events:
    """Gives back what outages took of this turn. Doing so moves `turn.since`, so none is given twice."""
    lost = downtime(room.turn.since, outages)
    return [DowntimeCredited(lost)] if lost and room.phase == "playing" and room.turn.deadline is not None else []
