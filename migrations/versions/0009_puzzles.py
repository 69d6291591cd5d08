"""The daily puzzle, and people's tries at it."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "puzzles", sa.Column("day", sa.Text, primary_key=True), sa.Column("puzzle", sa.Text, nullable=False)
    )
    op.create_table(
        "puzzle_tries",
        sa.Column("person", sa.Text, sa.ForeignKey("persons.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("tries", sa.Text, nullable=False),
    )
    op.create_index("puzzle_tries_by_day", "puzzle_tries", ["day"])
