"""Where the site can be reached."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "addresses",
        sa.Column("route", sa.Text, primary_key=True),
        sa.Column("root", sa.Text, nullable=False),
        sa.Column("lasting", sa.Integer, nullable=False),
        sa.Column("announced_at", sa.Double, nullable=False),
    )
