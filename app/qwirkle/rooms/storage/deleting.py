"""Deleting rooms, at their creator's wish or when they expire."""

import hashlib
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, and_, exists, func, or_, select

from qwirkle.core.tables import closed_rooms, outages, presence, rooms
from qwirkle.rooms.logic.refusals import Closed

SLOW_LOBBY_EXTRA_SECONDS = 30 * 24 * 3600

_LONGER_THAN_ANY_TURN = 30 * 24 * 3600
_CLOSED_IS_KNOWN_FOR = 366 * 24 * 3600


def delete_room(connection: Connection, code: str, only_at: int | None = None) -> bool:
    deletion = rooms.delete().filter_by(code=code)
    return bool(connection.execute(deletion if only_at is None else deletion.filter_by(version=only_at)).rowcount)


def note_closed(connection: Connection, code: str, why: Closed, now: float) -> None:
    """All that is kept of a deleted room, so that its people are not told that their code is wrong."""
    connection.execute(closed_rooms.delete().where(closed_rooms.c.code_hash == _hash(code)))
    connection.execute(closed_rooms.insert().values(code_hash=_hash(code), cause=why.name, at=now))


def why_closed(connection: Connection, code: str) -> Closed | None:
    cause = connection.scalar(select(closed_rooms.c.cause).where(closed_rooms.c.code_hash == _hash(code)))
    return Closed[cause] if cause else None


def _hash(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def _expired(lobbies_before: float, games_before: float | None) -> ColumnElement[bool]:
    """The guests of a slow game take their time, and whoever has had its lobby open may have sent the link anew."""
    invited_before = lobbies_before - SLOW_LOBBY_EXTRA_SECONDS
    visited = exists().where(
        presence.c.room == rooms.c.code, func.coalesce(presence.c.left_at, invited_before) >= invited_before
    )
    idle = or_(rooms.c.slow == 0, and_(rooms.c.changed_at < invited_before, ~visited))
    never_started = and_(rooms.c.games == 0, rooms.c.changed_at < lobbies_before, idle)
    if games_before is None:
        return never_started
    return or_(
        never_started, and_(rooms.c.due_at.is_(None), rooms.c.changed_at < games_before, or_(rooms.c.games > 0, idle))
    )


def expired_rooms(connection: Connection, lobbies_before: float, games_before: float | None) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(_expired(lobbies_before, games_before))))


def expire(
    connection: Connection, codes: Sequence[str], now: float, lobbies_before: float, games_before: float | None
) -> None:
    """Checks again, in case one of them has just come back to life."""
    for code in sorted(codes):
        if connection.execute(
            rooms.delete().where(rooms.c.code == code, _expired(lobbies_before, games_before))
        ).rowcount:
            note_closed(connection, code, Closed.ROOM_EXPIRED, now)


def forget_the_distant_past(connection: Connection, now: float) -> None:
    connection.execute(outages.delete().where(outages.c.ended_at < now - _LONGER_THAN_ANY_TURN))
    connection.execute(closed_rooms.delete().where(closed_rooms.c.at < now - _CLOSED_IS_KNOWN_FOR))
