"""A statement that every move runs: compiled once, and sent to the driver without SQLAlchemy's work for each call."""

from collections.abc import Mapping, Sequence
from contextlib import closing

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.exc import DBAPIError


class Prepared:
    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._by_dialect: dict[str, str] = {}

    def run(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> int:
        """Returns how many rows it changed, and fails as SQLAlchemy would. The rows always have the same keys."""
        dialect, driver = connection.dialect, connection.connection
        if (sql := self._by_dialect.get(dialect.name)) is None:
            sql = self._by_dialect[dialect.name] = str(self._statement.compile(dialect=dialect, column_keys=[*rows[0]]))
        if not connection.in_transaction():
            connection.begin()  # Or its `commit` would do nothing.
        try:
            with closing(driver.cursor()) as cursor:
                if len(rows) == 1:
                    cursor.execute(sql, rows[0])
                else:
                    cursor.executemany(sql, rows)
                return cursor.rowcount
        except dialect.loaded_dbapi.Error as error:
            lost = dialect.is_disconnect(error, driver, None)
            raise DBAPIError.instance(None, None, error, type(error), connection_invalidated=lost) from None
