"""Consistent copies of a live SQLite database, each one file: when asked, daily, and before an upgrade."""

import logging
import re
import shutil
import sqlite3
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime, timedelta
from itertools import zip_longest
from pathlib import Path

from sqlalchemy import URL

from qwirkle.core.storage import tables
from qwirkle.core.storage.engines import UnusableDatabase, cause, sqlite_path

KEPT_DAYS = 30
SHORTEST_PAUSE_SECONDS = 60
LONGEST_PAUSE_SECONDS = 3600
PAUSE_PER_SECOND_OF_WORK = 600  # So that a large database is copied less often.

_UNFINISHED = "unfinished-"
_DAILY = r"\d{4}-\d\d-\d\d\.db"
_ONE_OFF = r"\d{4}-\d\d-\d\d-(before-upgrade-from-\w+|set-aside-\d+)\.db"
# A server writes to these even when nobody plays.
_HEARTBEATS = {table.name for table in (tables.processes, tables.outages, tables.presence, tables.addresses)}

log = logging.getLogger(__name__)


def back_up(url: URL, target: Path) -> int:
    """Returns how many rooms the copy holds."""
    source = _file_of(url)
    if target.exists():
        raise UnusableDatabase(f"{target} already exists; choose a new name.")
    with _explained(f"Can't copy {source} to {target}"), _copy(source, target) as copy:
        copy.execute("VACUUM")  # See `checkpoints.rebuild`.
        (rooms,) = copy.execute("SELECT count(*) FROM rooms").fetchone()
    return int(rooms)


def scratch_folder(url: URL) -> tempfile.TemporaryDirectory[str]:
    """For a copy that is to be downloaded. If a kill leaves it behind, a later daily backup clears it away."""
    folder = _folder_of(_file_of(url))
    with _explained(f"Can't write to {folder}"):
        folder.mkdir(mode=0o700, exist_ok=True)
        return tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=folder, ignore_cleanup_errors=True)


def last_backup_at(source: Path) -> float | None:
    with suppress(FileNotFoundError):  # One of them has just expired.
        return max((copy.stat().st_mtime for copy in _copies(source, f"{_DAILY}|{_ONE_OFF}")[:2]), default=None)
    return None


def back_up_before_upgrade(source: Path, revision: str) -> None:
    target = _folder_of(source) / f"{date.today()}-before-upgrade-from-{revision}.db"
    with _explained(f"The database has to be upgraded, but can't be copied to {target} first"):
        target.parent.mkdir(mode=0o700, exist_ok=True)
        with _copy(source, target):
            pass


def set_newest_aside(source: Path) -> None:
    """For a new or restored database, whose copies must not replace the last one of the database before it."""
    for newest in _copies(source, _DAILY)[:1]:
        newest.rename(newest.with_name(f"{date.today()}-set-aside-{datetime.now():%H%M%S}.db"))


def warn_of_restore(stamp: int) -> None:
    """`stamp` is the `user_version` that `_copy` gave the file."""
    log.warning(
        "This database is a backup from %s. People and rooms that were deleted after that are back, and devices that "
        "were signed out work again. Tell your players, so that they can delete them or sign them out again.",
        f"{datetime.fromtimestamp(60 * stamp):%Y-%m-%d %H:%M}",
    )


@contextmanager
def daily_backups(url: URL, keep: int) -> Iterator[None]:
    stop = threading.Event()

    def run(source: Path) -> None:
        pause = 0.0
        while not stop.wait(min(pause, LONGEST_PAUSE_SECONDS)):
            began = time.monotonic()
            try:
                back_up_if_due(source, keep, date.today())
                pause = max(SHORTEST_PAUSE_SECONDS, PAUSE_PER_SECOND_OF_WORK * (time.monotonic() - began))
            except UnusableDatabase as error:
                log.warning("%s", error)
                pause = LONGEST_PAUSE_SECONDS

    if source := sqlite_path(url):
        threading.Thread(target=run, args=[source], daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def back_up_if_due(source: Path, keep: int, today: date) -> None:
    """Today's copy follows each change, so that restoring it undoes no deletion and no sign-out.

    An empty or damaged database is not copied, and makes no copy expire.
    """
    with _explained(f"Today's backup to {_folder_of(source)} failed"):
        if _is_empty(source):
            return
        oldest = str(today - timedelta(KEPT_DAYS))
        expired = [copy for copy in _copies(source, _ONE_OFF) if copy.name < oldest]
        if keep:
            current = _current_copy(source, today)
            others = [copy for copy in _copies(source, _DAILY) if copy != current]
            expired += others[keep - 1 :] + [copy for copy in others if copy.name < oldest]
        if expired:
            with _reading(source) as live:
                _check(live)
        for copy in expired:
            copy.unlink(missing_ok=True)


def _current_copy(source: Path, today: date) -> Path:
    """The daily copy that holds what the database holds. If there is none, it is made."""
    folder = _folder_of(source)
    target = folder / f"{today}.db"
    newest = target if target.exists() else next(iter(_copies(source, _DAILY)), None)
    if newest and _hold_the_same(source, newest):
        return newest
    folder.mkdir(mode=0o700, exist_ok=True)
    for leftover in folder.glob(f"{_UNFINISHED}*"):
        if leftover.stat().st_mtime < time.time() - LONGEST_PAUSE_SECONDS:
            shutil.rmtree(leftover)
    if shutil.disk_usage(folder).free < 2 * source.stat().st_size:
        raise OSError("the disk is nearly full, and the games need the rest")
    with _copy(source, target) as copy:
        _check(copy)
        copy.execute("VACUUM")  # See `checkpoints.rebuild`.
    return target


def _file_of(url: URL) -> Path:
    source = sqlite_path(url)
    if source is None:
        raise UnusableDatabase("This copies SQLite only; back up Postgres with pg_dump, as docs/hosting.md shows.")
    if not source.is_file():
        raise UnusableDatabase(f"There is no database at {source}; name yours with --database.")
    return source


def _folder_of(source: Path) -> Path:
    return source.with_name(f"{source.name}-backups")


def _copies(source: Path, pattern: str) -> list[Path]:
    """The newest first."""
    return sorted((path for path in _folder_of(source).glob("*.db") if re.fullmatch(pattern, path.name)), reverse=True)


def _is_empty(source: Path) -> bool:
    with _reading(source) as live:
        return next(_rows(live, _HEARTBEATS | {"alembic_version"}), None) is None


def _hold_the_same(source: Path, copy: Path) -> bool:
    try:
        with _reading(source) as live, _reading(copy) as still:
            return all(a == b for a, b in zip_longest(_rows(live, _HEARTBEATS), _rows(still, _HEARTBEATS)))
    except sqlite3.DatabaseError:  # One of them is damaged, and making a new copy tells which.
        return False


def _rows(database: sqlite3.Connection, left_out: set[str]) -> Iterator[tuple[str, object]]:
    names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for table in sorted({name for (name,) in names} - left_out):
        kept = "person IS NOT NULL" if table == "links" else "1"  # A start makes an owner's link, which is nobody's.
        for row in database.execute(f'SELECT * FROM "{table}" WHERE {kept}'):
            yield table, row


def _check(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise OSError("the database is damaged; docs/hosting.md says how to restore an earlier one")


def _reading(file: Path) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(file, timeout=30)
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    return closing(connection)


@contextmanager
def _copy(source: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """The copy gets its name only when it is whole, and the caller has found no fault with it."""
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=target.absolute().parent) as folder:
        copy = Path(folder, "copy")
        copy.touch(mode=0o600)
        with _reading(source) as live, closing(sqlite3.connect(copy)) as still:
            live.backup(still)
            still.execute("PRAGMA journal_mode=DELETE")
            # By this stamp, in minutes, a server knows that it has been started on a backup.
            still.execute(f"PRAGMA user_version={int(time.time() / 60)}")
            yield still
        copy.replace(target)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"{failure}: {cause(error)}.") from None
