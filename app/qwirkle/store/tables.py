"""`changes` is the truth about a room. The other tables hold what follows from it, or who is connected now."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()


def _room() -> Column[str]:
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _number(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


_DUE, _CONNECTED = text("due_at IS NOT NULL"), text("left_at IS NULL")

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("creator_hash", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("attendance", Integer, nullable=False),  # Grows whenever the room's rows in `presence` change.
    Column("games", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due_at", Double),
    Index("rooms_by_creator", "creator_hash", unique=True),
    Index("rooms_by_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
)

changes = Table(
    "changes",
    metadata,
    _room(),
    _number("version"),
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
    _room(),
    Column("shape", Text, nullable=False),
    Column("state", Text, nullable=False),
)

messages = Table("messages", metadata, _room(), _number("number"), Column("message", Text, nullable=False))

games = Table(
    "games",
    metadata,
    _room(),
    _number("number"),
    Column("summary", Text, nullable=False),
    Column("format", Integer, nullable=False),
    Column("log", Text, nullable=False),
    Column("review", Text),
)

presence = Table(
    "presence",
    metadata,
    _room(),
    _number("device"),
    Column("process", Text, primary_key=True),
    Column("left_at", Double),
    Index("presence_by_process", "process", sqlite_where=_CONNECTED, postgresql_where=_CONNECTED),
)

closed_rooms = Table(
    "closed_rooms",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("cause", Text, nullable=False),
    Column("at", Double, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("stopped", Integer, nullable=False),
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
