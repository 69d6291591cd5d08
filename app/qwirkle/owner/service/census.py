"""Who the server knows, with enough about each to tell namesakes apart, and who may be there twice."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Literal

from sqlalchemy import Connection

from qwirkle.circles.storage import circles
from qwirkle.core.logic.texts import look_of
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.logic.refusals import Unknown
from qwirkle.identity.storage import credentials, memberships, persons
from qwirkle.owner.logic.namesakes import namesakes
from qwirkle.owner.logic.schema import DuplicatesPage, MergesPage, MergeView, PeoplePage, PersonView
from qwirkle.owner.service.room_list import readable_room
from qwirkle.owner.storage import overview
from qwirkle.owner.storage.overview import PersonSummary
from qwirkle.people.storage import merges
from qwirkle.rules.refusal import Refusal

PAGE = 20
GROUPS_A_PAGE = 5
ROOMS_LOOKED_AT = 30
MOST_COMPANY = 5

Group = tuple[Literal["name", "loan"], list[PersonSummary]]


def list_people(connection: Connection, viewer: Credential, part_of_name: str, skip: int) -> PeoplePage:
    found = overview.everyone(connection)
    if wanted := look_of(part_of_name):
        found = [each for each in found if wanted in look_of(each.name)]
    return {"people": list(map(_Portraits(connection, viewer).of, found[skip : skip + PAGE])), "total": len(found)}


def one_person(connection: Connection, viewer: Credential, person: str) -> PersonView:
    if not (found := overview.everyone(connection, only=person)):
        raise Refusal(Unknown.NO_SUCH_PERSON)
    return _Portraits(connection, viewer).of(found[0])


def list_duplicates(connection: Connection, viewer: Credential, skip: int) -> DuplicatesPage:
    groups, portraits = duplicates(connection, overview.everyone(connection)), _Portraits(connection, viewer)
    shown = groups[skip : skip + GROUPS_A_PAGE]
    return {
        "groups": [{"why": why, "people": list(map(portraits.of, group[:PAGE]))} for why, group in shown],
        "total": len(groups),
    }


def duplicates(connection: Connection, everyone: list[PersonSummary]) -> list[Group]:
    """A loan between two names is a group of its own, so that one tap never joins two sets of namesakes."""
    known = {each.id: each for each in everyone}
    by_name = namesakes({each.id: each.name for each in everyone})
    group_of = {person: group[0] for group in by_name for person in group}
    lent: list[Group] = [
        ("loan", [known[person], known[borrower]])
        for person, borrower in sorted(set(_loans(connection)))
        if {person, borrower} <= known.keys() and group_of.get(person, person) != group_of.get(borrower, borrower)
    ]
    alike = [
        sorted(map(known.__getitem__, group), key=lambda each: (not each.owner, each.created_at)) for group in by_name
    ]
    return [*lent, *(("name", group) for group in alike)]


def _loans(connection: Connection) -> Iterator[tuple[str, str]]:
    yield from overview.loans_in_rooms(connection)
    find = cache(partial(circles.find, connection))
    for borrower, place in overview.borrowers_in_circles(connection):
        if circle := find(place):
            yield from ((person, borrower) for person in circle.persons_of(circle.persons().get(borrower)))


def list_merges(connection: Connection, skip: int) -> MergesPage:
    views: list[MergeView] = [
        {
            "id": each.id,
            "name": each.former.name,
            "into": persons.name_of(connection, each.into),
            "at": each.at,
            "places": len(each.former.places),
        }
        for each in merges.latest(connection, skip + PAGE)[skip:]
    ]
    return {"merges": views, "total": overview.count_merges(connection)}


class _Portraits:
    """People on one page share their rooms and circles, so each of those is read once."""

    def __init__(self, connection: Connection, viewer: Credential) -> None:
        self._connection, self._viewer = connection, viewer
        self._circle = cache(partial(circles.find, connection))
        self._room = cache(partial(readable_room, connection))

    def of(self, person: PersonSummary) -> PersonView:
        joined = circles.rows_of(self._connection, person.id)
        guests, company = list[str](), list[str]()
        for circle in filter(None, (self._circle(row["id"]) for row in joined)):
            if (member := circle.persons().get(person.id)) is not None:
                guests += [guest.name for guest in circle.guests_of(member)]
        for code, member, card in overview.latest_cards(self._connection, person.id, ROOMS_LOOKED_AT):
            seats = zip(card["seats"], card["played_by"], strict=False)
            company += [seat["name"] for seat, played_by in seats if played_by != member and not seat["bot"]]
            # A card doesn't say which of two seats at one screen is the guest's.
            if card["played_by"].count(member) > 1 and (room := self._room(code)):
                guests += [room.members[guest].name for guest in room.guests_of(member)]
        return {
            "id": person.id,
            "name": person.name,
            "look": persons.look(self._connection, person.id),
            "owner": person.owner,
            "you": person.id == self._viewer.person,
            "created_at": person.created_at,
            "seen_at": person.seen_at,
            "devices": credentials.devices_of(self._connection, person.id, self._viewer.id),
            "rooms": person.rooms,
            "circles": [row["name"] for row in joined],
            "guests": _each_once(guests),
            "company": _each_once(company)[:MOST_COMPANY],
            "reported_lost": memberships.has_replaced(self._connection, person.id),
        }


def _each_once(names: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(look_of(name), name)
    return list(first.values())
