"""A rematch can be turned down. No table changes."""

revision = "0014"
down_revision = "0013"
new_in_events = {"type": "rematch_dropped", "kind": "rematch_refused"}


def upgrade() -> None:
    pass
