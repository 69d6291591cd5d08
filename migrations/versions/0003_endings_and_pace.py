"""Why a room is gone; and events for resigning, ending by agreement, proposing a rematch, and pace."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "closed_rooms",
        sa.Column("code_hash", sa.Text, primary_key=True),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
