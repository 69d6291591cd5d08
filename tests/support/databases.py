"""Going behind a server's back, to its database."""

from contextlib import contextmanager

from sqlalchemy import make_url, text

from qwirkle.rooms.state import empty_room
from qwirkle.store.engines import open_engine, parse_url
from qwirkle.store.loading import catch_up
from qwirkle.store.tables import metadata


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
        return catch_up(connection, empty_room(code), 0, "").room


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
