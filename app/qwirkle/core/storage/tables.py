"""The tables that belong to no feature. Each feature declares its own on the same `metadata`."""

from typing import Any

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()


def part_of(name: str, target: str, **options: Any) -> Column[str]:
    """A row with this column is deleted along with its target."""
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), **options)


def place_column(**options: Any) -> Column[str]:
    return part_of("place", "places.id", **options)


def number_column(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


places = Table(
    "places",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("roster", Integer, nullable=False),  # Grows whenever its memberships or requests change.
    Column("attendance", Integer, nullable=False),  # Grows whenever its rows in `presence` change.
)

_CONNECTED = text("left_at IS NULL")

presence = Table(
    "presence",
    metadata,
    place_column(primary_key=True),
    number_column("member"),
    Column("process", Text, primary_key=True),
    Column("left_at", Double),
    Column("hidden", Integer, nullable=False),  # Connected, but nobody is looking.
    Index("presence_by_process", "process", sqlite_where=_CONNECTED, postgresql_where=_CONNECTED),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("stopped", Integer, nullable=False),
    Column("mailbox", Text),  # With SQLite: a port on loopback and its key. See `peers.py`.
)

outages = Table(
    "outages",
    metadata,
    Column("process", Text, primary_key=True),
    Column("ended_at", Double, primary_key=True),
    Column("began_at", Double, nullable=False),
)

addresses = Table(
    "addresses",
    metadata,
    Column("route", Text, primary_key=True),
    Column("root", Text, nullable=False),
    Column("lasting", Integer, nullable=False),
    Column("announced_at", Double, nullable=False),
)
