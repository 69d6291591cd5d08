"""Circles, with their rooms, results and standings; the event that makes a room a circle's."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"
new_in_events = {"type": "gathered"}


def _text(name: str, *constraints: Any, nullable: bool = False, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text, *constraints, nullable=nullable, **options)


def _number(name: str, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False, autoincrement=False, **options)


def _key(name: str, *constraints: Any) -> sa.Column[str]:
    return _text(name, *constraints, primary_key=True)


def _belongs_to(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def _circle() -> sa.Column[str]:
    return _key("circle", _belongs_to("circles.id"))


def upgrade() -> None:
    op.create_table("circles", _key("id"), _text("code"), _text("name"), _number("version"), _text("state"))
    op.create_index("circles_by_code", "circles", ["code"], unique=True)
    op.create_table("circle_persons", _circle(), _key("person", sa.ForeignKey("persons.id")))
    op.create_index("circle_persons_by_person", "circle_persons", ["person"])
    op.create_table("circle_commands", _circle(), _key("key"), _text("digest"), _text("room", nullable=True))
    op.create_table(
        "circle_rooms",
        _key("room", _belongs_to("rooms.code")),
        _text("circle", _belongs_to("circles.id")),
        _number("finished"),
    )
    op.create_index("circle_rooms_by_circle", "circle_rooms", ["circle", "finished"])
    op.create_table(
        "circle_invitations",
        _key("room", _belongs_to("circle_rooms.room")),
        _key("person"),
        _text("inviter"),
        sa.Column("at", sa.Double(), nullable=False),
    )
    op.create_index("circle_invitations_by_person", "circle_invitations", ["person"])
    op.create_table("circle_evictions", _key("room", _belongs_to("rooms.code")), _key("person"), _number("finished"))
    op.create_table("circle_visits", _key("circle"), _key("person"), _key("process"))
    op.create_table(
        "circle_results",
        _circle(),
        _number("number", primary_key=True),
        _text("room", sa.ForeignKey("rooms.code", ondelete="SET NULL"), nullable=True),
        _text("result"),
    )
    op.create_index("circle_results_by_room", "circle_results", ["room"])
    op.create_table(
        "standings", _circle(), _key("period"), _number("member", primary_key=True), _text("line"), _text("duels")
    )
