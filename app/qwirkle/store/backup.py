"""A consistent copy of a live SQLite database, as one file."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from qwirkle.store.engines import UnusableDatabase, cause, sqlite_path


def back_up(url: URL, target: Path) -> int:
    """Returns how many rooms the copy holds. It gets its name only when it is whole."""
    source = sqlite_path(url)
    if source is None:
        raise UnusableDatabase("This copies SQLite only; back up Postgres with pg_dump, as docs/hosting.md shows.")
    if not source.is_file():
        raise UnusableDatabase(f"There is no database at {source}; name yours with --database.")
    if target.exists():
        raise UnusableDatabase(f"{target} already exists; choose a new name.")
    try:
        with tempfile.TemporaryDirectory(dir=target.absolute().parent) as folder:
            copy = Path(folder, "copy")
            copy.touch(mode=0o600)
            with closing(sqlite3.connect(source, timeout=30)) as live, closing(sqlite3.connect(copy)) as still:
                live.backup(still)
                still.execute("PRAGMA journal_mode=DELETE")
                (rooms,) = still.execute("SELECT count(*) FROM rooms").fetchone()
            copy.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(
            f"Can't copy {source} to {target}: {getattr(error, 'strerror', cause(error))}."
        ) from None
    return int(rooms)
