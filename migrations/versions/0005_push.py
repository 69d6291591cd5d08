"""Subscriptions, owed pushes and the server's key; which rooms are slow, and which pages are hidden."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _owner(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.add_column("rooms", sa.Column("slow", sa.Integer, nullable=False, server_default="0"))
    op.add_column("presence", sa.Column("hidden", sa.Integer, nullable=False, server_default="0"))
    texts = ("endpoint", "service", "p256dh", "auth", "language", "root")
    op.create_table(
        "subscriptions",
        _owner("device", "devices.id"),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("dropped", sa.Integer, nullable=False),
    )
    op.create_index("subscriptions_by_endpoint", "subscriptions", ["endpoint"])
    op.create_table(
        "pushes",
        _owner("room", "rooms.code"),
        _owner("device", "subscriptions.device"),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("sender", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_index("pushes_by_due", "pushes", ["due_at"])
    op.create_index("pushes_by_device", "pushes", ["device"])
    op.create_table(
        "server_keys", sa.Column("purpose", sa.Text, primary_key=True), sa.Column("secret", sa.Text, nullable=False)
    )
