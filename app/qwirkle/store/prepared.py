"""A statement that every move runs. It is compiled once, and its plain values go to the driver as they are."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ClauseElement, Connection, CursorResult


class Prepared:
    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._by_dialect: dict[str, str] = {}

    def run(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> CursorResult[Any]:
        """The rows always have the same keys."""
        dialect = connection.dialect
        if dialect.name not in self._by_dialect:
            self._by_dialect[dialect.name] = str(self._statement.compile(dialect=dialect, column_keys=list(rows[0])))
        return connection.exec_driver_sql(self._by_dialect[dialect.name], rows)
