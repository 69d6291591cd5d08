"""A room's line in its people's lists. It is written with the room's changes, so a list never loads a room."""

import orjson
from sqlalchemy import ColumnElement, Connection, and_, case, or_, select

from qwirkle.identity.logic.model import HELD, OPEN
from qwirkle.identity.storage.tables import memberships
from qwirkle.rooms.logic.events import Events, Said
from qwirkle.rooms.logic.news import NewsKind, news_of_the_last_game
from qwirkle.rooms.logic.seen import NOTHING_SEEN, Seen, advanced, texts_read
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.storage.formats import to_text
from qwirkle.rooms.storage.tables import rooms

LISTED = memberships.join(rooms, and_(memberships.c.place == rooms.c.code, memberships.c.state.in_(OPEN)))
SHELVES = {
    "open": (memberships.c.away == 0, memberships.c.finished == 0),
    "finished": (memberships.c.away == 0, memberships.c.finished == 1),
    "away": (memberships.c.away == 1,),
}


def waiting_for(connection: Connection, person: str) -> list[str]:
    """The codes of the rooms in which it is their turn, or their answer is missing."""
    theirs = select(rooms.c.code, rooms.c.card, memberships.c.member).select_from(LISTED)
    rows = connection.execute(theirs.where(memberships.c.person == person, *SHELVES["open"]))
    return [code for code, card, member in rows if member in orjson.loads(card)["waits_for"]]


def new_line(room: Room, now: float) -> dict[str, object]:
    return {"away": 0, "read": room.texts, "news": None, **_standing(room, now)}


def keep_listed(connection: Connection, before: Room, room: Room, events: Events, now: float) -> None:
    """An ordinary move needs none of this."""
    if room.phase != before.phase:
        held = memberships.update().filter_by(place=room.code).where(memberships.c.state.in_(HELD))
        for member, news in news_of_the_last_game(before, room.version).items() if before.phase == "finished" else ():
            connection.execute(held.filter_by(member=member).where(_news_is("ended")).values(news=to_text(news)))
        unseen_result = case((_news_is("last_won") | _news_is("last_ended"), memberships.c.news))
        back = {} if room.phase == "finished" else {"away": 0, "news": unseen_result}
        connection.execute(held.values(**_standing(room, now), **back))
    if room.texts != before.texts:
        writers = [event.member for event in events if isinstance(event, Said) and event.kind == "text"]
        theirs = memberships.update().filter_by(place=room.code).where(memberships.c.member.in_(writers))
        connection.execute(theirs.values(read=room.texts))


def _news_is(kind: NewsKind) -> ColumnElement[bool]:
    return memberships.c.news.contains(f'"kind":"{kind}"', autoescape=True)


def _standing(room: Room, now: float) -> dict[str, object]:
    finished = room.phase == "finished"
    return {"finished": int(finished), "since": room.turn.since if finished else now}


def seen_by(connection: Connection, code: str, person: str) -> Seen:
    stored = connection.scalar(select(memberships.c.seen).filter_by(place=code, person=person))
    return orjson.loads(stored) if stored else NOTHING_SEEN


def share_seen(connection: Connection, room: Room, member: int, person: str) -> None:
    """Whoever comes into a seat on a new device is not told again what it has been told."""
    for holder in connection.scalars(select(memberships.c.person).filter_by(place=room.code, member=member)).all():
        note_seen(connection, room, person, seen_by(connection, room.code, holder), version=0)


def note_seen(connection: Connection, room: Room, person: str, claimed: Seen, version: int) -> bool:
    """They have looked at the room as it was at that version. True if that takes them further than they were."""
    this = {"place": room.code, "person": person}
    if (row := connection.execute(select(*memberships.c["seen", "read", "news"]).filter_by(**this)).first()) is None:
        return False
    former: Seen = orjson.loads(row.seen) if row.seen else NOTHING_SEEN
    seen = advanced(former, claimed, room)
    values: dict[str, object] = {"seen": to_text(seen)}
    if (texts := texts_read(seen, room)) > row.read:
        values["read"] = texts
    if row.news and orjson.loads(row.news)["version"] <= version:  # Unless a move has just brought newer.
        connection.execute(memberships.update().filter_by(**this, news=row.news).values(news=None))
    connection.execute(memberships.update().filter_by(**this).values(values))
    return seen != former


def old_cards(connection: Connection, now: float) -> list[tuple[str, float]]:
    """Each room whose card has no board, with the time of its last change. The latest come first."""
    old = select(rooms.c.code, rooms.c.changed_at).where(rooms.c.card.not_like('%"board":%'))
    old = old.where(or_(rooms.c.due_at.is_(None), rooms.c.due_at > now))  # The timers are about to write the others.
    return [(code, changed_at) for code, changed_at in connection.execute(old.order_by(rooms.c.changed_at.desc()))]
