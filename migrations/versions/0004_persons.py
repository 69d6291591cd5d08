"""Persons, their devices and codes, and the index of their rooms; dates for finished games; events for all that."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"
new_in_events = {
    "kind": "renamed",
    "type": "adopted persons_joined renamed",
}


def _text(name: str, *constraints: Any, nullable: bool = False, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text, *constraints, nullable=nullable, **options)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False)


def _time(name: str, nullable: bool = False) -> sa.Column[float]:
    return sa.Column(name, sa.Double(), nullable=nullable)


def _room() -> sa.Column[str]:
    return _text("room", sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _person(name: str, **options: Any) -> sa.Column[str]:
    return _text(name, sa.ForeignKey("persons.id"), **options)


def _device(**options: Any) -> sa.Column[str]:
    return _text("device", sa.ForeignKey("devices.id", ondelete="CASCADE"), **options)


def upgrade() -> None:
    op.add_column("rooms", _text("card", nullable=True))
    op.create_table(
        "persons",
        _text("id", primary_key=True),
        _text("name"),
        _time("created_at"),
        _number("version"),
        _number("retired"),
        _text("heir", nullable=True),
    )
    op.create_index("persons_by_retired", "persons", ["retired"])
    op.create_table(
        "devices",
        _text("id", primary_key=True),
        _text("secret_hash"),
        _person("person"),
        _text("label"),
        _time("added_at"),
        _time("seen_at"),
        _text("code_hash", nullable=True),
    )
    op.create_index("devices_by_secret", "devices", ["secret_hash"], unique=True)
    op.create_index("devices_by_person", "devices", ["person"])
    op.create_table("device_tokens", _room(), _text("token_hash", primary_key=True), _device(primary_key=True))
    op.create_index("device_tokens_by_device", "device_tokens", ["device"])
    op.create_table("ended_secrets", _text("hash", primary_key=True), _time("at"))
    op.create_index("ended_secrets_by_time", "ended_secrets", ["at"])
    op.create_table(
        "codes",
        _text("hash", primary_key=True),
        _text("kind"),
        _person("person"),
        _device(nullable=True),
        _time("made_at"),
        _time("expires_at", nullable=True),
    )
    op.create_index("codes_by_person", "codes", ["person"])
    op.create_index("codes_by_device", "codes", ["device"])
    op.create_table("join_requests", _text("id", primary_key=True), _person("asker"), _device(), _person("asked"))
    op.create_index("join_requests_by_asker", "join_requests", ["asker"])
    op.create_index("join_requests_by_asked", "join_requests", ["asked"])
    op.create_table(
        "person_rooms",
        _room(),
        _person("person", primary_key=True),
        _number("member"),
        _number("borrowed"),
        _number("finished"),
        _time("since"),
        _number("away"),
        _number("read"),
    )
    op.create_index("person_rooms_by_person", "person_rooms", ["person", "away", "finished", "since", "room"])
    _date_finished_games(op.get_bind())


def _date_finished_games(connection: sa.Connection) -> None:
    """A room's nth game ended with the nth change that holds an `ended` event. Quotes in chat are stored escaped."""
    endings = sa.text("SELECT at FROM changes WHERE room = :room AND events LIKE :ended ORDER BY version")
    summaries = sa.text("SELECT number, summary FROM games WHERE room = :room")
    update = sa.text("UPDATE games SET summary = :summary WHERE room = :room AND number = :number")
    for room, changed_at in connection.execute(sa.text("SELECT code, changed_at FROM rooms WHERE games > 0")).all():
        dates = dict(enumerate(connection.scalars(endings, {"room": room, "ended": '%"type":"ended"%'}), 1))
        for number, summary in connection.execute(summaries, {"room": room}).all():
            dated = f'{summary.removesuffix("}")},"finished_at":{dates.get(number, changed_at)!r}}}'
            connection.execute(update, {"room": room, "number": number, "summary": dated})
