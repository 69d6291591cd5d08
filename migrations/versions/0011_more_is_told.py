"""More of what happens in a room is told. No table changes."""

revision = "0011"
down_revision = "0010"
new_in_events = {"kind": "paused back locked unlocked take_back_withdrawn ended left_out bot_gave_way"}


def upgrade() -> None:
    pass
