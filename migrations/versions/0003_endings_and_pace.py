"""Why a room is gone; and events for resigning, ending by agreement, proposing a rematch, and pace."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"
new_in_events = {
    "bot": "even",
    "ending": "abandoned agreed resigned",
    "kind": "borrower_left end_lapsed end_refused expired pace put_off rematch_proposed removed resigned resumed "
    "seat_refused seat_request_lapsed shuffled skipped stood_up take_back_lapsed",
    "pace": "days now",
    "type": "end_answered end_proposed interrupted pace_set put_off rematch_wanted resigned sat_out",
}


def upgrade() -> None:
    op.create_table(
        "closed_rooms",
        sa.Column("code_hash", sa.Text, primary_key=True),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
