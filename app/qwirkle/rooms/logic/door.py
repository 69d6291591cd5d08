"""Coming in and going out."""

from qwirkle.core.logic.times import ONLINE, Presence
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.model import Membership
from qwirkle.rooms.logic import commands, loans
from qwirkle.rooms.logic.clock import take_up
from qwirkle.rooms.logic.events import (
    Configured,
    Departed,
    Events,
    HostChanged,
    Joined,
    Locked,
    PaceSet,
    Said,
    Seated,
)
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.schema import MessageKind, Pace
from qwirkle.rooms.logic.state import CREATOR, Context, Member, Room, last_seen
from qwirkle.rules.refusal import Reason, Refusal
from qwirkle.rules.state import MAX_SEATS, Ruleset, VariantName

MAX_WATCHERS = 30
WATCHER_AWAY_SECONDS = 3600


def create(name: str, variant: VariantName, pace: Pace | None = None) -> Events:
    events: Events = [Configured(Ruleset(variant)), Joined(CREATOR, name), Seated((CREATOR,))]
    return [*events, PaceSet(pace)] if pace else events


def require_unlocked(room: Room) -> None:
    if room.locked:
        raise Refusal(Forbidden.ROOM_LOCKED)


def join(room: Room, name: str, watch: bool, look: Look | None = None) -> Events:
    require_unlocked(room)
    joined = Joined(room.next_member, name, look=look)
    if watch:
        require_space_to_watch(room)
    return [joined] if watch else [joined, seat(room, joined.member)]


def make_space_to_watch(room: Room, presence: Presence, away_since: float) -> Events:
    """In a full room, the watcher who has been away for the longest gives way."""
    watchers = room.watchers()
    spare = [
        each
        for each in watchers
        if not loans.is_needed(room, each.id) and last_seen(room, each, presence) <= away_since
    ]
    if len(watchers) < MAX_WATCHERS or not spare:
        return []
    return [Departed(min(spare, key=lambda each: last_seen(room, each, presence)).id)]


def require_space_to_watch(room: Room) -> None:
    if len(room.watchers()) >= MAX_WATCHERS:
        raise Refusal(Conflict.TOO_MANY_WATCHERS, count=MAX_WATCHERS)


def seat(room: Room, member: int) -> Seated:
    if room.game:
        raise Refusal(Conflict.ALREADY_STARTED)
    if len(room.seats) >= MAX_SEATS:
        raise Refusal(Conflict.ROOM_FULL)
    return Seated((*room.seats, member))


def lock(on: Context, command: commands.Lock) -> Events:
    on.require_host()
    told = [Said("locked" if command.locked else "unlocked", on.sender)]
    return [Locked(command.locked), *told] if command.locked != on.room.locked else []


def obstacle_to_deleting(room: Room, held: Membership | None) -> Reason | None:
    has_creator = CREATOR in room.members and not room.members[CREATOR].left
    if held is None or held.state != "own" or held.member != (CREATOR if has_creator else room.host):
        return Forbidden.NOT_CREATOR
    # Or whoever is behind could keep it out of the standings.
    return Conflict.ALREADY_STARTED if room.circle and room.phase == "playing" else None


def require_right_to_delete(room: Room, held: Membership | None) -> None:
    if obstacle := obstacle_to_deleting(room, held):
        raise Refusal(obstacle)


def leave(on: Context, removed_by: str | None = None) -> Events:
    """`removed_by` names somebody outside the room who makes them go."""
    return _depart(on, on.room.members[on.sender], removed_by)


def remove(on: Context, command: commands.Remove) -> Events:
    member = on.room.present(command.member)
    if member.played_by != on.sender:
        on.require_host()
        if member.id == CREATOR:
            raise Refusal(Forbidden.CREATOR_STAYS)
    return _depart(on, member)


def _depart(on: Context, member: Member, outsider: str | None = None) -> Events:
    room, by = on.room, None if member.played_by == on.sender else on.sender
    sharers, is_removed = room.guests_of(member.id), by is not None or outsider is not None
    events: Events = []
    if not member.bot and (is_removed or sharers or member.id in room.seats):
        kind: MessageKind = "removed" if is_removed else "left"
        events.append(Said(kind, member.id, by=by, by_outsider=outsider, others=sharers, to=member.guest_of))
    events += [Departed(leaver, by, from_outside=outsider is not None) for leaver in (*sharers, member.id)]
    if room.playing_members() == [member.id]:  # Or it would rest for ever: only a player can take it up.
        events += take_up(room)
    if member.id == room.host and (heir := _heir(room, on.presence)) is not None:
        events += [HostChanged(heir), Said("host", heir)]
    return events


def _heir(room: Room, presence: Presence) -> int | None:
    """Someone who is here, and a player before a watcher. Players keep a running game, and a circle's table."""
    players = room.playing_members()

    def claim(heir: int) -> tuple[bool, bool, float]:
        seen = presence.get(heir, 0)
        return seen == ONLINE and room.phase != "playing" and not room.circle, heir in players, seen

    return max(
        (heir for heir in (*players, *(each.id for each in room.people())) if heir != room.host),
        key=claim,
        default=None,
    )
