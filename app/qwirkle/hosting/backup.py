"""Consistent copies of a live SQLite database, each one file: when asked, daily, and before an upgrade."""

import logging
import re
import shutil
import sqlite3
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from sqlalchemy import URL

from qwirkle.core.engines import UnusableDatabase, cause, sqlite_path

LOOK_SECONDS = 3600
_UNFINISHED = "unfinished-"
# Sign-outs and recovery links count too, or restoring the newest copy would let a lost phone back in.
_NEWS = """
    SELECT 1 FROM rooms WHERE changed_at > :moment
    UNION ALL SELECT 1 FROM ended_secrets WHERE at > :moment
    UNION ALL SELECT 1 FROM codes WHERE made_at > :moment
"""

log = logging.getLogger(__name__)


def back_up(url: URL, target: Path) -> int:
    """Returns how many rooms the copy holds."""
    source = sqlite_path(url)
    if source is None:
        raise UnusableDatabase("This copies SQLite only; back up Postgres with pg_dump, as docs/hosting.md shows.")
    if not source.is_file():
        raise UnusableDatabase(f"There is no database at {source}; name yours with --database.")
    if target.exists():
        raise UnusableDatabase(f"{target} already exists; choose a new name.")
    with _explained(f"Can't copy {source} to {target}"), _copy(source, target) as copy:
        (rooms,) = copy.execute("SELECT count(*) FROM rooms").fetchone()
    return int(rooms)


def back_up_before_upgrade(source: Path, revision: str) -> None:
    target = _folder_of(source) / f"{date.today()}-before-upgrade-from-{revision}.db"
    with _explained(f"The database has to be upgraded, but can't be copied to {target} first"):
        target.parent.mkdir(mode=0o700, exist_ok=True)
        with _copy(source, target):
            pass


@contextmanager
def daily_backups(url: URL, keep: int) -> Iterator[None]:
    stop = threading.Event()

    def run(source: Path) -> None:
        while not stop.is_set():
            try:
                back_up_if_due(source, keep, date.today())
            except UnusableDatabase as error:
                log.warning("%s", error)
            stop.wait(LOOK_SECONDS)

    if keep and (source := sqlite_path(url)):
        threading.Thread(target=run, args=[source], daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def back_up_if_due(source: Path, keep: int, today: date) -> None:
    """An empty, unchanged or damaged database is not copied, so it never pushes out a copy that is worth having."""
    folder = _folder_of(source)
    target = folder / f"{today}.db"
    with _explained(f"Today's backup to {folder} failed"):
        earlier = sorted(path for path in folder.glob("*.db") if re.fullmatch(r"\d{4}-\d\d-\d\d", path.stem))
        if target.exists() or not _changed_since(source, earlier[-1].stat().st_mtime if earlier else 0):
            return
        folder.mkdir(mode=0o700, exist_ok=True)
        for leftover in folder.glob(f"{_UNFINISHED}*"):
            if leftover.stat().st_mtime < time.time() - LOOK_SECONDS:
                shutil.rmtree(leftover)
        if shutil.disk_usage(folder).free < 2 * source.stat().st_size:
            raise OSError("the disk is nearly full, and the games need the rest")
        with _copy(source, target) as copy:
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise OSError("the database is damaged; docs/hosting.md says how to restore an earlier one")
        for outdated in earlier[::-1][keep - 1 :]:
            outdated.unlink(missing_ok=True)


def _folder_of(source: Path) -> Path:
    return source.with_name(f"{source.name}-backups")


def _changed_since(source: Path, moment: float) -> bool:
    with closing(sqlite3.connect(source, timeout=30)) as live:
        return live.execute(_NEWS, {"moment": moment}).fetchone() is not None


@contextmanager
def _copy(source: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """The copy gets its name only when it is whole, and the caller has found no fault with it."""
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=target.absolute().parent) as folder:
        copy = Path(folder, "copy")
        copy.touch(mode=0o600)
        with closing(sqlite3.connect(source, timeout=30)) as live, closing(sqlite3.connect(copy)) as still:
            live.backup(still)
            still.execute("PRAGMA journal_mode=DELETE")
            yield still
        copy.replace(target)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"{failure}: {cause(error)}.") from None
