"""Writing changes. Each is stored only if its room and its roster are still as they were when it was decided."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from qwirkle.core.logic.places import Place
from qwirkle.core.storage.places import add_place, forget_all_but
from qwirkle.core.storage.prepared import Prepared
from qwirkle.core.storage.tables import places
from qwirkle.core.storage.writer import Outdated
from qwirkle.identity.logic.model import Roster
from qwirkle.identity.logic.secrets import Receipt
from qwirkle.rooms.logic.card import card_of
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.view import summary
from qwirkle.rooms.storage.formats import EVENT_FORMAT, SNAPSHOT_SHAPE, to_text, write_snapshot
from qwirkle.rooms.storage.listing import keep_listed
from qwirkle.rooms.storage.tables import changes, games, messages, rooms, snapshots

SNAPSHOT_EVERY = 50

_ROSTER = select(places.c.roster).where(places.c.id == bindparam("room")).scalar_subquery()
_UNCHANGED = rooms.c.code == bindparam("room"), rooms.c.version == bindparam("before"), bindparam("roster") == _ROSTER
_ADVANCE = Prepared(rooms.update().where(*_UNCHANGED))
_APPEND = Prepared(changes.insert())


class Change(NamedTuple):
    before: Room
    after: Room
    roster: Roster
    events: Events
    at: float
    due_at: float | None
    receipt: Receipt | None = None


# What another feature stores in the same transaction. A call after the commit would be lost to a kill.
SideEffect = Callable[[Connection, Sequence[Change]], None]


def add_room(connection: Connection, code: str, now: float) -> None:
    add_place(connection, Place("room", code))
    connection.execute(rooms.insert(), {"code": code, "version": 0, "games": 0, "changed_at": now})


def lock_room(connection: Connection, code: str) -> None:
    connection.execute(rooms.update().filter_by(code=code).values(version=rooms.c.version))


def append(connection: Connection, batch: Sequence[Change]) -> None:
    if _ADVANCE.run(connection, [_head(change) for change in batch]) != len(batch):
        raise Outdated
    _APPEND.run(connection, [_row(change) for change in batch])
    for before, room, roster, events, at, *_ in batch:
        _keep_chat(connection, before, room)
        _keep_finished_game(connection, before, room)
        if room.version % SNAPSHOT_EVERY == 0:
            _keep_snapshot(connection, room)
        if before.members is not room.members and before.members.keys() - room.members.keys():
            forget_all_but(connection, room.code, room.members)
        if roster.has_people:
            keep_listed(connection, before, room, events, at)


def _head(change: Change) -> dict[str, object]:
    return {
        "room": change.after.code,
        "before": change.before.version,
        "roster": change.roster.version,
        "version": change.after.version,
        "games": change.after.games,
        "changed_at": change.at,
        "due_at": change.due_at,
        "slow": int(change.after.pace == "days"),
        "card": to_text(card_of(change.after, change.at)) if change.roster.has_people or change.after.circle else None,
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


def _keep_chat(connection: Connection, before: Room, room: Room) -> None:
    if said := room.messages - before.messages:
        rows = [{"room": room.code, "number": told["number"], "message": to_text(told)} for told in room.chat[-said:]]
        connection.execute(messages.insert(), rows)


def _keep_finished_game(connection: Connection, before: Room, room: Room) -> None:
    if room.phase == "finished" and before.phase != "finished":
        game = {"summary": to_text(summary(room)), "format": EVENT_FORMAT, "log": to_text(room.log)}
        connection.execute(games.insert(), {"room": room.code, "number": room.games, **game})


def keep_card(connection: Connection, room: Room, now: float) -> None:
    """For a room that gets its first person, or that a migration has changed."""
    card = to_text(card_of(room, now))
    connection.execute(rooms.update().filter_by(code=room.code, version=room.version).values(card=card))


def reschedule(connection: Connection, room: Room, due_at: float | None, now: float) -> None:
    """For a room that was due with nothing to do: an outage has moved its deadline, or a migration marked it."""
    connection.execute(rooms.update().filter_by(code=room.code, version=room.version).values(due_at=due_at))
    keep_card(connection, room, now)


def keep_replayed(connection: Connection, room: Room) -> None:
    """A snapshot apart from any change, unless the room is gone. Its row is locked first, as a change would."""
    still_there = rooms.update().where(rooms.c.code == room.code, rooms.c.version >= room.version)
    if connection.execute(still_there.values(version=rooms.c.version)).rowcount:
        _keep_snapshot(connection, room)


def _keep_snapshot(connection: Connection, room: Room) -> None:
    connection.execute(snapshots.delete().where(snapshots.c.room == room.code))
    connection.execute(snapshots.insert(), {"room": room.code, "shape": SNAPSHOT_SHAPE, "state": write_snapshot(room)})


def probe(connection: Connection, process: str) -> None:
    """For the health check: writes where a move would, more than a page of it, and takes it out again."""
    code = f"probe {process}"
    connection.execute(rooms.insert(), {"code": code, "version": 0, "games": 0, "changed_at": 0})
    row = {"room": code, "version": 0, "at": 0, "format": EVENT_FORMAT, "events": " " * 8192}
    connection.execute(changes.insert(), row)
    connection.execute(rooms.delete().filter_by(code=code))
