"""Events and rooms as text."""

import hashlib
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated

import orjson
from pydantic import Field, TypeAdapter

from qwirkle.rooms.logic.events import RoomEvent
from qwirkle.rooms.logic.state import Room
from qwirkle.rules.log import Log

EVENT_FORMAT = 1

_EVENTS: TypeAdapter[list[RoomEvent]] = TypeAdapter(list[Annotated[RoomEvent, Field(discriminator="type")]])
_LOG: TypeAdapter[Log] = TypeAdapter(Log)
_ROOM = TypeAdapter(Room)

# A snapshot only saves time. One that another version wrote is passed over, and the room is replayed instead.
SNAPSHOT_SHAPE = hashlib.sha256(orjson.dumps([version("qwirkle"), _ROOM.json_schema()])).hexdigest()[:16]


def to_text(value: object) -> str:
    return orjson.dumps(value).decode()


def read_events(text: str, event_format: int) -> list[RoomEvent]:
    _check(event_format)
    return _EVENTS.validate_json(text)


def read_log(text: str, event_format: int) -> Log:
    _check(event_format)
    return _LOG.validate_json(text)


def _check(event_format: int) -> None:
    if event_format != EVENT_FORMAT:
        raise ValueError(f"unknown format {event_format}")


def write_news(room_version: int, roster_version: int, at: float, events: Sequence[RoomEvent]) -> str:
    """A change as one process tells it to another."""
    return f"{room_version} {roster_version} {at!r} {EVENT_FORMAT} {to_text(events)}"


def read_news(text: str) -> tuple[int, int, float, list[RoomEvent]]:
    room_version, roster_version, at, event_format, events = text.split(" ", 4)
    return int(room_version), int(roster_version), float(at), read_events(events, int(event_format))


def write_snapshot(room: Room) -> str:
    return _ROOM.dump_json(room).decode()


def read_snapshot(text: str) -> Room:
    return _ROOM.validate_json(text)
