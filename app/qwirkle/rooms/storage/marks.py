"""Tells a page whether what it knows of a room is still that room's past.

After a backup is restored, versions and turns are numbered again from there. So a version's number says too little,
and its mark also has the moment at which it was made.
"""

import re

from sqlalchemy import Connection, select

from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.storage.tables import changes
from qwirkle.rules.refusal import Refusal


def mark_of(room: Room) -> str:
    return _mark(room.version, room.changed_at)


def require_in_past(connection: Connection, code: str, mark: str) -> None:
    version = int(digits[0]) if (digits := re.match(r"[0-9]{1,9}", mark)) else 0
    at = connection.scalar(select(changes.c.at).filter_by(room=code, version=version))
    if at is None or _mark(version, at) != mark:
        raise Refusal(Conflict.SET_BACK)


def _mark(version: int, at: float) -> str:
    return f"{version}-{round(at * 1000)}"
