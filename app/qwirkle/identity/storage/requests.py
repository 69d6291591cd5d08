"""Requests to be let in as somebody. An answered one stays for a while, to tell of it and to undo it."""

import hashlib

from sqlalchemy import ColumnElement, Connection, func, or_, select

from qwirkle.core.logic.times import DAY
from qwirkle.core.storage.tables import places
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import Request
from qwirkle.identity.storage.memberships import REQUEST_COLUMNS, note_change
from qwirkle.identity.storage.tables import credentials, requests

OPEN_FOR = DAY
KEPT_FOR = 3 * DAY
# For one member from one address. More than one, since two people may tap the same face.
MOST_FROM_A_SOURCE = 3
REQUESTS_CHANGED = "requests"


def add(tx: Transaction, request: Request, address: str = "", made_by: str | None = None) -> None:
    """It takes the place of what that secret asked there before, and of the oldest of a flood."""
    source = hashlib.sha256(f"{request.place} {request.member} {request.person} {address}".encode()).hexdigest()
    waiting = requests.c.outcome.is_(None)
    delete(tx, waiting, requests.c.secret_hash == request.secret_hash, requests.c.place == request.place)
    alike = select(requests.c.id).filter_by(source=source).where(waiting).order_by(requests.c.made_at.desc())
    delete(tx, requests.c.id.in_(tx.connection.scalars(alike).all()[MOST_FROM_A_SOURCE - 1 :]))
    row = request._asdict() | {"lost": int(request.lost), "source": source, "made_by": made_by}
    tx.connection.execute(requests.insert(), row)
    _note(tx, request)


def find(connection: Connection, request: str) -> Request | None:
    return next(iter(where(connection, requests.c.id == request)), None)


def lock(tx: Transaction, request: str) -> Request | None:
    tx.connection.execute(requests.update().filter_by(id=request).values(id=request))
    return find(tx.connection, request)


def at(connection: Connection, place: str | None) -> list[Request]:
    return where(connection, requests.c.place == place)


def joins_of(connection: Connection, person: str) -> list[tuple[Request, str]]:
    """The open requests by a device's code that are from or to them, each with the person who asks."""
    asker = credentials.c.secret_hash == requests.c.secret_hash
    query = select(*REQUEST_COLUMNS, credentials.c.person).join_from(requests, credentials, asker)
    theirs = or_(requests.c.person == person, credentials.c.person == person)
    rows = connection.execute(query.where(requests.c.place.is_(None), requests.c.outcome.is_(None), theirs))
    return [(Request(*fields), asking) for *fields, asking in rows]


def stamps(connection: Connection) -> dict[str | None, tuple[object, ...]]:
    """For each place that has requests, what changes when they or their approvers may have."""
    sums = func.count(), func.count(requests.c.outcome), func.max(requests.c.made_at)
    query = select(requests.c.place, *sums, func.max(places.c.roster + places.c.attendance)).outerjoin_from(
        requests, places
    )
    return {place: tuple(stamp) for place, *stamp in connection.execute(query.group_by(requests.c.place))}


def where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Request]:
    query = select(*REQUEST_COLUMNS).where(*conditions).order_by(requests.c.made_at, requests.c.id)
    return [Request(*row)._replace(lost=bool(row.lost)) for row in connection.execute(query)]


def settle(tx: Transaction, request: Request) -> None:
    """Stores its outcome."""
    fields = {name: getattr(request, name) for name in ("outcome", "answered_by", "person", "borrower", "merge")}
    tx.connection.execute(requests.update().filter_by(id=request.id).values(fields))
    _note(tx, request)


def withdraw(tx: Transaction, request: Request) -> None:
    delete(tx, requests.c.id == request.id)


def delete(tx: Transaction, *conditions: ColumnElement[bool]) -> list[Request]:
    if found := where(tx.connection, *conditions):
        tx.connection.execute(requests.delete().where(*conditions))
        _note(tx, *found)
    return found


def lapse(tx: Transaction, place: str, members: list[int]) -> list[Request]:
    """Those for these members, and by them."""
    concerned = or_(requests.c.member.in_(members), requests.c.watcher.in_(members))
    return delete(tx, requests.c.place == place, requests.c.outcome.is_(None), concerned)


def forget_merge(tx: Transaction, merge: str) -> None:
    delete(tx, requests.c.merge == merge)


def forget_old(tx: Transaction) -> None:
    delete(tx, requests.c.outcome.is_(None), requests.c.made_at < tx.now - OPEN_FOR)
    delete(tx, requests.c.made_at < tx.now - KEPT_FOR)


def _note(tx: Transaction, *changed: Request) -> None:
    note_change(tx, *{each.place for each in changed if each.place})
    tx.tell(REQUESTS_CHANGED, *filter(None, (each.person for each in changed)))
