"""A circle as a kind of place. `places.py` says what each function is for."""

from collections.abc import Sequence

from sqlalchemy import Connection

from qwirkle.circles.logic import loans, membership, merging
from qwirkle.circles.logic.state import Carry
from qwirkle.circles.service.circles import lock, save, unseat
from qwirkle.circles.storage import circles
from qwirkle.core.storage.places import last_seen
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.model import Membership, Request
from qwirkle.identity.storage import persons
from qwirkle.identity.storage.ending import replace_holders
from qwirkle.people.storage.merges import Overlap
from qwirkle.rooms.service.edits import Edit


def take_out(edit: Edit, place: str, person: str) -> None:
    save(edit, circle := lock(edit, place), membership.without_person(circle.with_roster(edit.now), person))


def rename(edit: Edit, place: str, person: str, former: str, name: str, look: Look) -> None:
    member = (circle := lock(edit, place)).member_of(person)
    is_own = circle.holders[person].state == "own" and not member.screen
    if is_own or (member.name == former and not circle.only_plays(person)):
        save(edit, circle, circle.changing(member.id, name=name, look=look).with_roster(edit.now))


def unite(edit: Edit, place: str, person: str, into: str) -> Overlap:
    circle = lock(edit, place)
    after, loser = merging.unite(circle, person, into)
    save(edit, circle, after.with_roster(edit.now))
    members = {circle.holders[each].member for each in (person, into)}
    keepers = tuple(each.id for each in circle.members.values() if each.id in members and each.keeper)
    return Overlap(circle.holders[loser], loser == person, keepers)


def separate(edit: Edit, place: str, person: str, name: str, kept: Membership, overlap: Overlap) -> None:
    circle = lock(edit, place)
    save(edit, circle, merging.separate(circle, person, name, kept, overlap.spare, overlap.keepers))


def name_of(edit: Edit, place: str, member: int, asker: str | None) -> str:
    return loans.wanted(lock(edit, place), member, asker).name


def standing(connection: Connection, place: str, asked: Sequence[Request]) -> list[tuple[list[str], set[str]]]:
    circle, seen = circles.load(connection, place), last_seen(connection, [place])[place]
    return [(circle.persons_of(each.member), loans.lenders(circle, each, seen)) for each in asked]


def lend(edit: Edit, request: Request, borrower: str, by: str) -> None:
    assert request.place and request.member is not None
    circle = lock(edit, request.place)
    circles.require_space_for(edit.connection, borrower, circle.id)
    lender = circle.member_of(by).name if by in circle.persons() else persons.name_of(edit.connection, by)
    vouched = by in persons.owners(edit.connection) or loans.vouches(circle, by, request.member)
    save(edit, circle, lent := loans.lend(circle, request.member, borrower, Carry(lender, edit.now, vouched)))
    for each in lent.members if request.lost else ():
        if lent.resolve(each).id == request.member:
            replace_holders(edit, circle.id, each, but_for=borrower)


def refuse(edit: Edit, request: Request, by: str) -> None:
    """A circle has no chat to tell it in."""


def end_loan(edit: Edit, request: Request, borrower: str) -> None:
    circle = lock(edit, request.place or "")
    if (entry := circle.entry_of(borrower)) and entry.carry:
        save(edit, circle, membership.part(circle, entry))
        if circle.only_plays(borrower):
            unseat(edit, circle.id, borrower)
