"""Who may let a newcomer into somebody's seat, and what becomes of the seat when a borrower goes."""

from qwirkle.core.logic.times import ONLINE, Presence
from qwirkle.identity.logic.model import Membership, Request, Roster
from qwirkle.rooms.logic.events import Events, SatOut, Seated, StandInSet
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import CREATOR, Member, Room
from qwirkle.rules.refusal import Refusal


def holder_of(room: Room, seat: int) -> Member:
    if seat >= len(room.seats) or (holder := room.at_seat(seat)).bot or holder.left:
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    return holder


def approvers(room: Room, request: Request, presence: Presence) -> list[int]:
    """While a seat's device is connected it alone decides, so that nobody can hand a hand to an accomplice."""
    if request.member is None or request.member not in room.members:
        return []
    holder = room.members[request.member].played_by
    if presence.get(holder) == ONLINE:
        return [holder]
    if presence.get(room.host) == ONLINE and room.host != holder:
        return [holder, room.host]
    return list(dict.fromkeys([*room.playing_members(), holder, room.host]))


def require_newcomer(room: Room, member: int) -> None:
    """Whoever is let into a seat stops being a member of their own, so nothing may depend on them."""
    if is_needed(room, member):
        raise Refusal(Conflict.ALREADY_SEATED)


def is_needed(room: Room, member: int) -> bool:
    return bool(room.seats_of(member)) or member in (room.host, CREATOR)


def gives_back(roster: Roster, held: Membership) -> bool:
    """A borrower who leaves only gives the seat back, if its own player could return."""
    return held.state == "borrowed" and bool(roster.persons_of(held.member))


def vacate(room: Room, holder: int) -> Events:
    """Nothing waits for this device's players, and they can still come back."""
    if not room.game:
        return [Seated(tuple(member for member in room.seats if member != holder))]
    stand_ins = [StandInSet(room.seats[seat], True) for seat in room.seats_of(holder) if room.phase == "playing"]
    return [*stand_ins, SatOut(holder, True)] if holder in room.seats else [*stand_ins]
