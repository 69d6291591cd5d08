"""More of what happens in a room is told, and a rematch can be turned down. No table changes."""

revision = "0011"
down_revision = "0010"
new_in_events = {
    "type": "rematch_dropped",
    "kind": "paused back locked unlocked take_back_withdrawn ended left_out bot_gave_way rematch_refused "
    "night_ended dealt_on",
}


def upgrade() -> None:
    pass
