"""Keeps SQLite's `-wal` file short, and both its files free of what has been deleted.

SQLite would make checkpoints by itself, but up to 3.51.2 one can lose commits if another connection writes at the
same instant (sqlite.org/wal.html#walresetbug). So `engines.py` turns that off, and this one holds the write lock.
`wal_checkpoint(TRUNCATE)` would not do: when it can't get the lock, it goes on without.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Engine
from sqlalchemy.exc import DBAPIError

from qwirkle.core.storage.engines import open_engine, sqlite_path

LOOK_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 5
LARGEST_WAL_BYTES = 4_000_000
FIRST_REBUILD_SECONDS = 60
REBUILD_SECONDS = 3600
LARGEST_REBUILT_BYTES = 20_000_000  # Moves wait while it is rebuilt.


class Checkpoints:
    def __init__(self, url: URL) -> None:
        self._url = url
        self._checkpoint_at, self._rebuild_at = 0.0, time.monotonic() + FIRST_REBUILD_SECONDS

    async def run_if_due(self) -> None:
        """To be called every `LOOK_SECONDS`. On Postgres it does nothing."""
        if not (path := sqlite_path(self._url)):
            return
        now = time.monotonic()
        with suppress(OSError, DBAPIError):  # The writer reports a failing database, and this is tried again.
            if now >= self._rebuild_at and path.stat().st_size <= LARGEST_REBUILT_BYTES:
                self._rebuild_at = now + REBUILD_SECONDS
                await asyncio.to_thread(rebuild, self._url)
            if now >= self._checkpoint_at or Path(f"{path}-wal").stat().st_size > LARGEST_WAL_BYTES:
                self._checkpoint_at = now + LONGEST_PAUSE_SECONDS
                await asyncio.to_thread(checkpoint, self._url)


def rebuild(url: URL) -> None:
    """`secure_delete` overwrites a row, but not the stray copy that it may have left on moving to another page."""
    with _engine(url) as engine, engine.connect() as connection:
        connection.exec_driver_sql("VACUUM")


def checkpoint(url: URL) -> None:
    """The next commit, a heartbeat at the latest, then starts the `-wal` file anew and cuts off all that it held."""
    with _engine(url) as engine, engine.connect() as copier, engine.connect() as lock:
        lock.exec_driver_sql("BEGIN IMMEDIATE")
        copier.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()


@contextmanager
def _engine(url: URL) -> Iterator[Engine]:
    """A new one each time, since a connection made while the file was read-only would stay so."""
    if (path := sqlite_path(url)) and not path.exists():
        raise FileNotFoundError(path)  # SQLite would put an empty one in its place.
    engine = open_engine(url)
    try:
        yield engine
    finally:
        engine.dispose()
