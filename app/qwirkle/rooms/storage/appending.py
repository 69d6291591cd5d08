"""Writing changes. Each is stored only if its room is still at the version that it was decided on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam

from qwirkle.core.prepared import Prepared
from qwirkle.core.tables import changes, rooms, snapshots
from qwirkle.people.storage.listing import card_text
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.state import PERSON, Room
from qwirkle.rooms.storage.following import keep_what_follows
from qwirkle.rooms.storage.formats import EVENT_FORMAT, SNAPSHOT_SHAPE, to_text, write_snapshot

SNAPSHOT_EVERY = 50

_ADVANCE = Prepared(rooms.update().where(rooms.c.code == bindparam("room"), rooms.c.version == bindparam("before")))
_APPEND = Prepared(changes.insert())


Also = Callable[[Connection], None]


class Receipt(NamedTuple):
    """What is kept of a command to know it again: a hash of its sender and id, and one of all it says."""

    key: str
    digest: str


class Change(NamedTuple):
    before: Room
    after: Room
    events: Events
    at: float
    due_at: float | None
    receipt: Receipt | None = None
    also: Also | None = None
    """More to store, in the same transaction. It may run more than once, and counts only with the change."""


class Outdated(Exception):
    """Someone else changed the room first."""


def append(connection: Connection, batch: Sequence[Change]) -> None:
    if new_rooms := [_new_room(change) for change in batch if change.before.version == 0]:
        connection.execute(rooms.insert(), new_rooms)
    if _ADVANCE.run(connection, [_head(change) for change in batch]) != len(batch):
        raise Outdated
    _APPEND.run(connection, [_row(change) for change in batch])
    for change in batch:
        if change.also:
            change.also(connection)
        if change.after.version % SNAPSHOT_EVERY == 0:
            _keep_snapshot(connection, change.after)
    keep_what_follows(connection, batch)


def _new_room(change: Change) -> dict[str, object]:
    first_key = next(iter(change.after.tokens))
    creator_hash = change.after.code if first_key.startswith(PERSON) else first_key  # A circle's tables have no token.
    counters = {"version": 0, "attendance": 0, "games": 0}
    return {"code": change.after.code, "creator_hash": creator_hash, "changed_at": change.at, **counters}


def _head(change: Change) -> dict[str, object]:
    return {
        "room": change.after.code,
        "before": change.before.version,
        "version": change.after.version,
        "games": change.after.games,
        "changed_at": change.at,
        "due_at": change.due_at,
        "slow": int(change.after.pace == "days"),
        "card": card_text(change.after, change.at),
    }


def _row(change: Change) -> dict[str, object]:
    key, digest = change.receipt or (None, None)
    return {
        "room": change.after.code,
        "version": change.after.version,
        "at": change.at,
        "format": EVENT_FORMAT,
        "events": to_text(change.events),
        "command_key": key,
        "command_digest": digest,
    }


def keep_replayed(connection: Connection, room: Room) -> None:
    """A snapshot apart from any change, unless the room is gone. Its row is locked first, as a change would."""
    still_there = rooms.update().where(rooms.c.code == room.code, rooms.c.version >= room.version)
    if connection.execute(still_there.values(version=rooms.c.version)).rowcount:
        _keep_snapshot(connection, room)


def _keep_snapshot(connection: Connection, room: Room) -> None:
    connection.execute(snapshots.delete().where(snapshots.c.room == room.code))
    connection.execute(snapshots.insert(), {"room": room.code, "shape": SNAPSHOT_SHAPE, "state": write_snapshot(room)})
