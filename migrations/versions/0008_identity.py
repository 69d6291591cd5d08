"""Persons, credentials, memberships, links and requests. Who holds a seat moves from a room's events into tables."""

import json
import time
from pathlib import Path
from runpy import run_path
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"
new_in_events = {"type": "same_member rested"}

Row = dict[str, Any]


def _text(name: str, nullable: bool = False, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=nullable, **options)


def _number(name: str, nullable: bool = False, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=nullable, **options)


def _time(name: str, nullable: bool = False) -> sa.Column[float]:
    return sa.Column(name, sa.Double(), nullable=nullable)


def _part_of(name: str, target: str, nullable: bool = False, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), nullable=nullable, **options)


def _rows(query: str, **values: object) -> list[Row]:
    return [dict(row) for row in op.get_bind().execute(sa.text(query), values).mappings()]


def _run(statement: str, **values: object) -> None:
    op.get_bind().execute(sa.text(statement), values)


def _insert(table: str, **row: object) -> None:
    _run(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)})", **row)


def upgrade() -> None:
    kept = {table: _rows(f"SELECT * FROM {table}") for table in ("presence", "subscriptions", "pushes")}
    for table in "pushes", "subscriptions", "presence", "circle_visits", "circle_persons":
        op.drop_table(table)
    _create_identity()
    _create_again()
    _copy_devices_and_links()
    for table, rows in kept.items():
        names = {"room": "place", "device": "member" if table == "presence" else "device"}
        for row in rows:
            _insert(table, **{names.get(name, name): value for name, value in row.items()})
    heirs = {row["id"]: row["heir"] if row["retired"] else row["id"] for row in _rows("SELECT * FROM persons")}
    replay = run_path(str(Path(__file__).parent.parent / "holders_before_0008.py"))["replay"]
    for room in _rows("SELECT code, version FROM rooms"):
        _move_room(room["code"], room["version"], replay(op.get_bind(), room["code"]), heirs)
    for circle in _rows("SELECT id, state FROM circles"):
        _move_circle(circle["id"], json.loads(circle["state"]), heirs)
    _drop_what_is_replaced()


def _create_identity() -> None:
    op.create_table("places", _text("id", primary_key=True), _text("kind"), _number("roster"), _number("attendance"))
    _run("INSERT INTO places SELECT code, 'room', 1, attendance FROM rooms")
    _run("INSERT INTO places SELECT id, 'circle', 1, 0 FROM circles")
    op.add_column("persons", _number("owner", server_default="0"))
    op.add_column("ended_secrets", _text("why", server_default="signed_out"))
    op.add_column("ended_secrets", _text("ended_by", True))
    op.add_column("ended_secrets", _text("made_by", True))
    op.add_column("circle_rooms", _number("members_only", server_default="0"))
    op.create_table(
        "credentials",
        _text("id", primary_key=True),
        _text("secret_hash"),
        _part_of("person", "persons.id"),
        _part_of("place", "places.id", True),
        _text("made_by", True),
        _text("link_hash", True),
        _text("label"),
        _time("added_at"),
        _time("seen_at"),
        _time("moved_at", True),
        sa.Index("credentials_by_person", "person", "place"),
        sa.Index("credentials_by_place", "place"),
        sa.Index("credentials_by_maker", "made_by"),
        sa.Index("credentials_by_move", "moved_at"),
    )
    op.create_table(
        "memberships",
        _part_of("place", "places.id", primary_key=True),
        _part_of("person", "persons.id", primary_key=True),
        _number("member"),
        _text("state"),
        _text("ended_by", True),
        _text("made_by", True),
        _number("away"),
        _number("finished"),
        _time("since"),
        _number("read"),
        sa.Index("memberships_by_person", "person", "away", "finished", "since", "place"),
        sa.Index("memberships_by_maker", "made_by"),
    )
    op.create_table(
        "links",
        _text("hash", primary_key=True),
        _text("kind"),
        _part_of("person", "persons.id", True),
        _part_of("made_by", "credentials.id", True),
        _time("made_at"),
        _time("expires_at", True),
        sa.Index("links_by_person", "person"),
        sa.Index("links_by_maker", "made_by"),
    )
    op.create_table(
        "requests",
        _text("id", primary_key=True),
        *map(_text, ("secret_hash", "label", "name")),
        _time("made_at"),
        _part_of("place", "places.id", True),
        _number("member", True),
        _part_of("person", "persons.id", True),
        _number("watcher", True),
        _number("lost"),
        *(_text(name, True) for name in ("outcome", "answered_by", "borrower", "merge", "source")),
        _part_of("made_by", "credentials.id", True),
        sa.Index("requests_by_place", "place"),
        sa.Index("requests_by_secret", "secret_hash"),
    )
    merged = _part_of("person", "persons.id"), _time("at"), _text("record"), sa.Index("merges_by_person", "person")
    op.create_table("merges", _text("id", primary_key=True), *merged)
    op.create_table("switches", _text("name", primary_key=True))


def _create_again() -> None:
    """These now belong to a place or a credential."""
    connected = sa.text("left_at IS NULL")
    op.create_table(
        "presence",
        _part_of("place", "places.id", primary_key=True),
        _number("member", primary_key=True, autoincrement=False),
        _text("process", primary_key=True),
        _time("left_at", True),
        _number("hidden"),
        sa.Index("presence_by_process", "process", sqlite_where=connected, postgresql_where=connected),
    )
    op.create_table(
        "subscriptions",
        _part_of("device", "credentials.id", primary_key=True),
        *map(_text, ("endpoint", "service", "p256dh", "auth", "language", "root")),
        _number("dropped"),
        sa.Index("subscriptions_by_endpoint", "endpoint"),
    )
    op.create_table(
        "pushes",
        _part_of("place", "places.id", primary_key=True),
        _part_of("device", "subscriptions.device", primary_key=True),
        _text("topic", primary_key=True),
        _number("version"),
        _text("stage"),
        _time("due_at"),
        _number("attempts"),
        _text("sender", True),
        sa.Index("pushes_by_due", "due_at"),
        sa.Index("pushes_by_device", "device"),
        sqlite_with_rowid=False,
    )


def _copy_devices_and_links() -> None:
    _run(
        "INSERT INTO credentials (id, secret_hash, person, link_hash, label, added_at, seen_at)"
        " SELECT id, secret_hash, person, code_hash, label, added_at, seen_at FROM devices"
    )
    _run("INSERT INTO links SELECT hash, kind, person, device, made_at, expires_at FROM codes")
    _run(
        "INSERT INTO requests (id, secret_hash, label, name, made_at, person, lost)"
        " SELECT asking.id, devices.secret_hash, devices.label, persons.name, :now, asking.asked, 0"
        " FROM join_requests AS asking"
        " JOIN devices ON devices.id = asking.device JOIN persons ON persons.id = asking.asked",
        now=time.time(),
    )


def _hold(place: str, person: str, member: int, state: str, by: str | None = None, line: Row | None = None) -> None:
    marks = {name: line[name] if line else 0 for name in ("away", "finished", "since", "read")}
    _insert("memberships", place=place, person=person, member=member, state=state, ended_by=by, **marks)


def _move_room(code: str, version: int, past: Any, heirs: dict[str, str | None]) -> None:
    """`past` is what `holders_before_0008.py` has made of its events."""
    for at_version, events in past.additions.items():
        (row,) = _rows("SELECT events FROM changes WHERE room = :room AND version = :at", room=code, at=at_version)
        text = json.dumps([*json.loads(row["events"]), *events], ensure_ascii=False, separators=(",", ":"))
        _run(
            "UPDATE changes SET events = :text WHERE room = :room AND version = :at",
            text=text,
            room=code,
            at=at_version,
        )
    if past.is_slow_by_its_clock:
        _run("UPDATE rooms SET slow = 1 WHERE code = :code", code=code)
    lines = {row["person"]: row for row in _rows("SELECT * FROM person_rooms WHERE room = :room", room=code)}
    evicted = {row["person"] for row in _rows("SELECT person FROM circle_evictions WHERE room = :room", room=code)}
    if cut_short := [person for person in past.keys if person in evicted or heirs.get(person, person) != person]:
        for person in cut_short:
            past.take_out(person, heir := None if person in evicted else heirs[person])
            lines.setdefault(heir, lines.get(person, {}))
        _finish(code, version + 1, past)
    for key, member in past.keys.items():
        if key in heirs:
            _hold(code, key, member, past.state_of(key), line=lines.get(key))
    for key, (member, by) in past.gone.items():
        if key not in past.keys and heirs.get(key) == key:
            _hold(code, key, member, "left" if by is None else "removed", by)
    _move_tokens(code, past)


def _finish(code: str, version: int, past: Any) -> None:
    """What a kill kept the former version from doing. The room is left due, so the server writes its card."""
    change = {"room": code, "version": version, "at": time.time(), "format": 1}
    _insert("changes", **change, events=json.dumps(past.unfinished))
    _run("UPDATE rooms SET version = :version, due_at = 0 WHERE code = :room", **change)
    for member in [event["member"] for event in past.unfinished if event["type"] == "said"]:
        (last,) = _rows("SELECT coalesce(max(number), 0) AS number FROM messages WHERE room = :room", room=code)
        told = {"number": last["number"] + 1, "kind": "left", "member": member, "name": past.names[member], "text": ""}
        _insert("messages", room=code, number=told["number"], message=json.dumps(told))


def _move_tokens(code: str, past: Any) -> None:
    makers = {
        row["token_hash"]: row["device"] for row in _rows("SELECT * FROM device_tokens WHERE room = :room", room=code)
    }
    asking = dict(past.asks_for)
    for token in [key for key in {**past.gone, **past.keys} if not key.startswith("person:")]:
        if _rows("SELECT 1 FROM ended_secrets WHERE hash = :hash", hash=token):
            continue
        if (member := past.keys.get(token)) is None:
            by = past.gone[token][1]
            _insert("ended_secrets", hash=token, at=0, why="left" if by is None else "removed", ended_by=by)
            continue
        person = past.adopted.get(token)
        if past.keys.get(person) != member or past.state_of(person) != past.state_of(token):
            _insert("persons", id=(person := f"token:{token[-24:]}"), name="", created_at=0, version=0, retired=0)
            _hold(code, person, member, past.state_of(token))
        owner = {"person": person, "place": code, "made_by": makers.get(token)}
        _insert("credentials", id=token[:24], secret_hash=token, **owner, label="", added_at=0, seen_at=0)
        if (wanted := asking.pop(member, None)) is not None:
            asked = {"place": code, "member": wanted, "watcher": member, "name": past.names[wanted], "lost": 0}
            _insert("requests", id=token[24:48], secret_hash=token, label="", made_at=time.time(), **asked)


def _move_circle(circle: str, state: Row, heirs: dict[str, str | None]) -> None:
    barred = dict.fromkeys(state.pop("barred", []), -1)
    for member in state["members"].values():
        if (person := member.pop("person", None)) in barred and member["left"]:
            barred[person] = member["id"]
        elif person and heirs.get(person) == person:
            barred.pop(person, None)
            _hold(circle, person, member["id"], "left" if member["left"] else "borrowed" if member["carry"] else "own")
    for person, member in barred.items():
        if heirs.get(person) == person:
            _hold(circle, person, member, "removed")
    if barred:
        _run("UPDATE circle_rooms SET members_only = 1 WHERE circle = :circle", circle=circle)
    _run("UPDATE circles SET state = :state WHERE id = :circle", state=json.dumps(state), circle=circle)


def _drop_what_is_replaced() -> None:
    for table in "circle_evictions", "person_rooms", "join_requests", "codes", "device_tokens", "devices":
        op.drop_table(table)
    _run("DELETE FROM snapshots")
    _run("DELETE FROM persons WHERE retired = 1")
    for index in "persons_by_retired", "rooms_by_creator", "rooms_by_due":
        op.drop_index(index)
    for table, columns in ("persons", ("retired", "heir")), ("rooms", ("creator_hash", "attendance")):
        with op.batch_alter_table(table) as altering:
            for column in columns:
                altering.drop_column(column)
    due = sa.text("due_at IS NOT NULL")
    op.create_index("rooms_by_due", "rooms", ["due_at"], sqlite_where=due, postgresql_where=due)
    op.create_index("persons_by_owner", "persons", ["owner"])
