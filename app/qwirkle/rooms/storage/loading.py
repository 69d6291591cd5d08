"""Reading rooms."""

import time
from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, select

from qwirkle.core.presence import seen_elsewhere
from qwirkle.core.tables import changes, rooms, snapshots
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.state import Presence, Room, empty_room
from qwirkle.rooms.storage.formats import SNAPSHOT_SHAPE, read_events, read_snapshot

_HEADS = select(rooms.c.code, rooms.c.version, rooms.c.attendance).where(rooms.c.code.in_(bindparam("codes")))
_SNAPSHOTS = select(snapshots.c.room, snapshots.c.state).where(
    snapshots.c.room.in_(bindparam("codes")), snapshots.c.shape == SNAPSHOT_SHAPE
)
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


class Head(NamedTuple):
    version: int
    attendance: int


class Known(NamedTuple):
    """What memory has of a room."""

    room: Room
    attendance: int = 0


class Latest(NamedTuple):
    room: Room
    is_behind: bool
    """There was more to replay than was allowed."""
    attendance: int
    elsewhere: Presence | None
    """None if it is as it was."""
    began: float
    """By `time.monotonic`. It holds all that was committed before then."""


# None is for a room that is gone.
Loaded = Latest | Unreadable | Rewound | None


def catch_up(connection: Connection, wanted: Sequence[Known], process: str, most_changes: int) -> list[Loaded]:
    """Each room as the database has it, or as far as `most_changes` lead."""
    began = time.monotonic()
    stored = heads(connection, [known.room.code for known in wanted])
    found = [(known, stored[known.room.code]) for known in wanted if known.room.code in stored]
    far_behind = [
        room.code for (room, _), head in found if not room.version or head.version > room.version + most_changes
    ]
    shortcuts = _snapshots(connection, far_behind)
    revisited = [room.code for (room, attendance), head in found if head.attendance != attendance]
    elsewhere = seen_elsewhere(connection, revisited, process)

    def latest(room: Room) -> Loaded:
        if (head := stored.get(room.code)) is None:
            return None
        if head.version < room.version:
            return Rewound()
        room = max(room, shortcuts.get(room.code, room), key=attrgetter("version"))
        try:
            room = _replay(connection, room, min(head.version, room.version + most_changes))
        except Unreadable as error:
            return error
        return Latest(room, room.version < head.version, head.attendance, elsewhere.get(room.code), began)

    return [latest(known.room) for known in wanted]


def read_room(connection: Connection, code: str) -> Room | None:
    """However long it takes, so not for the server."""
    if (head := heads(connection, [code]).get(code)) is None:
        return None
    return _replay(connection, _snapshots(connection, [code]).get(code, empty_room(code)), head.version)


def _snapshots(connection: Connection, codes: Sequence[str]) -> dict[str, Room]:
    usable = {}
    for code, state in connection.execute(_SNAPSHOTS, {"codes": codes}).all() if codes else ():
        with suppress(ValidationError):
            usable[code] = read_snapshot(state)
    return usable


def _replay(connection: Connection, room: Room, last: int) -> Room:
    if room.version >= last:
        return room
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


def heads(connection: Connection, codes: Sequence[str]) -> dict[str, Head]:
    """Of each of these rooms that exists."""
    rows = connection.execute(_HEADS, {"codes": codes}).all()
    return {code: Head(version, attendance) for code, version, attendance in rows}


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
