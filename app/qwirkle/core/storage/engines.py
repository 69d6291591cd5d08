"""From a URL as people paste it to an engine that commits durably and never waits for long."""

import re
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.pool import ConnectionPoolEntry

LOCK_SECONDS = 3
READERS = 3

_SQLITE_SETTINGS = """
    PRAGMA foreign_keys=ON;
    PRAGMA synchronous=FULL;
    PRAGMA fullfsync=ON;          -- On macOS nothing else reaches the disk.
    PRAGMA secure_delete=ON;      -- What is deleted is overwritten.
    PRAGMA wal_autocheckpoint=0;  -- See checkpoints.py.
    PRAGMA journal_size_limit=0;  -- When the -wal file starts anew, its old pages are cut off.
"""
_POSTGRES_DEFAULTS = {"connect_timeout": "3", "keepalives_idle": "10", "tcp_user_timeout": "10000"}
_EACH_TRANSACTION = "settings for each transaction"


class UnusableDatabase(Exception):
    """Its text is one sentence for the operator."""


def parse_url(pasted: str) -> URL:
    try:
        url = make_url(pasted)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    backend = url.get_backend_name().lower()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        return URL.create("sqlite", database=str(_file_in(pasted, url.database)))
    raise UnusableDatabase(
        "The database URL has to look like sqlite:///games.db or postgresql://user:password@host/name."
    )


def _file_in(pasted: str, decoded: str) -> Path:
    """As typed, though SQLAlchemy reads `a%20b` as `a b`."""
    typed = re.sub(r"\?\w+=.*", "", pasted.partition(":///")[2])
    as_typed, as_decoded = (Path(path).expanduser().absolute() for path in (typed or decoded, decoded))
    if as_decoded.is_file() and not as_typed.exists():  # A new, empty database would look like lost games.
        raise UnusableDatabase(f"There is no {as_typed}, but there is {as_decoded}; write that path in the URL.")
    return as_typed


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def where(url: URL) -> str:
    """For people to read, so without a password."""
    return str(sqlite_path(url) or URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def cause(error: BaseException) -> str:
    """Only the driver's first line: those after it can quote a row, and a row can hold a hand."""
    original = getattr(error, "orig", None) or error
    if getattr(original, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_IOERR:
        return "disk I/O error, which usually means that the disk is full; free some space, or else check the drive"
    if isinstance(original, OSError) and original.strerror:
        return original.strerror
    return (str(original).strip().splitlines() or [type(original).__name__])[0].rstrip(".")


def open_engine(url: URL) -> Engine:
    options: dict[str, Any] = {"pool_size": READERS, "hide_parameters": True}
    if sqlite_path(url):
        # IMMEDIATE takes the write lock at once, so that two processes queue instead of failing half-way.
        arguments = {"timeout": LOCK_SECONDS, "isolation_level": "IMMEDIATE"}
        engine = create_engine(url, connect_args=arguments, paramstyle="named", **options)
        event.listen(engine, "connect", _set_up_sqlite)
    else:
        try:
            engine = create_engine(
                url.set(query={**_POSTGRES_DEFAULTS, **url.query}), client_encoding="utf8", **options
            )
        except ImportError:
            raise UnusableDatabase(
                "The Postgres driver isn't available on this computer; install Postgres's client library, libpq, "
                "or leave out --database to use SQLite."
            ) from None
        event.listen(engine, "connect", _set_up_postgres)
        event.listen(engine, "begin", _set_up_pooled_transaction)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own error for damaged text would quote the row, and look like a failure of the whole database.
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    connection.executescript(_SQLITE_SETTINGS)


def _set_up_postgres(connection: Any, record: ConnectionPoolEntry) -> None:
    """A pooler such as PgBouncer may run each transaction in another session, so nothing can be left in one."""
    settings = {"lock_timeout": f"{LOCK_SECONDS}s", "idle_in_transaction_session_timeout": "30s"}
    session, commits = connection.execute("SELECT pg_backend_pid(), current_setting('synchronous_commit')").fetchone()
    if commits == "off":
        settings["synchronous_commit"] = "on"
    if session == connection.info.backend_pid:  # A pooler makes up the number that it tells the driver.
        connection.execute(_statements("SET", settings))
    else:
        record.info[_EACH_TRANSACTION] = _statements("SET LOCAL", settings)
        connection.prepare_threshold = None
        connection.add_notify_handler(lambda _: None)  # Or those that were meant for the listener would pile up.
    connection.commit()


def _set_up_pooled_transaction(connection: Connection) -> None:
    if statements := connection.info.get(_EACH_TRANSACTION):
        connection.exec_driver_sql(statements)


def _statements(verb: str, settings: dict[str, str]) -> str:
    return "; ".join(f"{verb} {name} = '{value}'" for name, value in settings.items())
