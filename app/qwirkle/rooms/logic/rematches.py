"""From one game to the next: who wants it, who sits out, and who gets their seats."""

from random import Random

from qwirkle.core.logic.times import Outages, Presence
from qwirkle.rooms.logic import absence, commands
from qwirkle.rooms.logic.clock import after_uptime
from qwirkle.rooms.logic.door import MAX_WATCHERS
from qwirkle.rooms.logic.events import (
    Departed,
    Events,
    HostChanged,
    RematchDropped,
    RematchWanted,
    Reopened,
    Said,
    SatOut,
    Seated,
    SeatWanted,
)
from qwirkle.rooms.logic.lobby import new_game, with_the_queue
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Context, Member, Room, last_seen
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS

GONE_SECONDS = 25


def rematch(on: Context, _: commands.Rematch) -> Events:
    on.require_host()
    _require_finished(on.room)
    return _reopen(on.room)


def propose(on: Context, _: commands.ProposeRematch) -> Events:
    room = on.room
    _require_finished(room)
    if on.sender in room.want_rematch:
        return []
    events: Events = [RematchWanted(on.sender)]
    if not room.seats_of(on.sender):
        events.append(SeatWanted(on.sender, True))
    return events if room.want_rematch else [*events, Said("rematch_proposed", on.sender)]


def sit_out(on: Context, command: commands.SitOut) -> Events:
    room, member = on.room, on.room.present(command.member)
    if member.played_by != on.sender or member.id not in room.seats:
        raise Refusal(Forbidden.NOT_YOURS)
    if not room.game:
        raise Refusal(Conflict.NOT_PLAYING)
    if command.out and room.want_rematch and _is_needed(room, member):
        asker = next((each for each in keen(room) if each != on.sender), None)
        return [RematchDropped(), Said("rematch_refused", on.sender, to=asker)]
    if command.out:
        _require_space_to_watch(room, 1)
    return [SatOut(member.id, command.out)]


def _is_needed(room: Room, player: Member) -> bool:
    """Then to sit out is to say no. The result stays on the table, where an empty lobby would wait for nobody."""
    return sum(each.id != player.id for each in _staying(room)) + len(room.queue) < MIN_SEATS


def keen(room: Room) -> list[int]:
    """Those who have asked for the rematch, and would still play in it."""
    playing = {*room.queue, *(player.played_by for player in _staying(room))}
    return [member for member in room.want_rematch if member in playing]


def go_on_at(room: Room, presence: Presence, outages: Outages) -> float | None:
    """From when the rematch need wait no longer for any of those who haven't answered."""

    def given_up_at(member: int) -> float:
        if room.pace == "days":
            return after_uptime(room.rematch_since, absence.SLOW_TURN_SECONDS, outages)
        gone_at = after_uptime(last_seen(room, room.members[member], presence), absence.GONE_SECONDS, outages)
        return min(gone_at, after_uptime(room.rematch_since, absence.IDLE_SECONDS, outages))

    return max(map(given_up_at, waiting_for(room)), default=None) if room.want_rematch else None


def go_on(on: Context, _: commands.RematchWithout) -> Events:
    """They stay in the room, as watchers. A host among them would hold up the next game too."""
    room = on.room
    on.require_player()
    _require_finished(room)
    if on.sender not in room.want_rematch:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    absence.wait_until(go_on_at(room, on.presence, on.outages), on.now)
    awaited = waiting_for(room)
    _require_space_to_watch(room, len(awaited))
    events: Events = [SatOut(player.id, True) for player in _staying(room) if player.played_by in awaited]
    events += [Said("left_out", member, by=on.sender) for member in awaited]
    return [*events, HostChanged(on.sender), Said("host", on.sender, to=room.host)] if room.host in awaited else events


def _require_space_to_watch(room: Room, count: int) -> None:
    watching_next = len(room.watchers()) + sum(player.sits_out for player in room.players()) - len(room.queue)
    if watching_next + count > MAX_WATCHERS:
        raise Refusal(Conflict.TOO_MANY_WATCHERS, count=MAX_WATCHERS)


def waiting_for(room: Room) -> list[int]:
    members = dict.fromkeys(player.played_by for player in _staying(room) if not player.bot)
    return [member for member in members if member not in room.want_rematch]


def once_agreed(room: Room, chance: Random, presence: Presence, now: float) -> Events:
    """It starts at once, unless there are too few players, too many, or one of them has gone since they asked."""
    if not room.want_rematch or waiting_for(room):
        return []
    staying = _staying(room)
    people = len(room.queue) + sum(not player.bot for player in staying)
    count = min(MAX_SEATS, len(staying) + len(room.queue))
    if _someone_has_gone(room, presence, now):
        return _reopen(room)
    if 0 < people <= MAX_SEATS and count >= MIN_SEATS:
        return [*_reopen(room), new_game(room, count, chance)]
    return _reopen(room)


def _someone_has_gone(room: Room, presence: Presence, now: float) -> bool:
    """With no clock to run against them they get as long as a host does, so the lobby need not wait for its host."""
    if room.pace == "days":
        return False
    patience = absence.HOST_ABSENCE_SECONDS if room.turn_seconds is None else GONE_SECONDS
    coming = [*(player.played_by for player in _staying(room) if not player.bot), *room.queue]
    return any(presence.get(member, 0) < now - patience for member in coming)


def _reopen(room: Room) -> Events:
    seats, making_way = with_the_queue(_staying(room), room.queue)
    # With no device of their own, they have nothing to watch on.
    guests = [player.id for player in room.players() if player.sits_out and player.played_by != player.id]
    return [Reopened(), *map(Departed, guests), *making_way, Seated(seats)]


def _staying(room: Room) -> list[Member]:
    return [player for player in room.players() if not (player.left or player.sits_out)]


def _require_finished(room: Room) -> None:
    if room.phase != "finished":
        raise Refusal(Conflict.NOT_FINISHED)
