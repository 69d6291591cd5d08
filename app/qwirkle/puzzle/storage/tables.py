"""The last days' puzzles, kept so that an upgrade can't change one, and each person's tries at them."""

from sqlalchemy import Column, Index, Table, Text

from qwirkle.core.storage.tables import metadata, part_of

puzzles = Table(
    "puzzles",
    metadata,
    Column("day", Text, primary_key=True),
    Column("puzzle", Text, nullable=False),
)

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    part_of("person", "persons.id", primary_key=True),
    Column("day", Text, primary_key=True),
    Column("tries", Text, nullable=False),
    Index("puzzle_tries_by_day", "day"),
)
