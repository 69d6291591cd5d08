"""A circle's rooms: their results, who is invited to them, and who is kept out."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from qwirkle.circles.logic.refusals import Denied
from qwirkle.circles.logic.results import record
from qwirkle.circles.logic.state import NIGHT_LAPSES_AFTER
from qwirkle.circles.storage import circles, standings
from qwirkle.circles.storage.tables import circle_invitations, circle_rooms
from qwirkle.identity.logic.model import HELD
from qwirkle.identity.storage import memberships
from qwirkle.identity.storage.tables import memberships as membership_rows
from qwirkle.push.storage import pushes
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.storage.appending import Change
from qwirkle.rooms.storage.tables import rooms
from qwirkle.rules.refusal import Refusal


def follow_changes(connection: Connection, batch: Sequence[Change]) -> None:
    """In the transaction of changes to rooms. An ordinary move needs none of this."""
    for change in batch:
        if change.after.circle:
            _follow(connection, change, change.after.circle)


def _follow(connection: Connection, change: Change, circle_id: str) -> None:
    before, room = change.before, change.after
    is_new, finished = before.circle != circle_id, int(room.phase == "finished")
    invitations = circle_invitations.delete().filter_by(room=room.code)
    if room.next_member != before.next_member and not is_new:
        connection.execute(invitations.where(circle_invitations.c.person.in_(change.roster.holders)))
    if not (is_new or room.phase != before.phase) or (circle := circles.lock(connection, circle_id)) is None:
        return
    if is_new:
        connection.execute(circle_rooms.insert().values(room=room.code, circle=circle.id, finished=finished))
        return  # A game that is over already would count for the maker alone.
    connection.execute(circle_rooms.update().filter_by(room=room.code).values(finished=finished))
    connection.execute(invitations)
    if finished and (recorded := record(circle, room, change.roster)):
        after, result = recorded
        circles.save_state(connection, circle, after)
        standings.add_result(connection, after, room.code, result)
        standings.count_result(connection, after, result)


def invite(connection: Connection, code: str, inviter: str, persons: Sequence[str], now: float) -> None:
    if rows := [{"room": code, "person": person, "inviter": inviter, "at": now} for person in persons]:
        connection.execute(circle_invitations.insert(), rows)
        pushes.invite(connection, code, persons, now)


def decline(connection: Connection, code: str, person: str) -> None:
    connection.execute(circle_invitations.delete().filter_by(room=code, person=person))


def forget_stale_invitations(connection: Connection, now: float) -> None:
    """One to play right now doesn't outlast the evening."""
    live = select(rooms.c.code).where(rooms.c.code == circle_invitations.c.room, rooms.c.card.contains('"pace":"now"'))
    is_old = circle_invitations.c.at < now - NIGHT_LAPSES_AFTER
    connection.execute(circle_invitations.delete().where(is_old, live.exists()))


def uninvite(connection: Connection, circle: str, person: str) -> None:
    tables = select(circle_rooms.c.room).filter_by(circle=circle)
    connection.execute(
        circle_invitations.delete().filter_by(person=person).where(circle_invitations.c.room.in_(tables))
    )


def shut_out(connection: Connection, circle: str, person: str) -> None:
    """They know the codes of its tables, so from now on those take members only."""
    tables = select(circle_rooms.c.room).filter_by(circle=circle)
    connection.execute(circle_rooms.update().filter_by(circle=circle).values(members_only=1))
    uninvite(connection, circle, person)
    pushes.cancel(connection, person, tables)


def held_by(connection: Connection, circle: str, person: str) -> Sequence[str]:
    tables = select(circle_rooms.c.room).filter_by(circle=circle)
    theirs = select(membership_rows.c.place).filter_by(person=person).where(membership_rows.c.state.in_(HELD))
    return connection.scalars(theirs.where(membership_rows.c.place.in_(tables)).order_by(membership_rows.c.place)).all()


def require_welcome(connection: Connection, room: Room, person: str | None) -> None:
    """At the door of any room."""
    if room.circle is None:
        return
    held = memberships.find(connection, room.circle, person) if person else None
    if held and held.state == "removed":
        raise Refusal(Denied.REMOVED_FROM_CIRCLE, by=held.by)
    if not (held and held.is_open) and takes_only_members(connection, room.code):
        raise Refusal(Denied.MEMBERS_ONLY)


def circle_of(connection: Connection, code: str) -> str | None:
    circle: str | None = connection.scalar(select(circle_rooms.c.circle).filter_by(room=code))
    return circle


def takes_only_members(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(circle_rooms.c.members_only).filter_by(room=code)))
