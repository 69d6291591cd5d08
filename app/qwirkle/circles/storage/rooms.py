"""A circle's rooms, who is invited to them or has to leave them, and who has the circle's page open."""

from collections.abc import Collection, Sequence

import orjson
from sqlalchemy import BindParameter, Connection, Executable, bindparam, func, select

from qwirkle.circles.logic.results import record
from qwirkle.circles.logic.standings import night_period
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.logic.view import OpenTable, Scene
from qwirkle.circles.storage import circles, standings
from qwirkle.core.tables import (
    circle_evictions,
    circle_invitations,
    circle_persons,
    circle_rooms,
    circle_visits,
    person_rooms,
    presence,
    processes,
    rooms,
)
from qwirkle.core.tables import circles as circle_rows
from qwirkle.push import storage as pushes
from qwirkle.rooms.logic.state import Room

TABLES_SHOWN = 60

Visit = tuple[str, str]
"""A circle and a person."""

_LIVING = circle_visits.c.process.in_(select(processes.c.id).filter_by(stopped=0))
_VISITORS = select(circle_visits.c.person).filter_by(circle=bindparam("circle")).where(_LIVING)
_OPEN = select(circle_rooms.c.room).filter_by(circle=bindparam("circle"), finished=0).join(rooms)
_OPEN = _OPEN.order_by(rooms.c.changed_at.desc()).limit(TABLES_SHOWN)
_CODES: BindParameter[list[str]] = bindparam("codes", expanding=True)
_CARDS = select(rooms.c.code, rooms.c.card).where(rooms.c.code.in_(_CODES), rooms.c.card.is_not(None))
_PLACES = select(*person_rooms.c["room", "person", "member"]).where(person_rooms.c.room.in_(_CODES))
_ONLINE = select(*presence.c["room", "device"]).filter_by(left_at=None).where(presence.c.room.in_(_CODES))
_INVITED = select(*circle_invitations.c["room", "person", "inviter"]).where(circle_invitations.c.room.in_(_CODES))


def follow_room(connection: Connection, before: Room, room: Room) -> None:
    """In the transaction of a change to one of a circle's rooms. An ordinary move needs none of this."""
    assert room.circle
    is_new, finished = before.circle != room.circle, int(room.phase == "finished")
    if room.tokens is not before.tokens and not is_new:
        arrived = circle_invitations.c.person.in_(sorted(room.persons()))
        connection.execute(circle_invitations.delete().filter_by(room=room.code).where(arrived))
    if not (is_new or room.phase != before.phase) or (circle := circles.lock(connection, room.circle)) is None:
        return
    if is_new:
        connection.execute(circle_rooms.insert().values(room=room.code, circle=circle.id, finished=finished))
        return  # A game that is over already would count for the maker alone.
    connection.execute(circle_rooms.update().filter_by(room=room.code).values(finished=finished))
    connection.execute(circle_invitations.delete().filter_by(room=room.code))
    if finished and (recorded := record(circle, room)):
        after, result = recorded
        circles.save(connection, circle, after)
        standings.add_result(connection, after, room.code, result)
        standings.count_result(connection, after, result)


def invite(connection: Connection, code: str, inviter: str, persons: Sequence[str], now: float) -> None:
    if rows := [{"room": code, "person": person, "inviter": inviter, "at": now} for person in persons]:
        connection.execute(circle_invitations.insert(), rows)
        pushes.invite(connection, code, persons, now)


def decline(connection: Connection, code: str, person: str) -> None:
    connection.execute(circle_invitations.delete().filter_by(room=code, person=person))


def evict(connection: Connection, circle: str, person: str) -> None:
    """Their rooms follow one by one, each by its own write path. Until then these rows say what is left to do."""
    gathered = select(circle_rooms.c.room).filter_by(circle=circle)
    for table in circle_invitations, circle_evictions:
        connection.execute(table.delete().filter_by(person=person).where(table.c.room.in_(gathered)))
    theirs = select(*person_rooms.c["room", "person", "finished"]).filter_by(person=person)
    theirs = theirs.where(person_rooms.c.room.in_(gathered))
    connection.execute(circle_evictions.insert().from_select(["room", "person", "finished"], theirs))


def evictions(connection: Connection) -> Sequence[tuple[str, str]]:
    """Each a room and a person. Games under way come first."""
    query = select(circle_evictions.c.room, circle_evictions.c.person).order_by(circle_evictions.c.finished)
    return [(code, person) for code, person in connection.execute(query)]


def note_evicted(connection: Connection, code: str, person: str) -> None:
    connection.execute(circle_evictions.delete().filter_by(room=code, person=person))


def note_visits(connection: Connection, process: str, visits: Collection[Visit]) -> None:
    """All of this process's. Those of processes that have died go with its former ones."""
    connection.execute(circle_visits.delete().where((circle_visits.c.process == process) | ~_LIVING))
    if rows := [{"circle": circle, "person": person, "process": process} for circle, person in visits]:
        connection.execute(circle_visits.insert(), rows)


def scene(connection: Connection, circle: Circle) -> Scene:
    this = {"circle": circle.id}
    codes = list(dict.fromkeys([*circle.night.tables, *connection.scalars(_OPEN, this)]))
    cards = {row.code: row.card for row in connection.execute(_CARDS, {"codes": codes})}
    tables = {code: OpenTable(code, orjson.loads(cards[code]), {}, set(), {}) for code in codes if code in cards}
    shown = {"codes": list(tables)}
    for code, person, member in connection.execute(_PLACES, shown):
        tables[code].places[person] = member
    for code, member in connection.execute(_ONLINE, shown):
        tables[code].online.add(member)
    for code, person, inviter in connection.execute(_INVITED, shown):
        tables[code].invitations[person] = inviter
    tonight = standings.lines(connection, circle.id, night_period(circle.night.number))
    return Scene(circle, list(tables.values()), connection.scalars(_VISITORS, this).all(), tonight)


def stamps(connection: Connection, followed: Sequence[str]) -> dict[str, list[object]]:
    """For each of these circles, and each of these persons who is in any, what changes when their page does."""
    circle, membership = circle_rows.c, circle_persons.c
    tables = select(circle_rooms.c.circle, func.count(), func.sum(rooms.c.version + rooms.c.attendance)).join(rooms)
    theirs = select(membership.person, func.count(), func.sum(circle.version)).join(circle_rows)
    visits = select(*circle_visits.c["circle", "person"]).where(_LIVING).order_by(circle_visits.c.person)
    queries: list[Executable] = [
        select(circle.id, circle.version).where(circle.id.in_(followed)),
        tables.where(circle_rooms.c.circle.in_(followed), circle_rooms.c.finished == 0).group_by(circle_rooms.c.circle),
        visits.where(circle_visits.c.circle.in_(followed)),
        theirs.where(membership.person.in_(followed)).group_by(membership.person),
    ]
    found: dict[str, list[object]] = {}
    for query in queries:
        for key, *marks in connection.execute(query):
            found.setdefault(key, []).extend(marks)
    return found
