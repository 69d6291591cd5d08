"""Which devices are connected, to whichever process."""

from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, or_, select

from qwirkle.rooms.state import ONLINE, Presence
from qwirkle.store.tables import presence, rooms

# In place of ONLINE: the page is connected, but in the background or on a locked phone.
HIDDEN = -1.0

_OF_ROOM = presence.select().where(presence.c.room == bindparam("code"))
_NOTE = rooms.update().where(rooms.c.code == bindparam("room")).values(attendance=rooms.c.attendance + 1)
_FORGET = presence.delete().where(
    presence.c.room == bindparam("room"),
    presence.c.device == bindparam("device"),
    or_(presence.c.process == bindparam("process"), presence.c.left_at.is_not(None)),
)


def seen_elsewhere(connection: Connection, code: str, process: str) -> Presence:
    """All but this process's open sockets, which it knows better itself."""
    seen: dict[int, float] = {}
    for row in connection.execute(_OF_ROOM, {"code": code}):
        if row.left_at is not None or row.process != process:
            seen[row.device] = max(seen.get(row.device, 0), ONLINE if row.left_at is None else row.left_at)
    return seen


def is_looking(connection: Connection, code: str, device: int) -> bool:
    rows = connection.execute(_OF_ROOM, {"code": code}).all()
    return any(row.device == device and row.left_at is None and not row.hidden for row in rows)


def record_presence(connection: Connection, process: str, seen: Mapping[str, Presence]) -> None:
    # In the order of their codes, as moves are, so that two writers can't deadlock.
    existing = [code for code in sorted(seen) if connection.execute(_NOTE, {"room": code}).rowcount]
    rows = [
        {
            "room": code,
            "device": device,
            "process": process,
            "left_at": None if moment in (ONLINE, HIDDEN) else moment,
            "hidden": int(moment == HIDDEN),
        }
        for code in existing
        for device, moment in seen[code].items()
    ]
    if rows:
        connection.execute(_FORGET, rows)
        connection.execute(presence.insert(), rows)


def disconnect_all(connection: Connection, process: str, now: float) -> None:
    seen: dict[str, dict[int, float]] = {}
    connected = select(presence.c.room, presence.c.device).where(
        presence.c.process == process, presence.c.left_at.is_(None)
    )
    for code, device in connection.execute(connected).all():
        seen.setdefault(code, {})[device] = now
    record_presence(connection, process, seen)
