"""Reading rooms."""

import time
from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, select

from qwirkle.core.logic.times import Presence
from qwirkle.core.storage.places import last_seen
from qwirkle.core.storage.tables import places
from qwirkle.identity.logic.model import Roster
from qwirkle.identity.logic.secrets import Receipt
from qwirkle.identity.storage.memberships import rosters
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import Room, empty_room
from qwirkle.rooms.storage.formats import SNAPSHOT_SHAPE, read_events, read_snapshot
from qwirkle.rooms.storage.tables import changes, rooms, snapshots
from qwirkle.rules.refusal import Refusal

_HEADS = (
    select(rooms.c.code, rooms.c.version, places.c.roster, places.c.attendance)
    .join_from(rooms, places, places.c.id == rooms.c.code)
    .where(rooms.c.code.in_(bindparam("codes")))
)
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
    roster: int
    attendance: int


class Known(NamedTuple):
    """What memory has of a room."""

    room: Room
    roster: Roster = Roster()
    attendance: int = 0


class Latest(NamedTuple):
    room: Room
    roster: Roster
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
        room.code for (room, *_), head in found if not room.version or head.version > room.version + most_changes
    ]
    shortcuts = _snapshots(connection, far_behind)
    # After the heads, so that nobody is shown a version from after they lost their place.
    newer = rosters(connection, [known.room.code for known, head in found if head.roster != known.roster.version])
    revisited = [known.room.code for known, head in found if head.attendance != known.attendance]
    elsewhere = last_seen(connection, revisited, but_for_process=process)

    def latest(room: Room, roster: Roster) -> Loaded:
        if (head := stored.get(room.code)) is None:
            return None
        if head.version < room.version:
            return Rewound()
        room = max(room, shortcuts.get(room.code, room), key=attrgetter("version"))
        try:
            room = _replay(connection, room, min(head.version, room.version + most_changes))
        except Unreadable as error:
            return error
        roster = newer.get(room.code, roster)
        return Latest(room, roster, room.version < head.version, head.attendance, elsewhere.get(room.code), began)

    return [latest(known.room, known.roster) for known in wanted]


def read_room(connection: Connection, code: str, known: Room | None = None) -> Room | None:
    """In one go, however long it takes."""
    if (head := heads(connection, [code]).get(code)) is None:
        return None
    if not (known and 0 < known.version <= head.version):
        known = _snapshots(connection, [code]).get(code, empty_room(code))
    return _replay(connection, known, head.version)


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
    return {code: Head(*numbers) for code, *numbers in rows}


def version_of(connection: Connection, code: str, receipt: Receipt) -> int | None:
    """The version that a command became, if it was accepted before."""
    row = connection.execute(_RECEIPT, {"room": code, "key": receipt.key}).first()
    if row and row.command_digest != receipt.digest:
        raise Refusal(Conflict.ID_REUSED)
    return row.version if row else None


def due_before(connection: Connection, moment: float) -> list[str]:
    return list(connection.scalars(select(rooms.c.code).where(rooms.c.due_at <= moment).order_by(rooms.c.due_at)))


def quick_rooms_with_plans(connection: Connection) -> list[str]:
    query = select(rooms.c.code).where(rooms.c.due_at.is_not(None), rooms.c.slow == 0)
    return list(connection.scalars(query.order_by(rooms.c.due_at)))
