"""`circles` and `circle_results` are the truth about a circle. `standings` follows from the results."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from qwirkle.core.storage.tables import metadata, number_column, part_of
from qwirkle.rooms.storage.tables import room_column


def _circle(primary_key: bool = True) -> Column[str]:
    return part_of("circle", "circles.id", nullable=False, primary_key=primary_key)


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
    room_column(),
    _circle(primary_key=False),
    Column("finished", Integer, nullable=False),
    Column("members_only", Integer, nullable=False, server_default="0"),  # Someone who was removed may know its code.
    Index("circle_rooms_by_circle", "circle", "finished"),
)

circle_invitations = Table(
    "circle_invitations",
    metadata,
    part_of("room", "circle_rooms.room", primary_key=True),
    Column("person", Text, primary_key=True),
    Column("inviter", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("circle_invitations_by_person", "person"),
)

circle_results = Table(
    "circle_results",
    metadata,
    _circle(),
    number_column("number"),
    Column("room", Text, ForeignKey("rooms.code", ondelete="SET NULL")),
    Column("result", Text, nullable=False),
    Index("circle_results_by_room", "room"),
)

standings = Table(
    "standings",
    metadata,
    _circle(),
    Column("period", Text, primary_key=True),
    number_column("member"),
    Column("line", Text, nullable=False),
    Column("duels", Text, nullable=False),
)
