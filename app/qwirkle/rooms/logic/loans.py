"""Getting a seat back from another device. Unless its owner agrees, it is only lent."""

from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.events import Events, Said, SatOut, Seated, SeatGiven, SeatRequested, SignedOut, StandInSet
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import CREATOR, ONLINE, Context, Member, Presence, Room, last_seen
from qwirkle.rules.refusal import Refusal


def ask_for_seat(on: Context, command: commands.AskForSeat) -> Events:
    return request(on.room, on.sender, command.seat)


def request(room: Room, member: int, seat: int) -> Events:
    require_newcomer(room, member)
    if seat >= len(room.seats) or (holder := room.at_seat(seat)).bot or holder.left:
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    return [] if room.members[member].asks_for == holder.id else [SeatRequested(member, holder.id)]


def answer_seat_request(on: Context, command: commands.AnswerSeatRequest) -> Events:
    asker = on.room.present(command.member)
    if asker.asks_for not in on.room.seats:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    assert asker.asks_for is not None
    withdraws = on.sender == asker.id and not command.agree
    if not withdraws and on.sender not in approvers(on.room, asker, on.presence):
        raise Refusal(Forbidden.NOT_YOURS)
    if not command.agree:
        return [SeatRequested(asker.id, None), *([] if withdraws else [Said("seat_refused", asker.id, by=on.sender)])]
    require_newcomer(on.room, asker.id)
    lent = on.sender != on.room.members[asker.asks_for].played_by or on.key in on.room.lent
    return [SeatGiven(asker.id, asker.asks_for, lent), Said("seat_given", asker.asks_for)]


def approvers(room: Room, asker: Member, presence: Presence) -> list[int]:
    """While a seat's device is connected it alone decides, so that nobody can hand a hand to an accomplice."""
    if asker.asks_for is None or asker.asks_for not in room.seats:
        return []
    holder = room.members[asker.asks_for]
    if last_seen(room, holder, presence) == ONLINE:
        return [holder.played_by]
    if presence.get(room.host) == ONLINE:
        return [holder.played_by, room.host]
    return room.playing_members()


def require_newcomer(room: Room, member: int) -> None:
    """Whoever gets a seat back stops being a member of their own, so nothing may depend on them."""
    if is_needed(room, member):
        raise Refusal(Conflict.ALREADY_SEATED)


def is_needed(room: Room, member: int) -> bool:
    return bool(room.seats_of(member)) or member in (room.host, CREATOR)


def borrows(room: Room, key: str) -> bool:
    """From an owner who could still come back."""
    member = room.tokens.get(key)
    return key in room.lent and any(
        holder == member and other not in room.lent for other, holder in room.tokens.items()
    )


def give_back(on: Context) -> Events:
    return [
        SignedOut(on.room.loans_with(on.key)),
        Said("borrower_left", on.sender),
        *_vacate(on.room, on.sender),
    ]


def _vacate(room: Room, holder: int) -> Events:
    """Nothing waits for this device's players, and they can still come back."""
    if not room.game:
        return [Seated(tuple(member for member in room.seats if member != holder))]
    minded = [StandInSet(room.seats[seat], True) for seat in room.seats_of(holder) if room.phase == "playing"]
    return [*minded, SatOut(holder, True)] if holder in room.seats else [*minded]


def reclaim(on: Context, _: commands.Reclaim) -> Events:
    if on.key in on.room.lent:
        raise Refusal(Forbidden.NOT_YOURS)
    return [SignedOut(on.room.loans_of(on.sender))]
