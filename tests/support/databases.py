"""Going behind a server's back, to its database."""

import json
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, make_url, text

import qwirkle.services  # noqa: F401  It brings every feature's tables.
from qwirkle.core.storage.engines import open_engine, parse_url, sqlite_path
from qwirkle.core.storage.tables import metadata
from qwirkle.hosting.migrate import alembic_config, migrate
from qwirkle.rooms.storage.loading import read_room
from tests.support.tools import scratch_folder

FIXTURES = sorted((Path(__file__).parent.parent / "fixtures").glob("*.sqlite"))
RELEASES = sorted((Path(__file__).parent.parent / "fixtures/releases").glob("*.sqlite"))


def set_up(database):
    """As a server does when it starts. A new SQLite file is a copy, which saves running every migration."""
    path = sqlite_path(url := parse_url(database))
    if path and path.parent.is_dir() and not any(path.parent.glob(f"{path.name}*")):
        path.touch(mode=0o600)
        path.write_bytes(_new_sqlite_file())
    else:
        migrate(url)


@cache
def _new_sqlite_file():
    with scratch_folder() as folder:
        migrate(parse_url(f"sqlite:///{folder}/new.db"))
        return Path(folder, "new.db").read_bytes()


@contextmanager
def transaction(database):
    engine = open_engine(parse_url(database))
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def sql(database, statement, **values):
    with transaction(database) as connection:
        result = connection.execute(text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None


def stored_room(database, code):
    with transaction(database) as connection:
        return read_room(connection, code)


def all_rows(database):
    with transaction(database) as connection:
        return {
            table: [row._asdict() for row in connection.execute(table.select().order_by(*table.primary_key))]
            for table in metadata.sorted_tables
        }


def is_sqlite(database):
    return make_url(database).drivername == "sqlite"


@contextmanager
def locked(database):
    """Someone else holds the write lock."""
    with transaction(database) as connection:
        if is_sqlite(database):
            connection.exec_driver_sql("PRAGMA busy_timeout = 30000")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET lock_timeout = '30s'; LOCK rooms IN EXCLUSIVE MODE")
        yield


def copy_of(fixture, folder):
    return f"sqlite:///{shutil.copy(fixture, folder / 'games.db')}"


def expected_of(fixture):
    return json.loads(fixture.with_suffix(".json").read_text()).values()


def load_fixture(fixture, database, folder):
    """Into `database`, with the tables of its own version. A SQLite one is `games.db` in `folder`."""
    copy = copy_of(fixture, folder)
    if not is_sqlite(database):
        with transaction(copy) as source, transaction(database) as target:
            target.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
            command.upgrade(alembic_config(target), MigrationContext.configure(source).get_current_revision())
            (old := MetaData()).reflect(target, only=lambda name, _: name != "alembic_version")
            for table in old.sorted_tables:
                if rows := source.execute(table.select()).mappings().all():
                    target.execute(table.insert(), rows)
