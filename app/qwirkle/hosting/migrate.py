"""Brings a database up to this version: once, however many servers start together."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from qwirkle.core.logic.folders import MIGRATIONS
from qwirkle.core.storage.checkpoints import rebuild
from qwirkle.core.storage.engines import UnusableDatabase, cause, open_engine, sqlite_path, where
from qwirkle.hosting.backup import back_up_before_upgrade, set_newest_aside, warn_of_restore

_POSTGRES_LOCK = 0x717769726B6C65
_PATIENCE_SECONDS = 30


def migrate(url: URL) -> None:
    engine = open_engine(url)
    try:
        if (path := sqlite_path(url)) and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds everyone's hand.
        with engine.connect() as connection:
            _upgrade(connection, url)
    except (DBAPIError, OSError) as error:
        raise UnusableDatabase(f"Can't use the database {where(url)}: {cause(error)}.") from None
    finally:
        engine.dispose()


@contextmanager
def open_if_current(url: URL) -> Iterator[Connection]:
    """One transaction, for a command that runs beside a server and must not upgrade the database under it."""
    if (path := sqlite_path(url)) and not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}. Give the server's own with --database.")
    engine = open_engine(url)
    try:
        with engine.begin() as connection:
            head = ScriptDirectory.from_config(alembic_config(connection)).get_current_head()
            if MigrationContext.configure(connection).get_current_revision() != head:
                raise UnusableDatabase(
                    f"The database {where(url)} is empty or from another version; start the server on it first."
                )
            yield connection
    finally:
        engine.dispose()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _upgrade(connection: Connection, url: URL) -> None:
    config = alembic_config(connection)
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]  # The newest first.
    if sqlite_path(url):
        # SQLite alters a table by making it anew, and dropping the old one would delete all that refers to it.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        _patiently(connection, "BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in known:
        raise UnusableDatabase(f"The database {where(url)} is from a newer version of this server; upgrade to open it.")
    outdated = revision and revision != known[0]
    if path := sqlite_path(url):
        if stamp := connection.exec_driver_sql("PRAGMA user_version").scalar():
            warn_of_restore(stamp)
            connection.exec_driver_sql("PRAGMA user_version=0")
        if stamp or not revision:
            set_newest_aside(path)
        if revision and outdated:
            back_up_before_upgrade(path, revision)
    command.upgrade(config, "head")
    connection.commit()
    if path:
        _patiently(connection, "PRAGMA journal_mode=WAL")
        if outdated:
            with suppress(DBAPIError):  # It needs room on the disk, and the games can go on without it.
                rebuild(url)  # Earlier versions left what they deleted in the file.


def _patiently(connection: Connection, statement: str) -> None:
    """SQLite's own busy timeout is short, and doesn't cover the change to WAL."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.exec_driver_sql(statement).close()
            return
        except DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
