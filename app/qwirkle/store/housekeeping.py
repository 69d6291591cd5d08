"""Deleting rooms, and checking that the database takes writes."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, and_, or_, select

from qwirkle.store.formats import EVENT_FORMAT
from qwirkle.store.tables import changes, outages, rooms

_LONGER_THAN_ANY_TURN = 30 * 24 * 3600
_PROBE_BYTES = 8192


def delete_room(connection: Connection, code: str) -> None:
    connection.execute(rooms.delete().where(rooms.c.code == code))


def _expired(lobbies_before: float, games_before: float | None) -> ColumnElement[bool]:
    never_started = and_(rooms.c.games == 0, rooms.c.changed_at < lobbies_before)
    if games_before is None:
        return never_started
    return or_(never_started, and_(rooms.c.due_at.is_(None), rooms.c.changed_at < games_before))


def expired_rooms(connection: Connection, lobbies_before: float, games_before: float | None) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(_expired(lobbies_before, games_before))))


def expire(connection: Connection, codes: Sequence[str], lobbies_before: float, games_before: float | None) -> None:
    """Checks again, in case one of them has just come back to life."""
    connection.execute(rooms.delete().where(rooms.c.code.in_(codes), _expired(lobbies_before, games_before)))


def forget_old_outages(connection: Connection, now: float) -> None:
    connection.execute(outages.delete().where(outages.c.ended_at < now - _LONGER_THAN_ANY_TURN))


def probe(connection: Connection, process: str) -> None:
    """Writes where a move would, more than a page of it, and takes it out again."""
    code = f"probe {process}"
    counters = {"version": 0, "attendance": 0, "games": 0, "changed_at": 0}
    connection.execute(rooms.insert(), {"code": code, "creator_hash": code, **counters})
    row = {"room": code, "version": 0, "at": 0, "format": EVENT_FORMAT, "events": " " * _PROBE_BYTES}
    connection.execute(changes.insert(), row)
    delete_room(connection, code)
