"""All rooms and all people, for whoever runs the server."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, Table, and_, func, select

from qwirkle.circles.storage.circles import JOINED
from qwirkle.circles.storage.tables import circle_rooms
from qwirkle.identity.logic.model import OPEN, PERSON
from qwirkle.identity.storage.tables import credentials, memberships, persons
from qwirkle.people.storage.tables import merges
from qwirkle.rooms.logic.card import Card
from qwirkle.rooms.storage.listing import LISTED
from qwirkle.rooms.storage.tables import rooms


class PersonSummary(NamedTuple):
    id: str
    name: str
    owner: bool
    created_at: float
    devices: int
    rooms: int
    seen_at: float | None


def everyone(connection: Connection, only: str | None = None) -> list[PersonSummary]:
    """Those who were seen last come first."""
    theirs = and_(credentials.c.person == persons.c.id, credentials.c.place.is_(None))
    facts = (
        select(func.count()).where(theirs).scalar_subquery(),
        select(func.count()).select_from(LISTED).where(memberships.c.person == persons.c.id).scalar_subquery(),
        select(func.max(credentials.c.seen_at)).where(theirs).scalar_subquery(),
    )
    query = select(persons.c.id, persons.c.name, persons.c.owner == 1, persons.c.created_at, *facts)
    rows = connection.execute(query.where(persons.c.id.startswith(PERSON), *([persons.c.id == only] if only else [])))
    return sorted(map(PersonSummary._make, rows), key=lambda person: (-(person.seen_at or 0), person.id))


def latest_cards(connection: Connection, person: str, most: int) -> list[tuple[str, int, Card]]:
    """Of their rooms: each one's code, their member there, and its card."""
    theirs = select(rooms.c.code, memberships.c.member, rooms.c.card).select_from(LISTED)
    theirs = theirs.where(memberships.c.person == person, rooms.c.card.is_not(None))
    rows = connection.execute(theirs.order_by(rooms.c.changed_at.desc()).limit(most))
    return [(code, member, orjson.loads(card)) for code, member, card in rows]


def loans_in_rooms(connection: Connection) -> list[tuple[str, str]]:
    """Whose seat it is, and who has borrowed it."""
    holder = memberships.alias()
    same_seat = and_(holder.c.place == memberships.c.place, holder.c.member == memberships.c.member)
    query = select(holder.c.person, memberships.c.person).select_from(LISTED.join(holder, same_seat))
    rows = connection.execute(query.where(memberships.c.state == "borrowed", holder.c.state.in_(("own", "replaced"))))
    return [(person, borrower) for person, borrower in rows]


def borrowers_in_circles(connection: Connection) -> list[tuple[str, str]]:
    """Each with the circle's id."""
    query = select(memberships.c.person, memberships.c.place).select_from(JOINED)
    return [(person, circle) for person, circle in connection.execute(query.where(memberships.c.state == "borrowed"))]


def latest_rooms(
    connection: Connection, most: int, skip: int = 0, part_of_code: str = "", person: str | None = None
) -> tuple[list[tuple[str, float]], int]:
    """Each one's code and last change, and how many there are in all."""
    wanted: list[ColumnElement[bool]] = [rooms.c.code.contains(part_of_code, autoescape=True)]
    if person:
        theirs = select(memberships.c.place).filter_by(person=person).where(memberships.c.state.in_(OPEN))
        wanted.append(rooms.c.code.in_(theirs))
    latest = select(rooms.c.code, rooms.c.changed_at).where(*wanted).order_by(rooms.c.changed_at.desc(), rooms.c.code)
    found = [(code, changed_at) for code, changed_at in connection.execute(latest.limit(most).offset(skip))]
    return found, _count(connection, rooms, *wanted)


def count_rooms(connection: Connection) -> int:
    return _count(connection, rooms)


def count_merges(connection: Connection) -> int:
    return _count(connection, merges)


def has_room(connection: Connection, code: str) -> bool:
    return _count(connection, rooms, rooms.c.code == code) > 0


def circles_of_room(connection: Connection, code: str) -> Sequence[str]:
    """One, or none."""
    return connection.scalars(select(circle_rooms.c.circle).filter_by(room=code)).all()


def _count(connection: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return connection.scalar(select(func.count()).select_from(table).where(*conditions)) or 0
