"""Who holds which member of a room or a circle."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from qwirkle.core.logic.places import PlaceKind
from qwirkle.core.storage.tables import places
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import HELD, Membership, Request, Roster
from qwirkle.identity.storage.tables import credentials, memberships, requests

REQUEST_COLUMNS = [requests.c[field] for field in Request._fields]

_ROWS = select(*memberships.c["place", "person", "member", "state", "ended_by"])
_HOLDERS = _ROWS.where(memberships.c.place.in_(bindparam("places")), memberships.c.state.in_(HELD))
_HOLDERS = _HOLDERS.add_columns(memberships.c.away)
_WAITING = select(*REQUEST_COLUMNS).where(requests.c.place.in_(bindparam("places")), requests.c.outcome.is_(None))
_WAITING = _WAITING.order_by(requests.c.made_at, requests.c.member)
_VERSIONS = select(places.c.id, places.c.roster).where(places.c.id.in_(bindparam("places")))
_NOTE = places.update().where(places.c.id == bindparam("place")).values(roster=places.c.roster + 1)


def rosters(connection: Connection, ids: Sequence[str]) -> dict[str, Roster]:
    """Each is at least as new as its version says."""
    if not ids:
        return {}
    versions = connection.execute(_VERSIONS, {"places": ids}).all()
    holders: dict[str, dict[str, Membership]] = {place: {} for place in ids}
    hiding = dict.fromkeys(ids, frozenset[int]())
    for row in connection.execute(_HOLDERS, {"places": ids}):
        holders[row.place][row.person] = _membership(row)
        if row.away:
            hiding[row.place] |= {row.member}
    waiting = [Request(*row) for row in connection.execute(_WAITING, {"places": ids})]
    return {
        place: Roster(version, holders[place], tuple(each for each in waiting if each.place == place), hiding[place])
        for place, version in versions
    }


def roster(connection: Connection, place: str) -> Roster:
    return rosters(connection, [place]).get(place, Roster())


def find(connection: Connection, place: str, person: str) -> Membership | None:
    row = connection.execute(_ROWS.filter_by(place=place, person=person)).first()
    return _membership(row) if row else None


def maker_of(connection: Connection, place: str, person: str) -> str | None:
    made_by: str | None = connection.scalar(select(memberships.c.made_by).filter_by(place=place, person=person))
    return made_by


def of_place(connection: Connection, place: str) -> dict[str, Membership]:
    """By person, with those that have ended."""
    return {row.person: _membership(row) for row in connection.execute(_ROWS.filter_by(place=place))}


def of_person(connection: Connection, person: str, kind: PlaceKind) -> dict[str, Membership]:
    """By place, with those that have ended. They are in order, so that whoever locks them all can't deadlock."""
    query = _ROWS.filter_by(person=person).join(places).where(places.c.kind == kind).order_by(memberships.c.place)
    return {row.place: _membership(row) for row in connection.execute(query)}


def finished_rooms(connection: Connection, person: str) -> Sequence[str]:
    """The latest first."""
    theirs = select(memberships.c.place).filter_by(person=person, finished=1)
    return connection.scalars(theirs.order_by(memberships.c.since.desc())).all()


def _membership(row: Row[Any]) -> Membership:
    return Membership(row.member, row.state, row.ended_by)


def put(tx: Transaction, place: str, person: str, membership: Membership, more: Mapping[str, object] = {}) -> None:
    """`more` has other columns."""
    row = {"member": membership.member, "state": membership.state, "ended_by": membership.by, **more}
    if not tx.connection.execute(memberships.update().filter_by(place=place, person=person).values(row)).rowcount:
        unlisted = {"away": 0, "finished": 0, "since": tx.now, "read": 0}
        tx.connection.execute(memberships.insert(), {"place": place, "person": person, **unlisted, **row})
    note_change(tx, place)
    tx.tell(person)


def forget(tx: Transaction, place: str, person: str) -> None:
    tx.connection.execute(memberships.delete().filter_by(place=place, person=person))
    note_change(tx, place)
    tx.tell(person)


def move(tx: Transaction, place: str, person: str, to: str) -> None:
    """It takes the place of any that the other person has there."""
    forget(tx, place, to)
    tx.connection.execute(memberships.update().filter_by(place=place, person=person).values(person=to))


def has_replaced(connection: Connection, person: str) -> bool:
    return connection.execute(_ROWS.filter_by(person=person, state="replaced")).first() is not None


def restore_replaced(tx: Transaction, **conditions: object) -> None:
    for row in tx.connection.execute(_ROWS.filter_by(state="replaced", **conditions)).all():
        put(tx, row.place, row.person, Membership(row.member), {"away": 0})


def set_free(tx: Transaction, person: str) -> None:
    """Seats that others got by this person's tokens now end with whatever gave the person theirs."""
    tokens = select(credentials.c.id).filter_by(person=person).where(credentials.c.place.is_not(None))
    got = select(memberships.c.place).where(memberships.c.made_by.in_(tokens)).distinct()
    for place in tx.connection.scalars(got).all():
        theirs = memberships.update().filter_by(place=place).where(memberships.c.made_by.in_(tokens))
        tx.connection.execute(theirs.values(made_by=maker_of(tx.connection, place, person)))


def note_change(tx: Transaction, *ids: str) -> None:
    """A move that was decided on the former roster is then not committed."""
    if ids:
        tx.connection.execute(_NOTE, [{"place": place} for place in sorted(ids)])
        tx.tell(*ids)
