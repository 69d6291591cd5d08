"""A room as a kind of place. `places.py` says what each function is for."""

from collections.abc import Sequence

from sqlalchemy import Connection

from qwirkle.core.storage.places import last_seen
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.model import HELD, OPEN, Ended, Membership, Request
from qwirkle.identity.logic.refusals import Clash
from qwirkle.identity.storage import memberships
from qwirkle.identity.storage.ending import end_membership, end_tokens
from qwirkle.people.storage.merges import Overlap
from qwirkle.rooms.logic import loans, names
from qwirkle.rooms.logic.events import Departed, Events, HostChanged, Joined, Said, SameMember
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import CREATOR, Room
from qwirkle.rooms.service import seats
from qwirkle.rooms.service.edits import Edit
from qwirkle.rooms.storage.loading import Unreadable, read_room
from qwirkle.rules.refusal import Refusal


def take_out(edit: Edit, place: str, person: str) -> None:
    seats.take_out(edit, place, person)


def rename(edit: Edit, place: str, person: str, former: str, name: str, look: Look) -> None:
    room = edit.lock_room(place)
    if (held := edit.roster(room).open_to(person)) is None:
        return
    # A room doesn't know which of its watchers is a television.
    is_theirs = held.state == "own" and bool(room.seats_of(held.member))
    if (is_theirs or room.members[held.member].name == former) and (
        events := names.renamed(room, held.member, name, look)
    ):
        edit.change(room, events)


def unite(edit: Edit, place: str, person: str, into: str) -> Overlap:
    room, all_held = edit.lock_room(place), memberships.of_place(edit.connection, place)
    loser, winner = sorted((person, into), key=lambda each: _worth(room, all_held[each]))
    spare, kept = all_held[loser], all_held[winner]
    if spare.member != kept.member and _plays(room, spare):
        raise Refusal(Clash.PLAYING_EACH_OTHER)
    end_tokens(edit, place, loser, Ended("left"))
    memberships.forget(edit, place, loser)
    if winner != into:
        memberships.move(edit, place, winner, into)
    events: Events = []
    if spare.member != kept.member and spare.state != "borrowed" and not edit.roster(room).persons_of(spare.member):
        if spare.state in HELD:
            events += [Departed(leaver) for leaver in (*room.guests_of(spare.member), spare.member)]
            events += [HostChanged(kept.member)] if spare.member == room.host else []
        events += [] if kept.state == "borrowed" else [SameMember(spare.member, kept.member)]
    if events:
        edit.change(room, events)
    return Overlap(spare, spare_was_merged=loser == person)


def _plays(room: Room, held: Membership) -> bool:
    return held.state in HELD and room.phase == "playing" and bool(room.seats_of(held.member))


def _worth(room: Room, held: Membership) -> tuple[bool, ...]:
    member = held.member
    return held.state in HELD, _plays(room, held), held.state != "borrowed", member == CREATOR, member in room.seats


def separate(edit: Edit, place: str, person: str, name: str, kept: Membership, overlap: Overlap) -> None:
    """If their member had to go, they are back as a watcher, with their tally."""
    room, spare = edit.lock_room(place), overlap.spare
    if spare.state == "borrowed":
        return
    if spare.state not in HELD or not kept.is_open:
        memberships.put(edit, place, person, spare._replace(state="left") if spare.state in HELD else spare)
        edit.change(room, [SameMember(spare.member, None)])
    elif any(each.id == spare.member for each in room.people()):
        edit.hold(room, person, spare)
    else:
        edit.hold(room, person, Membership(room.next_member))
        edit.change(room, [Joined(room.next_member, name), SameMember(spare.member, room.next_member)])


def name_of(edit: Edit, place: str, member: int, asker: str | None) -> str:
    room = edit.lock_room(place)
    if (wanted := room.present(member)) not in room.people():
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    if asker and (held := edit.roster(room).open_to(asker)):
        loans.require_newcomer(room, held.member)
    return wanted.name


def standing(connection: Connection, place: str, asked: Sequence[Request]) -> list[tuple[list[str], set[str]]]:
    try:
        room = read_room(connection, place)
    except Unreadable:
        room = None
    roster, presence = memberships.roster(connection, place), last_seen(connection, [place])[place]

    def of(request: Request) -> tuple[list[str], set[str]]:
        approvers = loans.approvers(room, request, presence) if room else []
        # Or a borrower could call the seat's own devices lost, and keep it.
        states = ("own",) if request.lost else OPEN
        lenders = {
            person for person, held in roster.holders.items() if held.state in states and held.member in approvers
        }
        return ([] if request.member is None else roster.persons_of(request.member)), lenders

    return [of(request) for request in asked]


def lend(edit: Edit, request: Request, borrower: str, by: str) -> None:
    room = edit.lock_room(request.place or "")
    edit.change(room, seats.lend(edit, room, request, borrower, by))


def refuse(edit: Edit, request: Request, by: str) -> None:
    if request.watcher is not None:
        room = edit.lock_room(request.place or "")
        held = edit.roster(room).open_to(by)
        edit.change(room, [Said("seat_refused", request.watcher, by=held.member if held else None)])


def end_loan(edit: Edit, request: Request, borrower: str) -> None:
    room = edit.lock_room(request.place or "")
    if edit.roster(room).holders.get(borrower) == Membership(request.member or 0, "borrowed"):
        end_membership(edit, room.code, borrower)
