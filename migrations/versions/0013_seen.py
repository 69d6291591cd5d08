"""What a person has seen, has yet to hear, and has chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("memberships", sa.Column("seen", sa.Text))
    op.add_column("memberships", sa.Column("news", sa.Text))
    op.add_column("persons", sa.Column("choices", sa.Text))
    op.execute("UPDATE memberships SET away = 1 WHERE state = 'removed'")  # Those of long ago are no news.
