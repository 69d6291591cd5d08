from sqlalchemy import Column, Double, Index, Integer, Table, Text

from qwirkle.core.storage.tables import metadata, part_of, place_column

subscriptions = Table(
    "subscriptions",
    metadata,
    part_of("device", "credentials.id", primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("service", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("root", Text, nullable=False),
    Column("dropped", Integer, nullable=False),
    Index("subscriptions_by_endpoint", "endpoint"),
)

pushes = Table(
    "pushes",
    metadata,
    place_column(primary_key=True),
    part_of("device", "subscriptions.device", primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("stage", Text, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("sender", Text),  # The process that is sending it.
    Index("pushes_by_due", "due_at"),
    Index("pushes_by_device", "device"),
    sqlite_with_rowid=False,
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("purpose", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)
