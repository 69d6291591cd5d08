"""What a circle's page is made from. It loads no room."""

from collections.abc import Sequence

import orjson
from sqlalchemy import BindParameter, Connection, Executable, bindparam, func, or_, select

from qwirkle.circles.logic.scene import MISSED_FOR, Latecomer, OpenTable, Scene
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.storage.circles import JOINED
from qwirkle.circles.storage.tables import circle_invitations, circle_rooms, circles
from qwirkle.core.logic.times import ONLINE, Presence
from qwirkle.core.storage.places import last_seen
from qwirkle.core.storage.tables import places, presence
from qwirkle.identity.logic.model import OPEN
from qwirkle.identity.storage import persons
from qwirkle.identity.storage.tables import memberships
from qwirkle.rooms.storage.tables import rooms
from qwirkle.rules.state import MAX_SEATS

TABLES_SHOWN = 60
# Someone on their way between the circle's page and a table is still here.
LINGER_SECONDS = 4

_OPEN = select(circle_rooms.c.room).filter_by(circle=bindparam("circle"), finished=0).join(rooms)
_OPEN = _OPEN.order_by(rooms.c.changed_at.desc()).limit(TABLES_SHOWN)
_CODES: BindParameter[list[str]] = bindparam("codes", expanding=True)
_CARDS = select(rooms.c.code, rooms.c.card).where(rooms.c.code.in_(_CODES), rooms.c.card.is_not(None))
_HOLDERS = select(*memberships.c["place", "person", "member"]).where(memberships.c.state.in_(OPEN))
_HOLDERS = _HOLDERS.where(memberships.c.place.in_(_CODES))
_IN_ROOM = select(memberships.c.state.in_(OPEN)).filter_by(place=bindparam("room"), person=bindparam("person"))
_INVITED = select(*circle_invitations.c["room", "person", "inviter"]).where(circle_invitations.c.room.in_(_CODES))


def scene(connection: Connection, circle: Circle, now: float) -> Scene:
    codes = list(dict.fromkeys([*circle.night.tables, *connection.scalars(_OPEN, {"circle": circle.id})]))
    cards = {row.code: row.card for row in connection.execute(_CARDS, {"codes": codes})}
    seen = last_seen(connection, [circle.id, *cards])
    tables = {
        code: OpenTable(
            code, orjson.loads(cards[code]), {}, {each for each, at in seen[code].items() if at == ONLINE}, {}
        )
        for code in codes
        if code in cards
    }
    for code, person, member in connection.execute(_HOLDERS, {"codes": list(tables)}):
        tables[code].places[person] = member
    for code, person, inviter in connection.execute(_INVITED, {"codes": list(tables)}):
        tables[code].invitations[person] = inviter
    lately = {member for member, at in seen[circle.id].items() if at > now - LINGER_SECONDS}
    visitors = [person for person, held in circle.holders.items() if held.is_open and held.member in lately]
    first = tables.get(circle.first_room or "")
    awaited = _awaited(connection, circle, first, seen[first.code], now) if first else []
    latecomers = _latecomers(connection, circle, now)
    return Scene(circle, list(tables.values()), visitors, seen[circle.id], latecomers, awaited)


def _awaited(connection: Connection, circle: Circle, first: OpenTable, seen: Presence, now: float) -> list[str]:
    """Those with a seat in the circle's first lobby, and those who waited for one, unless they are long gone."""
    card, inside = first.card, circle.persons()
    if circle.games or circle.rounds or card["phase"] != "lobby" or len(card["seats"]) < MAX_SEATS:
        return []
    names = []
    for person, member in sorted(first.places.items(), key=lambda each: each[1]):
        if member in circle.first_players and person not in inside and seen.get(member, card["at"]) > now - MISSED_FOR:
            seats = zip(card["seats"], card["played_by"], strict=True)
            names += [seat["name"] for seat, by in seats if by == member] or [persons.name_of(connection, person)]
    came = {each.name for each in circle.current()}  # Perhaps by the link, in another browser.
    return [name for name in dict.fromkeys(names) if name and name not in came]


def _latecomers(connection: Connection, circle: Circle, now: float) -> list[Latecomer]:
    """Those who have had no answer, and are still in the room from which they asked."""
    return [
        Latecomer(knock, persons.name_of(connection, knock.person), persons.look(connection, knock.person))
        for knock in circle.knocks
        if not circle.locked
        and not knock.refused
        and knock.stands(now)
        and knock.person not in circle.persons()
        and connection.scalar(_IN_ROOM, {"room": knock.room, "person": knock.person})
    ]


def stamps(connection: Connection, followed: Sequence[str], now: float) -> dict[str, list[object]]:
    """For each of these circles, and each of these persons who is in any, what changes when their page does."""
    tables = select(
        circle_rooms.c.circle, func.count(), func.sum(rooms.c.version + places.c.attendance + places.c.roster)
    )
    tables = tables.join_from(circle_rooms, rooms).join(places, places.c.id == rooms.c.code)
    theirs = select(memberships.c.person, func.count(), func.sum(circles.c.version)).select_from(JOINED)
    lately = or_(presence.c.left_at.is_(None), presence.c.left_at > now - LINGER_SECONDS)
    own = select(circles.c.id, circles.c.version, places.c.roster).join(places, places.c.id == circles.c.id)
    queries: list[Executable] = [
        own.where(circles.c.id.in_(followed)),
        tables.where(circle_rooms.c.circle.in_(followed), circle_rooms.c.finished == 0).group_by(circle_rooms.c.circle),
        select(*presence.c["place", "member"])
        .where(presence.c.place.in_(followed), lately)
        .order_by(presence.c.member),
        theirs.where(memberships.c.person.in_(followed)).group_by(memberships.c.person),
    ]
    found: dict[str, list[object]] = {}
    for query in queries:
        for key, *marks in connection.execute(query):
            found.setdefault(key, []).extend(marks)
    return found
