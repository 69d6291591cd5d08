"""Rooms, their changes, and what follows from them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None
new_in_events = {
    "bot": "easy expert greedy strong",
    "ending": "blocked stalled went_out",
    "kind": "hint host left minded nudge reaction seat_given take_back_refused text",
    "type": "clock_set configured dealt departed downtime_credited ended host_changed joined locked minded moved "
    "passed played redrawn reopened rerolled said seat_given seat_requested seat_wanted seated signed_out "
    "started take_back_answered take_back_asked taken_back traded",
    "variant": "classic cubes",
}


def _room() -> sa.Column[str]:
    return sa.Column("room", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def upgrade() -> None:
    due, connected = sa.text("due_at IS NOT NULL"), sa.text("left_at IS NULL")
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("creator_hash", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("attendance", sa.Integer, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double),
    )
    op.create_index("rooms_by_creator", "rooms", ["creator_hash"], unique=True)
    op.create_index("rooms_by_due", "rooms", ["due_at"], sqlite_where=due, postgresql_where=due)
    op.create_table(
        "changes",
        _room(),
        _number("version"),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.Column("command_key", sa.Text),
        sa.Column("command_digest", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_index("changes_by_command", "changes", ["room", "command_key"], unique=True)
    op.create_table(
        "snapshots", _room(), sa.Column("shape", sa.Text, nullable=False), sa.Column("state", sa.Text, nullable=False)
    )
    op.create_table("messages", _room(), _number("number"), sa.Column("message", sa.Text, nullable=False))
    op.create_table(
        "games",
        _room(),
        _number("number"),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("log", sa.Text, nullable=False),
        sa.Column("review", sa.Text),
    )
    op.create_table(
        "presence",
        _room(),
        _number("device"),
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("left_at", sa.Double),
    )
    op.create_index("presence_by_process", "presence", ["process"], sqlite_where=connected, postgresql_where=connected)
    op.create_table(
        "processes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("stopped", sa.Integer, nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("ended_at", sa.Double, primary_key=True),
        sa.Column("began_at", sa.Double, nullable=False),
    )
