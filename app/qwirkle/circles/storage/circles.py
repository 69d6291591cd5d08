"""A circle's row is the truth about it. Whoever changes it locks it first, so changes come one after another."""

from collections.abc import Callable, Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, func, select, union_all

from qwirkle.circles.logic.refusals import Obstacle, Outside
from qwirkle.circles.logic.state import MOST_CIRCLES, Circle
from qwirkle.circles.storage import standings
from qwirkle.core.tables import circle_commands, circle_invitations, circle_persons, circle_rooms, circles, rooms
from qwirkle.people.logic.schema import CircleRow
from qwirkle.rules.refusal import Refusal

_CIRCLE = TypeAdapter(Circle)
_STATE = select(circles.c.state).where(circles.c.id == bindparam("circle"))
_THEIRS = select(circles.c.id, circles.c.code, circles.c.name).join_from(circle_persons, circles)
_THEIRS = _THEIRS.where(circle_persons.c.person == bindparam("person")).order_by(circles.c.name, circles.c.id)
_INVITED = select(circle_rooms.c.circle, circle_invitations.c.inviter).join_from(circle_invitations, circle_rooms)
_INVITED = _INVITED.where(circle_invitations.c.person == bindparam("person")).order_by(circle_invitations.c.at)


def find(connection: Connection, circle: str) -> Circle | None:
    state = connection.scalar(_STATE, {"circle": circle})
    return None if state is None else _CIRCLE.validate_json(state)


def load_for(connection: Connection, circle: str, person: str) -> Circle:
    """To whoever is no member, a circle is like one that doesn't exist."""
    if (found := find(connection, circle)) is None or person not in found.persons():
        raise Refusal(Outside.NOT_IN_CIRCLE)
    return found


def by_code(connection: Connection, code: str) -> Circle:
    if (state := connection.scalar(select(circles.c.state).where(circles.c.code == code))) is None:
        raise Refusal(Outside.CIRCLE_NOT_FOUND)
    return _CIRCLE.validate_json(state)


def lock(connection: Connection, circle: str) -> Circle | None:
    """The new version also tells other processes to look again."""
    connection.execute(circles.update().where(circles.c.id == circle).values(version=circles.c.version + 1))
    return find(connection, circle)


def create(connection: Connection, circle: Circle) -> None:
    connection.execute(circles.insert().values(id=circle.id, version=1, **_columns(circle)))
    _keep_persons(connection, circle.id, set(), set(circle.persons()))


def save(connection: Connection, before: Circle, circle: Circle) -> None:
    """A circle that has nobody left but televisions is deleted, with its results."""
    this = circles.c.id == circle.id
    if all(member.screen for member in circle.current()):
        connection.execute(circles.delete().where(this))
    elif circle is not before:
        standings.follow_circle(connection, before, circle)
        connection.execute(circles.update().where(this).values(_columns(circle)))
        _keep_persons(connection, circle.id, set(before.persons()), set(circle.persons()))


def _columns(circle: Circle) -> dict[str, str]:
    return {"code": circle.code, "name": circle.name, "state": _CIRCLE.dump_json(circle).decode()}


def _keep_persons(connection: Connection, circle: str, were: set[str], are: set[str]) -> None:
    if gone := sorted(were - are):
        connection.execute(circle_persons.delete().filter_by(circle=circle).where(circle_persons.c.person.in_(gone)))
    if new := sorted(are - were):
        connection.execute(circle_persons.insert(), [{"circle": circle, "person": person} for person in new])


def change_all(connection: Connection, person: str, change: Callable[[Circle], Circle]) -> None:
    """Each circle of a person who is locked."""
    for each in sorted(ids_of(connection, person)):
        if (circle := lock(connection, each)) and person in circle.persons():
            save(connection, circle, change(circle))


def all_ids(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(circles.c.id).order_by(circles.c.name)).all()


def ids_of(connection: Connection, person: str) -> Sequence[str]:
    return connection.scalars(select(circle_persons.c.circle).filter_by(person=person)).all()


def require_space_for(connection: Connection, person: str, circle: str) -> None:
    if len({*ids_of(connection, person), circle}) > MOST_CIRCLES:
        raise Refusal(Obstacle.TOO_MANY_CIRCLES, count=MOST_CIRCLES)


def rows_of(connection: Connection, person: str) -> list[CircleRow]:
    found = connection.execute(_THEIRS, {"person": person}).all()
    inviters = {row.circle: row.inviter for row in connection.execute(_INVITED, {"person": person})} if found else {}
    return [{"id": row.id, "code": row.code, "name": row.name, "invited_by": inviters.get(row.id)} for row in found]


def is_taken(connection: Connection, code: str) -> bool:
    """A code for a circle or for one of its tables is new to both."""
    users = union_all(*(select(table.c.code).where(table.c.code == code) for table in (rooms, circles)))
    return bool(connection.scalar(select(func.count()).select_from(users.subquery())))


def find_receipt(connection: Connection, circle: str, key: str) -> tuple[str, str | None] | None:
    """The command's digest, and the room that it opened."""
    query = select(circle_commands.c.digest, circle_commands.c.room).filter_by(circle=circle, key=key)
    row = connection.execute(query).first()
    return None if row is None else (row.digest, row.room)


def keep_receipt(connection: Connection, circle: str, key: str, digest: str, room: str | None) -> None:
    connection.execute(circle_commands.insert().values(circle=circle, key=key, digest=digest, room=room))
