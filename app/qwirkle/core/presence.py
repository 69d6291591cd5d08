"""Which members are connected, to whichever process. The column for a member is called `device`."""

from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import Connection, bindparam, or_, select

from qwirkle.core.tables import presence, rooms
from qwirkle.rooms.logic.state import ONLINE, Presence

# In place of ONLINE: the page is connected, but in the background or on a locked phone.
HIDDEN = -1.0
ROOMS_A_WRITE = 100

_OF_ROOM = presence.select().where(presence.c.room == bindparam("code"))
_OF_ROOMS = select(presence.c.room, presence.c.device, presence.c.left_at).where(
    presence.c.room.in_(bindparam("codes")),
    or_(presence.c.process != bindparam("process"), presence.c.left_at.is_not(None)),
)
_EXISTING = select(rooms.c.code).where(rooms.c.code.in_(bindparam("codes")))
_NOTE = rooms.update().where(rooms.c.code == bindparam("room")).values(attendance=rooms.c.attendance + 1)
_FORGET = presence.delete().where(
    presence.c.room == bindparam("room"),
    presence.c.device == bindparam("device"),
    or_(presence.c.process == bindparam("process"), presence.c.left_at.is_not(None)),
)


def seen_elsewhere(connection: Connection, codes: Sequence[str], process: str) -> Mapping[str, Presence]:
    """All but this process's open sockets, which it knows better itself."""
    seen: dict[str, dict[int, float]] = {code: {} for code in codes}
    rows = connection.execute(_OF_ROOMS, {"codes": codes, "process": process}).all() if codes else ()
    for code, member, left_at in rows:
        seen[code][member] = max(seen[code].get(member, 0), ONLINE if left_at is None else left_at)
    return seen


def is_looking(connection: Connection, code: str, member: int) -> bool:
    rows = connection.execute(_OF_ROOM, {"code": code}).all()
    return any(row.device == member and row.left_at is None and not row.hidden for row in rows)


def record_presence(connection: Connection, process: str, seen: Mapping[str, Presence]) -> None:
    # In the order of their codes, as moves are, so that two writers can't deadlock.
    connection.execute(_NOTE, [{"room": code} for code in sorted(seen)])
    existing = connection.scalars(_EXISTING, {"codes": list(seen)}).all()
    rows = [
        {
            "room": code,
            "device": member,
            "process": process,
            "left_at": None if moment in (ONLINE, HIDDEN) else moment,
            "hidden": int(moment == HIDDEN),
        }
        for code in existing
        for member, moment in seen[code].items()
    ]
    if rows:
        connection.execute(_FORGET, rows)
        connection.execute(presence.insert(), rows)


def disconnect_all(connection: Connection, process: str, now: float) -> None:
    seen: dict[str, dict[int, float]] = {}
    connected = select(presence.c.room, presence.c.device).where(
        presence.c.process == process, presence.c.left_at.is_(None)
    )
    for code, member in connection.execute(connected).all():
        seen.setdefault(code, {})[member] = now
    codes = sorted(seen)
    for start in range(0, len(codes), ROOMS_A_WRITE):
        record_presence(connection, process, {code: seen[code] for code in codes[start : start + ROOMS_A_WRITE]})


def forget_all_but(connection: Connection, code: str, members: Iterable[int]) -> None:
    connection.execute(presence.delete().where(presence.c.room == code, presence.c.device.not_in(members)))
