"""A day's puzzle."""

from datetime import date

from pydantic import TypeAdapter
from sqlalchemy import Connection, select, text

from qwirkle.puzzle.logic.schema import Puzzle
from qwirkle.puzzle.storage.tables import puzzle_tries, puzzles

_PUZZLE = TypeAdapter(Puzzle)
_ADD = text("INSERT INTO puzzles (day, puzzle) VALUES (:day, :puzzle) ON CONFLICT DO NOTHING")


def find(connection: Connection, day: date) -> Puzzle | None:
    stored = connection.scalar(select(puzzles.c.puzzle).filter_by(day=str(day)))
    return _PUZZLE.validate_json(stored) if stored else None


def keep(connection: Connection, day: date, puzzle: Puzzle) -> Puzzle:
    """Returns the one that counts: another process may have been first."""
    connection.execute(_ADD, {"day": str(day), "puzzle": _PUZZLE.dump_json(puzzle).decode()})
    return find(connection, day) or puzzle


def forget_before(connection: Connection, day: date) -> None:
    for table in puzzles, puzzle_tries:
        connection.execute(table.delete().where(table.c.day < str(day)))
