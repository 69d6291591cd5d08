"""Subscriptions, the server's key, and the pushes that are owed: one row for each device, place and topic."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, literal_column, or_, select, text

from qwirkle.core.storage.prepared import Prepared
from qwirkle.core.storage.tables import processes
from qwirkle.identity.storage.tables import credentials
from qwirkle.push.logic.owed import CALLS, GRACE_SECONDS, Topic, ends_a_wait, owed_for, owed_for_requests
from qwirkle.push.logic.schema import Subscription, SubscriptionState
from qwirkle.push.logic.timing import NEVER, Stage, Step
from qwirkle.push.storage.tables import pushes, server_keys, subscriptions
from qwirkle.rooms.storage.appending import Change

# As text, since each database has a construct of its own for what both spell alike.
_OWE = """
    INSERT INTO pushes (device, place, topic, version, stage, due_at, attempts)
    SELECT subscriptions.device, :place, :topic, :version, :stage, :due_at, 0
    FROM credentials JOIN subscriptions ON subscriptions.device = credentials.id
    WHERE credentials.person = :person AND subscriptions.dropped = 0
    ON CONFLICT (place, device, topic) DO UPDATE
    SET version = excluded.version, stage = excluded.stage, due_at = excluded.due_at, attempts = 0, sender = NULL
    WHERE pushes.topic <> 'nudge'
"""
# A device that shows a call has a row that is never due, until a wait in that room ends.
_SHOWS_CALL = f"""
    INSERT INTO pushes (device, place, topic, version, stage, due_at, attempts)
    SELECT device, place, 'settled', 0, 'first', CASE WHEN rooms.version > :version THEN 0 ELSE {NEVER} END, 0
    FROM pushes JOIN rooms ON rooms.code = place
    WHERE place = :place AND device = :device AND topic = :topic
    ON CONFLICT (place, device, topic) DO UPDATE SET due_at = excluded.due_at
"""
_SHOWS_NO_CALL = "DELETE FROM pushes WHERE place = :place AND device = :device AND topic = 'settled'"
_WAIT_ENDED = """
    UPDATE pushes SET version = :version, due_at = :due_at, attempts = 0, sender = NULL
    WHERE place = :place AND topic = 'settled'
"""
SETTLING_SECONDS = 5  # Any other push for that room goes first, and makes this one needless.
_KEEP_KEY = "INSERT INTO server_keys (purpose, secret) VALUES ('push', :secret) ON CONFLICT DO NOTHING"


class PushId(NamedTuple):
    place: str
    device: str
    topic: Topic
    version: int
    """Of the change that it is owed for. A later one takes its row."""


class Push(NamedTuple):
    id: PushId
    stage: Stage
    attempts: int
    due_at: float
    person: str
    to: Subscription


class Settlement(NamedTuple):
    """What becomes of a row after its turn. With no next step, it is deleted."""

    push: Push
    next: Step | None = None
    attempts: int = 0
    gone: bool = False
    shown: int = 0
    """If the device got it, the version of the room that it spoke of."""


_OWE_ALL = Prepared(text(_OWE))
_NOTE_CALL, _FORGET_CALL, _SETTLE = (Prepared(text(each)) for each in (_SHOWS_CALL, _SHOWS_NO_CALL, _WAIT_ENDED))
_ADDRESS = [subscriptions.c[field] for field in Subscription._fields]
_ID = [pushes.c[field] for field in PushId._fields]
_LIVING = select(processes.c.id).where(processes.c.stopped == literal_column("0"), processes.c.id != bindparam("me"))
_UNCLAIMED = or_(pushes.c.sender.is_(None), pushes.c.sender.not_in(_LIVING))
_DUE = (
    select(*_ID, pushes.c.stage, pushes.c.attempts, pushes.c.due_at, credentials.c.person, *_ADDRESS)
    .select_from(pushes.join(subscriptions).join(credentials))
    .where(pushes.c.due_at <= bindparam("now"), _UNCLAIMED, subscriptions.c.service.not_in(bindparam("busy")))
    .order_by(pushes.c.due_at)
    .limit(bindparam("limit"))
)
_ROW = [column == bindparam(f"its_{column.name}") for column in _ID]
_CLAIM = Prepared(pushes.update().where(*_ROW, pushes.c.due_at == bindparam("was_due_at"), _UNCLAIMED))
_POSTPONE = Prepared(pushes.update().where(*_ROW))
_DELETE = Prepared(pushes.delete().where(*_ROW))


def owe_for_changes(connection: Connection, batch: Sequence[Change]) -> None:
    rows, settled = [], []
    for before, room, roster, events, at, *_ in batch:
        shared = {
            "place": room.code,
            "version": room.version,
            "stage": "first",
            "due_at": at + GRACE_SECONDS[room.pace],
        }
        for member, topic in (
            [*owed_for(before, room, events), *owed_for_requests(room, roster, at)] if roster.has_people else ()
        ):
            holders = [person for person, held in roster.holders.items() if held.is_open and held.member == member]
            rows += [shared | {"person": person, "topic": topic} for person in holders]
        if roster.has_people and ends_a_wait(before, room):
            due_at = at + GRACE_SECONDS[room.pace] + SETTLING_SECONDS
            settled.append({"place": room.code, "version": room.version, "due_at": due_at})
    _owe(connection, rows)
    if settled:
        _SETTLE.run(connection, settled)


def forget_call(connection: Connection, device: str, place: str) -> None:
    """A page that looks at a room takes its notification away by itself."""
    _FORGET_CALL.run(connection, [{"place": place, "device": device}])


def invite(connection: Connection, code: str, persons: Iterable[str], now: float) -> None:
    """Tells people who need not be in the room that its host wants them there, for as long as it is a lobby."""
    _owe_each(connection, code, persons, "invitation", now + GRACE_SECONDS["days"])


def tell_of_request(connection: Connection, place: str, persons: Iterable[str], now: float) -> None:
    """Several requests at one place are one push."""
    _owe_each(connection, place, persons, "request", now + GRACE_SECONDS["now"])


def _owe_each(connection: Connection, place: str, persons: Iterable[str], topic: Topic, due_at: float) -> None:
    shared = {"place": place, "version": 0, "stage": "first", "due_at": due_at, "topic": topic}
    _owe(connection, [shared | {"person": person} for person in persons])


def _owe(connection: Connection, rows: Sequence[dict[str, object]]) -> None:
    """For a person with no subscription it writes nothing. A nudge leaves the row of an earlier one as it is."""
    if rows:
        _OWE_ALL.run(connection, rows)


def cancel(connection: Connection, person: str, places: Select[Any]) -> None:
    theirs = select(credentials.c.id).filter_by(person=person)
    connection.execute(pushes.delete().where(pushes.c.device.in_(theirs), pushes.c.place.in_(places)))


def due(connection: Connection, process: str, now: float, busy_services: Sequence[str], limit: int) -> list[Push]:
    """Those that no living process is sending, and this one's own."""
    rows = connection.execute(_DUE, {"me": process, "now": now, "busy": busy_services, "limit": limit})
    return [Push._make((PushId._make(row[:4]), *row[4:8], Subscription._make(row[8:]))) for row in rows]


def settle_and_claim(
    connection: Connection, process: str, settlements: Sequence[Settlement], wanted: Sequence[Push]
) -> list[Push]:
    """Returns those of `wanted` that are now this process's to send. Moves wait for it, so it builds no query."""
    work: list[tuple[Push, Settlement | None]] = [(each.push, each) for each in settlements]
    work += [(push, None) for push in wanted]
    claimed = []
    # In the order of their rooms, as moves are, so that two writers can't deadlock.
    for push, settlement in sorted(work, key=lambda each: each[0].id):
        row = {f"its_{name}": value for name, value in push.id._asdict().items()}
        if settlement and settlement.shown:
            _note_shown(connection, push.id._replace(version=settlement.shown))
        if settlement is None:
            if _CLAIM.run(connection, [row | {"me": process, "was_due_at": push.due_at, "sender": process}]):
                claimed.append(push)
        elif settlement.next:
            _POSTPONE.run(
                connection, [row | settlement.next._asdict() | {"attempts": settlement.attempts, "sender": None}]
            )
        else:
            _DELETE.run(connection, [row])
    for each in settlements:
        if each.gone:
            drop(connection, each.push.id.device, each.push.to.endpoint)
    return claimed


def _note_shown(connection: Connection, push: PushId) -> None:
    """A room's notifications replace each other. If the room has changed meanwhile, the wait may be over already."""
    if push.topic in CALLS:
        _NOTE_CALL.run(connection, [push._asdict()])
    elif push.topic != "settled":
        forget_call(connection, push.device, push.place)


def subscribe(connection: Connection, device: str, subscription: Subscription) -> SubscriptionState:
    """One that was dropped stays so, since a browser may go on believing in it."""
    this = subscriptions.c.device == device
    known = connection.execute(select(subscriptions.c.endpoint, subscriptions.c.dropped).where(this)).first()
    if known and known.dropped and known.endpoint == subscription.endpoint:
        return "dropped"
    # A browser that has switched to another person keeps its endpoint, and must not hear of the former's games.
    connection.execute(subscriptions.delete().where(subscriptions.c.endpoint == subscription.endpoint, ~this))
    values = {**subscription._asdict(), "dropped": 0}
    if known:
        connection.execute(subscriptions.update().where(this).values(values))
    else:
        connection.execute(subscriptions.insert().values(device=device, **values))
    return "on"


def remind(connection: Connection, device: str, codes: Sequence[str], now: float) -> None:
    """Turns that began before the subscription still get their reminders."""
    owed = set(connection.scalars(select(pushes.c.place).where(pushes.c.device == device, pushes.c.topic == "turn")))
    row = {"device": device, "topic": "turn", "version": 0, "stage": "reminder", "due_at": now, "attempts": 0}
    if rows := [row | {"place": code} for code in sorted(set(codes) - owed)]:
        connection.execute(pushes.insert(), rows)


def unsubscribe(connection: Connection, device: str) -> None:
    connection.execute(subscriptions.delete().where(subscriptions.c.device == device))


def drop(connection: Connection, device: str, endpoint: str) -> None:
    """What is left of it only serves to tell the device."""
    this = subscriptions.update().where(subscriptions.c.device == device, subscriptions.c.endpoint == endpoint)
    if connection.execute(this.values(dropped=1, p256dh="", auth="")).rowcount:
        connection.execute(pushes.delete().where(pushes.c.device == device))


def subscription_of(connection: Connection, device: str) -> tuple[SubscriptionState, Subscription | None]:
    row = connection.execute(select(subscriptions.c.dropped, *_ADDRESS).where(subscriptions.c.device == device)).first()
    return ("off", None) if row is None else ("dropped", None) if row.dropped else ("on", Subscription(*row[1:]))


def can_be_nudged(connection: Connection, code: str, persons: Sequence[str]) -> bool:
    nudged = select(pushes.c.device).where(pushes.c.place == code, pushes.c.topic == "nudge")
    theirs = select(func.count()).select_from(subscriptions.join(credentials)).where(credentials.c.person.in_(persons))
    return bool(connection.scalar(theirs.where(subscriptions.c.dropped == 0, credentials.c.id.not_in(nudged))))


def private_key(connection: Connection) -> str | None:
    secret: str | None = connection.scalar(select(server_keys.c.secret).where(server_keys.c.purpose == "push"))
    return secret


def keep_private_key(connection: Connection, secret: str) -> str:
    """Returns the one that counts: of processes that each bring one, the first's."""
    connection.execute(text(_KEEP_KEY), {"secret": secret})
    return private_key(connection) or secret
