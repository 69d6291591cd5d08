"""Coming in, going out, and getting a seat back."""

from qwirkle.rooms import commands
from qwirkle.rooms.events import (
    Configured,
    Departed,
    Events,
    HostChanged,
    Joined,
    Locked,
    Minded,
    PaceSet,
    Said,
    SatOut,
    Seated,
    SeatGiven,
    SeatRequested,
    SignedOut,
)
from qwirkle.rooms.refusals import Conflict, Forbidden
from qwirkle.rooms.schema import Pace
from qwirkle.rooms.state import CREATOR, ONLINE, Member, Occasion, Presence, Room, last_seen
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS, Ruleset, VariantName

MAX_WATCHERS = 30


def create(name: str, variant: VariantName, token_hash: str, pace: Pace | None = None) -> Events:
    events: Events = [Configured(Ruleset(variant)), Joined(CREATOR, name, token_hash), Seated((CREATOR,))]
    return [*events, PaceSet(pace)] if pace else events


def join(room: Room, name: str, token_hash: str, watch: bool) -> Events:
    if token_hash in room.tokens:
        return []
    if room.locked:
        raise Refusal(Forbidden.ROOM_LOCKED)
    member = room.next_member
    events: Events = [Joined(member, name, token_hash)]
    if not watch:
        events.append(seat(room, member))
    else:
        require_space_to_watch(room)
    return events if room.tokens else [*events, HostChanged(member)]


def require_space_to_watch(room: Room) -> None:
    if len(room.watchers()) >= MAX_WATCHERS:
        raise Refusal(Conflict.TOO_MANY_WATCHERS, count=MAX_WATCHERS)


def seat(room: Room, member: int) -> Seated:
    if room.game:
        raise Refusal(Conflict.ALREADY_STARTED)
    if len(room.seats) >= MAX_SEATS:
        raise Refusal(Conflict.ROOM_FULL)
    return Seated((*room.seats, member))


def lock(on: Occasion, command: commands.Lock) -> Events:
    on.require_host()
    return [Locked(command.locked)]


def leave(on: Occasion, _: commands.Leave | commands.Remove) -> Events:
    room = on.room
    has_owner = list(room.tokens.values()).count(on.sender) > len(room.loans_of(on.sender))
    if on.token_hash in room.lent and has_owner:
        return [SignedOut((on.token_hash,)), Said("borrower_left", on.sender), *_vacate(room, on.sender)]
    return _depart(on, room.members[on.sender])


def _vacate(room: Room, device: int) -> Events:
    """Nothing waits for this device's players, and they can still come back."""
    if not room.game:
        return [Seated(tuple(member for member in room.seats if member != device))]
    minded = [Minded(room.seats[seat], True) for seat in room.seats_of(device) if room.phase == "playing"]
    return [*minded, SatOut(device, True)] if device in room.seats else [*minded]


def reclaim(on: Occasion, _: commands.Reclaim) -> Events:
    if on.token_hash in on.room.lent:
        raise Refusal(Forbidden.NOT_YOURS)
    return [SignedOut(on.room.loans_of(on.sender))]


def remove(on: Occasion, command: commands.Remove) -> Events:
    member = on.room.present(command.member)
    if member.id == on.sender:
        return leave(on, command)
    if member.device != on.sender:
        on.require_host()
        if member.id == CREATOR:
            raise Refusal(Forbidden.CREATOR_STAYS)
    return _depart(on, member)


def _depart(on: Occasion, member: Member) -> Events:
    room, by = on.room, None if member.device == on.sender else on.sender
    sharers = tuple(other.id for other in room.members.values() if other.device == member.id != other.id)
    noticed = not member.bot and (by is not None or sharers or member.id in room.seats)
    events: Events = [Said("left" if by is None else "removed", member.id, by=by, others=sharers)] if noticed else []
    events += [Departed(leaver, by) for leaver in (*sharers, member.id)]
    if member.id == room.host and (heir := _heir(room, on.presence)) is not None:
        events += [HostChanged(heir), Said("host", heir)]
    return events


def _heir(room: Room, presence: Presence) -> int | None:
    """Someone who is here, and a player before a watcher. A running game stays with its players."""
    players = room.playing_devices()

    def claim(heir: int) -> tuple[bool, bool, float]:
        seen = presence.get(heir, 0)
        return seen == ONLINE and room.phase != "playing", heir in players, seen

    return max((heir for heir in (*players, *room.tokens.values()) if heir != room.host), key=claim, default=None)


def ask_for_seat(on: Occasion, command: commands.AskForSeat) -> Events:
    _require_newcomer(on.room, on.sender)
    if command.seat >= len(on.room.seats) or (holder := on.room.at_seat(command.seat)).bot or holder.left:
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    return [SeatRequested(on.sender, holder.id)]


def answer_seat_request(on: Occasion, command: commands.AnswerSeatRequest) -> Events:
    asker = on.room.present(command.member)
    if asker.asks_for not in on.room.seats:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    assert asker.asks_for is not None
    withdraws = on.sender == asker.id and not command.agree
    if not withdraws and on.sender not in approvers(on.room, asker, on.presence):
        raise Refusal(Forbidden.NOT_YOURS)
    if not command.agree:
        return [SeatRequested(asker.id, None), *([] if withdraws else [Said("seat_refused", asker.id, by=on.sender)])]
    _require_newcomer(on.room, asker.id)
    lent = on.sender != on.room.members[asker.asks_for].device or on.token_hash in on.room.lent
    return [SeatGiven(asker.id, asker.asks_for, lent), Said("seat_given", asker.asks_for)]


def approvers(room: Room, asker: Member, presence: Presence) -> list[int]:
    """While a seat's device is connected it alone decides, so that nobody can hand a hand to an accomplice."""
    if asker.asks_for is None or asker.asks_for not in room.seats:
        return []
    holder = room.members[asker.asks_for]
    if last_seen(room, holder, presence) == ONLINE:
        return [holder.device]
    if presence.get(room.host) == ONLINE:
        return [holder.device, room.host]
    return room.playing_devices()


def _require_newcomer(room: Room, member: int) -> None:
    """Whoever gets a seat back stops being a member of their own, so nothing may depend on them."""
    if room.seats_of(member) or member in (room.host, CREATOR):
        raise Refusal(Conflict.ALREADY_SEATED)
