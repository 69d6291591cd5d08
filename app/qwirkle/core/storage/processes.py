"""Which processes are alive, and when none was."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from qwirkle.core.logic.times import Outages
from qwirkle.core.storage.places import disconnect_all
from qwirkle.core.storage.tables import outages, processes

BEAT_SECONDS = 3
DEAD_AFTER_SECONDS = 10


class Beat(NamedTuple):
    newcomer: bool
    """This process was unknown: it has just started, or was given up for dead."""
    upheaval: bool
    """There was an outage, a process has gone, or the clock was set back: what was planned may no longer be right."""
    outages: Outages


def beat(connection: Connection, process: str, now: float) -> Beat:
    known = connection.execute(processes.select().order_by(processes.c.id)).all()
    newcomer = not connection.execute(processes.update().where(processes.c.id == process).values(seen_at=now)).rowcount
    if newcomer:
        connection.execute(processes.insert().values(id=process, seen_at=now, stopped=0))
    silent = {other.id: other.seen_at for other in known if other.stopped or other.seen_at < now - DEAD_AFTER_SECONDS}
    if process not in silent:  # Otherwise the rest may only have been cut off with it.
        for other, seen_at in silent.items():
            unchanged = (processes.c.id == other, processes.c.seen_at == seen_at)
            if connection.execute(processes.delete().where(*unchanged)).rowcount:
                disconnect_all(connection, other, now)
    # A newcomer can't tell a live peer from one just killed, so it counts any gap; that errs by a beat at most.
    last = max((other.seen_at for other in known), default=now)
    own_last = next((other.seen_at for other in known if other.id == process), None)
    outage = now - last > (0 if newcomer else DEAD_AFTER_SECONDS)
    if outage:
        connection.execute(outages.insert().values(process=process, began_at=last, ended_at=now))
    set_back = last - now > DEAD_AFTER_SECONDS and (newcomer or last == own_last)
    return Beat(newcomer, outage or bool(silent) or set_back, outages_since(connection, 0))


def sign_off(connection: Connection, process: str, now: float) -> None:
    """The row stays, to tell the next process when the outage began."""
    connection.execute(processes.update().where(processes.c.id == process).values(seen_at=now, stopped=1))
    disconnect_all(connection, process, now)


def has_peers(connection: Connection, process: str) -> bool:
    others = select(processes.c.id).where(processes.c.id != process, processes.c.stopped == 0)
    return connection.scalar(others.limit(1)) is not None


def outages_since(connection: Connection, moment: float) -> Outages:
    """Without overlaps, since processes that start together each record the same one."""
    merged: list[tuple[float, float]] = []
    recent = select(outages.c.began_at, outages.c.ended_at).where(outages.c.ended_at > moment)
    for began, ended in connection.execute(recent.order_by(outages.c.began_at)):
        if merged and began <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(ended, merged[-1][1]))
        else:
            merged.append((began, ended))
    return merged
