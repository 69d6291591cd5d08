"""All rooms and all people, for whoever runs the server."""

from typing import NamedTuple

from sqlalchemy import Connection, and_, func, select

from qwirkle.identity.logic.model import PERSON
from qwirkle.identity.storage.tables import credentials, memberships, persons
from qwirkle.rooms.storage.listing import LISTED
from qwirkle.rooms.storage.tables import rooms


class PersonSummary(NamedTuple):
    id: str
    name: str
    devices: int
    rooms: int
    seen_at: float | None


def latest_rooms(connection: Connection, most: int) -> list[tuple[str, float]]:
    """Each one's code and last change."""
    latest = select(rooms.c.code, rooms.c.changed_at).order_by(rooms.c.changed_at.desc(), rooms.c.code).limit(most)
    return [(code, changed_at) for code, changed_at in connection.execute(latest)]


def count_rooms(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(rooms)) or 0


def everyone(connection: Connection) -> list[PersonSummary]:
    """Those who were seen last come first."""
    theirs = and_(credentials.c.person == persons.c.id, credentials.c.place.is_(None))
    facts = (
        select(func.count()).where(theirs).scalar_subquery(),
        select(func.count()).select_from(LISTED).where(memberships.c.person == persons.c.id).scalar_subquery(),
        select(func.max(credentials.c.seen_at)).where(theirs).scalar_subquery(),
    )
    rows = connection.execute(select(persons.c.id, persons.c.name, *facts).where(persons.c.id.startswith(PERSON)))
    return sorted((PersonSummary(*row) for row in rows), key=lambda person: (-(person.seen_at or 0), person.id))
