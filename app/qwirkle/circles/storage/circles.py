"""A circle's row is the truth about it. Whoever changes it locks it first, so changes come one after another."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import Connection, and_, bindparam, select

from qwirkle.circles.logic.refusals import Obstacle
from qwirkle.circles.logic.schema import CircleRow
from qwirkle.circles.logic.state import MOST_CIRCLES, Circle
from qwirkle.circles.storage import standings
from qwirkle.circles.storage.tables import circle_commands, circle_invitations, circle_rooms, circles
from qwirkle.core.logic.places import Place
from qwirkle.core.storage.places import add_place, delete_place
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import OPEN
from qwirkle.identity.logic.refusals import NotAMember
from qwirkle.identity.logic.secrets import Receipt
from qwirkle.identity.storage import memberships
from qwirkle.identity.storage.tables import memberships as membership_rows
from qwirkle.rules.refusal import Refusal

JOINED = membership_rows.join(circles, and_(membership_rows.c.place == circles.c.id, membership_rows.c.state.in_(OPEN)))

_CIRCLE = TypeAdapter(Circle)
_STATE = select(circles.c.state).where(circles.c.id == bindparam("circle"))
_THEIRS = select(circles.c.id, circles.c.code, circles.c.name).select_from(JOINED)
_THEIRS = _THEIRS.where(membership_rows.c.person == bindparam("person")).order_by(circles.c.name, circles.c.id)
_INVITED = select(circle_rooms.c.circle, circle_invitations.c.inviter).join_from(circle_invitations, circle_rooms)
_INVITED = _INVITED.where(circle_invitations.c.person == bindparam("person")).order_by(circle_invitations.c.at)


def find(connection: Connection, circle: str) -> Circle | None:
    if (state := connection.scalar(_STATE, {"circle": circle})) is None:
        return None
    found = _CIRCLE.validate_json(state)
    held = memberships.of_place(connection, circle)  # They may be a moment newer.
    return replace(found, holders={person: each for person, each in held.items() if each.member < found.next_member})


def load(connection: Connection, circle: str) -> Circle:
    if (found := find(connection, circle)) is None:
        raise Refusal(NotAMember.NOT_IN_CIRCLE)
    return found


def by_code(connection: Connection, code: str) -> Circle | None:
    return find(connection, connection.scalar(select(circles.c.id).filter_by(code=code)) or "")


def known_by(connection: Connection, person: str, code: str) -> Circle | None:
    """One that they are or were in, and whose link this is, or was until somebody was removed."""
    theirs = (
        select(circles.c.id).join(membership_rows, membership_rows.c.place == circles.c.id).filter_by(person=person)
    )
    for each in connection.scalars(theirs.where(circles.c.state.contains(f'"{code}"'))).all():
        if (circle := find(connection, each)) and code in (circle.code, *circle.former_codes):
            return circle
    return None


def lock(connection: Connection, circle: str) -> Circle | None:
    """The new version also tells other processes to look again."""
    connection.execute(circles.update().where(circles.c.id == circle).values(version=circles.c.version + 1))
    return find(connection, circle)


def create(tx: Transaction, circle: Circle) -> None:
    add_place(tx.connection, Place("circle", circle.id))
    tx.connection.execute(circles.insert().values(id=circle.id, version=1, **_columns(circle)))
    _keep_holders(tx, replace(circle, holders={}), circle)


def save(tx: Transaction, before: Circle, circle: Circle) -> None:
    """A circle that has nobody left but televisions is deleted, with its results."""
    if all(member.screen for member in circle.current()):
        tx.connection.execute(circles.delete().filter_by(id=circle.id))
        delete_place(tx.connection, circle.id)
    else:
        save_state(tx.connection, before, circle)
        _keep_holders(tx, before, circle)
    tx.tell(circle.id, *before.persons())


def save_state(connection: Connection, before: Circle, circle: Circle) -> None:
    """For a change that leaves its memberships alone."""
    if circle is not before:
        standings.follow_circle(connection, before, circle)
        connection.execute(circles.update().filter_by(id=circle.id).values(_columns(circle)))


def _columns(circle: Circle) -> dict[str, str]:
    return {"code": circle.code, "name": circle.name, "state": _CIRCLE.dump_json(circle, exclude={"holders"}).decode()}


def _keep_holders(tx: Transaction, before: Circle, circle: Circle) -> None:
    for person in before.holders.keys() - circle.holders.keys():
        memberships.forget(tx, circle.id, person)
    for person, held in circle.holders.items():
        if held != before.holders.get(person):
            memberships.put(tx, circle.id, person, held)
    if circle.members != before.members:  # Who may answer a request can have changed.
        memberships.note_change(tx, circle.id)


def all_ids(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(circles.c.id).order_by(circles.c.name)).all()


def recount_outdated(connection: Connection) -> None:
    """Sums that an earlier version stored lack the places."""
    for each in standings.without_places(connection):
        if circle := lock(connection, each):
            standings.recount(connection, circle)


def require_space_for(connection: Connection, person: str, circle: str) -> None:
    if len({*connection.scalars(_THEIRS, {"person": person}), circle}) > MOST_CIRCLES:
        raise Refusal(Obstacle.TOO_MANY_CIRCLES, count=MOST_CIRCLES)


def rows_of(connection: Connection, person: str) -> list[CircleRow]:
    found = connection.execute(_THEIRS, {"person": person}).all()
    inviters = {row.circle: row.inviter for row in connection.execute(_INVITED, {"person": person})} if found else {}
    return [{"id": row.id, "code": row.code, "name": row.name, "invited_by": inviters.get(row.id)} for row in found]


def find_receipt(connection: Connection, circle: str, key: str) -> tuple[str, str | None] | None:
    """The command's digest, and the room that it opened."""
    query = select(circle_commands.c.digest, circle_commands.c.room).filter_by(circle=circle, key=key)
    row = connection.execute(query).first()
    return None if row is None else (row.digest, row.room)


def keep_receipt(connection: Connection, circle: str, receipt: Receipt, room: str | None) -> None:
    connection.execute(circle_commands.insert().values(circle=circle, room=room, **receipt._asdict()))
