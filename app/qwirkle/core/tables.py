"""`changes` is the truth about a room. The rest holds what follows from it, the persons, and who is connected now."""

from typing import Any

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()


def _room() -> Column[str]:
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _number(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


def _person(name: str, primary_key: bool = False) -> Column[str]:
    return Column(name, Text, ForeignKey("persons.id"), nullable=False, primary_key=primary_key)


def _circle(primary_key: bool = True) -> Column[str]:
    return Column("circle", Text, ForeignKey("circles.id", ondelete="CASCADE"), nullable=False, primary_key=primary_key)


def _device(**options: Any) -> Column[str]:
    return Column("device", Text, ForeignKey("devices.id", ondelete="CASCADE"), **options)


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
    Column("slow", Integer, nullable=False, server_default="0"),  # Its pace is over days.
    Column("card", Text),  # What its people's lists show of it; null if no person is in it.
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
    Column("hidden", Integer, nullable=False, server_default="0"),  # Connected, but nobody is looking.
    Index("presence_by_process", "process", sqlite_where=_CONNECTED, postgresql_where=_CONNECTED),
)

closed_rooms = Table(
    "closed_rooms",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("cause", Text, nullable=False),
    Column("at", Double, nullable=False),
)

persons = Table(
    "persons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("version", Integer, nullable=False),
    Column("retired", Integer, nullable=False),
    Column("heir", Text),
    Index("persons_by_retired", "retired"),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("secret_hash", Text, nullable=False),
    _person("person"),
    Column("label", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("code_hash", Text),  # Of the code that added it, to know a repeat.
    Index("devices_by_secret", "secret_hash", unique=True),
    Index("devices_by_person", "person"),
)

device_tokens = Table(
    "device_tokens",
    metadata,
    _room(),
    Column("token_hash", Text, primary_key=True),
    _device(primary_key=True),
    Index("device_tokens_by_device", "device"),
)

ended_secrets = Table(
    "ended_secrets",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Index("ended_secrets_by_time", "at"),
)

codes = Table(
    "codes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    _person("person"),
    _device(),
    Column("made_at", Double, nullable=False),
    Column("expires_at", Double),
    Index("codes_by_person", "person"),
    Index("codes_by_device", "device"),
)

join_requests = Table(
    "join_requests",
    metadata,
    Column("id", Text, primary_key=True),
    _person("asker"),
    _device(nullable=False),
    _person("asked"),
    Index("join_requests_by_asker", "asker"),
    Index("join_requests_by_asked", "asked"),
)

person_rooms = Table(
    "person_rooms",
    metadata,
    _room(),
    _person("person", primary_key=True),
    Column("member", Integer, nullable=False),
    Column("borrowed", Integer, nullable=False),
    Column("finished", Integer, nullable=False),
    Column("since", Double, nullable=False),
    Column("away", Integer, nullable=False),
    Column("read", Integer, nullable=False),
    Index("person_rooms_by_person", "person", "away", "finished", "since", "room"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    _device(primary_key=True),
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
    _room(),
    Column("device", Text, ForeignKey("subscriptions.device", ondelete="CASCADE"), primary_key=True),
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

circles = Table(
    "circles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Index("circles_by_code", "code", unique=True),
)

circle_persons = Table(
    "circle_persons",
    metadata,
    _circle(),
    _person("person", primary_key=True),
    Index("circle_persons_by_person", "person"),
)

circle_commands = Table(
    "circle_commands",
    metadata,
    _circle(),
    Column("key", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("room", Text),
)

circle_rooms = Table(
    "circle_rooms",
    metadata,
    _room(),
    _circle(primary_key=False),
    Column("finished", Integer, nullable=False),
    Index("circle_rooms_by_circle", "circle", "finished"),
)

circle_invitations = Table(
    "circle_invitations",
    metadata,
    Column("room", Text, ForeignKey("circle_rooms.room", ondelete="CASCADE"), primary_key=True),
    Column("person", Text, primary_key=True),
    Column("inviter", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("circle_invitations_by_person", "person"),
)

circle_evictions = Table(
    "circle_evictions",
    metadata,
    _room(),
    Column("person", Text, primary_key=True),
    Column("finished", Integer, nullable=False),
)

circle_visits = Table(
    "circle_visits",
    metadata,
    Column("circle", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("process", Text, primary_key=True),
)

circle_results = Table(
    "circle_results",
    metadata,
    _circle(),
    _number("number"),
    Column("room", Text, ForeignKey("rooms.code", ondelete="SET NULL")),
    Column("result", Text, nullable=False),
    Index("circle_results_by_room", "room"),
)

standings = Table(
    "standings",
    metadata,
    _circle(),
    Column("period", Text, primary_key=True),
    _number("member"),
    Column("line", Text, nullable=False),
    Column("duels", Text, nullable=False),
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
