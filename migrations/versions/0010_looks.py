"""Each person's animal and colour."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"
new_in_events = {
    "animal": "fox frog owl pig panda lion rabbit penguin cat elephant dog crab robot",
    "colour": "sky rose lime lilac peach mint sand slate",
}


def upgrade() -> None:
    op.add_column("persons", sa.Column("animal", sa.Text))
    op.add_column("persons", sa.Column("colour", sa.Text))
