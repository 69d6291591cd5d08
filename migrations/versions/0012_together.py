"""A call's link in a room's events, and where a process takes passing news."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

new_in_events = {"type": "call_set"}


def upgrade() -> None:
    op.add_column("processes", sa.Column("mailbox", sa.Text))
