"""Reading rooms."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, select

from qwirkle.rooms.apply import apply
from qwirkle.rooms.state import Presence, Room
from qwirkle.store.attendance import seen_elsewhere
from qwirkle.store.formats import SNAPSHOT_SHAPE, read_events, read_snapshot
from qwirkle.store.tables import changes, rooms, snapshots

_CODES_A_QUERY = 500

_HEAD = select(rooms.c.version, rooms.c.attendance).where(rooms.c.code == bindparam("room"))
_HEADS = select(rooms.c.code, rooms.c.version, rooms.c.attendance).where(rooms.c.code.in_(bindparam("codes")))
_SNAPSHOT = select(snapshots.c.state).where(snapshots.c.room == bindparam("room"), snapshots.c.shape == SNAPSHOT_SHAPE)
_CHANGES = (
    select(changes.c.version, changes.c.at, changes.c.format, changes.c.events)
    .where(changes.c.room == bindparam("room"), changes.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(changes.c.version)
)
_RECEIPT = select(changes.c.version, changes.c.command_digest).where(
    changes.c.room == bindparam("room"), changes.c.command_key == bindparam("key")
)


class Unreadable(Exception):
    """Its text says where, and quotes nothing that is stored."""


class Rewound(Exception):
    """The database has an older version than memory does: a backup was restored under a running server."""


class Latest(NamedTuple):
    room: Room
    attendance: int
    elsewhere: Presence | None
    """None if it is as it was."""
    began: float
    """By `time.monotonic`. It holds all that was committed before then."""


def catch_up(connection: Connection, known: Room, attendance: int, process: str) -> Latest | None:
    """The room as the database has it. None if it is gone."""
    began = time.monotonic()
    head = connection.execute(_HEAD, {"room": known.code}).first()
    if head is None:
        return None
    if head.version < known.version:
        raise Rewound
    room = known if known.version else _snapshot(connection, known)
    if room.version < head.version:
        room = _replay(connection, room, head.version)
    elsewhere = None if head.attendance == attendance else seen_elsewhere(connection, known.code, process)
    return Latest(room, head.attendance, elsewhere, began)


def _snapshot(connection: Connection, empty: Room) -> Room:
    if state := connection.scalar(_SNAPSHOT, {"room": empty.code}):
        with suppress(ValidationError):
            return read_snapshot(state)
    return empty


def _replay(connection: Connection, room: Room, last: int) -> Room:
    for change in connection.execute(_CHANGES, {"room": room.code, "first": room.version + 1, "last": last}).all():
        if change.version != room.version + 1:
            break
        try:
            room = apply(room, read_events(change.events, change.format), change.at)
        except Exception as error:
            raise Unreadable(f"version {change.version} can't be replayed ({type(error).__name__})") from None
    if room.version < last:
        raise Unreadable(f"version {room.version + 1} is missing")
    return room


def heads(connection: Connection, codes: Sequence[str]) -> dict[str, tuple[int, int]]:
    """The version and attendance of each of these rooms that exists."""
    return {
        code: (version, attendance)
        for start in range(0, len(codes), _CODES_A_QUERY)
        for code, version, attendance in connection.execute(_HEADS, {"codes": codes[start : start + _CODES_A_QUERY]})
    }


def find_receipt(connection: Connection, code: str, key: str) -> tuple[int, str] | None:
    """The version that a command became, and its digest."""
    row = connection.execute(_RECEIPT, {"room": code, "key": key}).first()
    return None if row is None else (row.version, row.command_digest)


def created_with(connection: Connection, token_hash: str) -> str | None:
    code: str | None = connection.scalar(select(rooms.c.code).where(rooms.c.creator_hash == token_hash))
    return code


def due_before(connection: Connection, moment: float) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(rooms.c.due_at <= moment).order_by(rooms.c.due_at)))


def quick_rooms_with_plans(connection: Connection) -> list[str]:
    query = select(rooms.c.code).where(rooms.c.due_at.is_not(None), rooms.c.slow == 0)
    return list(connection.scalars(query.order_by(rooms.c.due_at)))
