"""From a URL as people paste it to an engine that commits durably and never waits for long."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

LOCK_SECONDS = 3
READERS = 3

_POSTGRES_DEFAULTS = {"connect_timeout": "3", "keepalives_idle": "10", "tcp_user_timeout": "10000"}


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
        return URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))
    raise UnusableDatabase(
        "The database URL has to look like sqlite:///games.db or postgresql://user:password@host/name."
    )


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def where(url: URL) -> str:
    """For people to read, so without a password."""
    return str(sqlite_path(url) or URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def cause(error: BaseException) -> str:
    """Only the driver's first line: those after it can quote a row, and a row can hold a hand."""
    original = getattr(error, "orig", None) or error
    return (str(original).strip().splitlines() or [type(original).__name__])[0].rstrip(".")


def open_engine(url: URL) -> Engine:
    options: dict[str, Any] = {"pool_size": READERS, "hide_parameters": True}
    if sqlite_path(url):
        # IMMEDIATE takes the write lock at once, so that two processes queue instead of failing half-way.
        arguments = {"timeout": LOCK_SECONDS, "isolation_level": "IMMEDIATE"}
        engine = create_engine(url, connect_args=arguments, paramstyle="named", **options)
        event.listen(engine, "connect", _set_up_sqlite)
    else:
        engine = create_engine(url.set(query={**_POSTGRES_DEFAULTS, **url.query}), client_encoding="utf8", **options)
        event.listen(engine, "connect", _set_up_postgres)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own error for damaged text would quote the row, and look like a failure of the whole database.
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    # On macOS only fullfsync reaches the disk; elsewhere it does nothing.
    connection.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON")


def _set_up_postgres(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()
