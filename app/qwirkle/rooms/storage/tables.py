"""`changes` is the truth about a room. The rest holds what follows from it."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text, text

from qwirkle.core.storage.tables import metadata, number_column, part_of


def room_column() -> Column[str]:
    return part_of("room", "rooms.code", primary_key=True)


_DUE = text("due_at IS NOT NULL")

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due_at", Double),  # When a bot or a clock next needs the server.
    Column("slow", Integer, nullable=False, server_default="0"),  # Its pace is over days.
    Column("card", Text),  # What lists show of it; null while only programs are in it.
    Index("rooms_by_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
)

changes = Table(
    "changes",
    metadata,
    room_column(),
    number_column("version"),
    Column("at", Double, nullable=False),
    Column("format", Integer, nullable=False),
    Column("events", Text, nullable=False),
    Column("command_key", Text),
    Column("command_digest", Text),
    Index("changes_by_command", "room", "command_key", unique=True),
    sqlite_with_rowid=False,
)

snapshots = Table(
    "snapshots",
    metadata,
    room_column(),
    Column("shape", Text, nullable=False),
    Column("state", Text, nullable=False),
)

messages = Table("messages", metadata, room_column(), number_column("number"), Column("message", Text, nullable=False))

games = Table(
    "games",
    metadata,
    room_column(),
    number_column("number"),
    Column("summary", Text, nullable=False),
    Column("format", Integer, nullable=False),
    Column("log", Text, nullable=False),
    Column("review", Text),
)

closed_rooms = Table(
    "closed_rooms",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("cause", Text, nullable=False),
    Column("at", Double, nullable=False),
)
