"""Deleting rooms, by choice, when nobody is left, or when they expire."""

import hashlib
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, and_, exists, func, or_, select

from qwirkle.core.storage.places import delete_place
from qwirkle.core.storage.tables import outages, presence
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import HELD, is_anonymous
from qwirkle.identity.storage import memberships, persons
from qwirkle.identity.storage.requests import REQUESTS_CHANGED
from qwirkle.identity.storage.tables import memberships as membership_rows
from qwirkle.rooms.logic.refusals import Closed
from qwirkle.rooms.storage.tables import closed_rooms, rooms

SLOW_LOBBY_EXTRA_SECONDS = 30 * 24 * 3600

_LONGER_THAN_ANY_TURN = 30 * 24 * 3600
_CLOSED_IS_KNOWN_FOR = 366 * 24 * 3600


def delete_room(tx: Transaction, code: str, why: Closed) -> None:
    """Only a hash of its code is kept, so that its people are not told that the code is wrong."""
    connection, people = tx.connection, memberships.of_place(tx.connection, code)
    connection.execute(rooms.delete().filter_by(code=code))
    delete_place(connection, code)
    persons.delete(tx, *filter(is_anonymous, people))
    connection.execute(closed_rooms.delete().where(closed_rooms.c.code_hash == _hash(code)))
    connection.execute(closed_rooms.insert().values(code_hash=_hash(code), cause=why.name, at=tx.now))
    tx.tell(code, REQUESTS_CHANGED, *people)


def why_closed(connection: Connection, code: str) -> Closed | None:
    cause = connection.scalar(select(closed_rooms.c.cause).where(closed_rooms.c.code_hash == _hash(code)))
    return Closed[cause] if cause else None


def _hash(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def _expired(lobbies_before: float, games_before: float | None) -> ColumnElement[bool]:
    """The guests of a slow game take their time, and whoever has had its lobby open may have sent the link anew."""
    invited_before = lobbies_before - SLOW_LOBBY_EXTRA_SECONDS
    visited = exists().where(
        presence.c.place == rooms.c.code, func.coalesce(presence.c.left_at, invited_before) >= invited_before
    )
    idle = or_(rooms.c.slow == 0, and_(rooms.c.changed_at < invited_before, ~visited))
    never_started = and_(rooms.c.games == 0, rooms.c.changed_at < lobbies_before, idle)
    deserted = ~exists().where(membership_rows.c.place == rooms.c.code, membership_rows.c.state.in_(HELD))
    if games_before is None:
        return or_(never_started, deserted)
    old = and_(rooms.c.due_at.is_(None), rooms.c.changed_at < games_before, or_(rooms.c.games > 0, idle))
    return or_(never_started, deserted, old)


def expired_rooms(connection: Connection, lobbies_before: float, games_before: float | None) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(_expired(lobbies_before, games_before))))


def expire(tx: Transaction, codes: Sequence[str], lobbies_before: float, games_before: float | None) -> None:
    """Checks again, in case one of them has just come back to life."""
    for code in sorted(codes):
        if tx.connection.execute(
            rooms.delete().where(rooms.c.code == code, _expired(lobbies_before, games_before))
        ).rowcount:
            delete_room(tx, code, Closed.ROOM_EXPIRED)


def forget_the_distant_past(connection: Connection, now: float) -> None:
    connection.execute(outages.delete().where(outages.c.ended_at < now - _LONGER_THAN_ANY_TURN))
    connection.execute(closed_rooms.delete().where(closed_rooms.c.at < now - _CLOSED_IS_KNOWN_FOR))
