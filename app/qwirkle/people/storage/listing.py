"""Each person's rooms. The rows are written in a change's own transaction, so a list never loads a room."""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Executable, Row, Update, bindparam, func, select, tuple_

from qwirkle.core.tables import person_rooms, persons, rooms
from qwirkle.people.logic.listing import Place, by_urgency, card_of, finished_at, places, row_of
from qwirkle.people.logic.schema import GameRow, GameRows, Shelf
from qwirkle.rooms.logic.events import Events, PersonsJoined, Said
from qwirkle.rooms.logic.state import DAY, Room
from qwirkle.rooms.storage.formats import to_text

GAMES_A_PAGE = 20
LIVE_AFTER_THE_END = 7 * DAY

_PERSONS_A_QUERY = 500
_listed = person_rooms.c
_WITH_ROOMS = person_rooms.join(rooms)
_ROWS = select(person_rooms, rooms.c.card).select_from(_WITH_ROOMS).where(_listed.person == bindparam("person"))
_SHELVES = {
    "open": (_listed.away == 0, _listed.finished == 0),
    "finished": (_listed.away == 0, _listed.finished == 1),
    "away": (_listed.away == 1,),
}
_OPEN = _ROWS.where(*_SHELVES["open"])

Cursor = tuple[float, str]


def card_text(room: Room, now: float) -> str | None:
    return to_text(card_of(room, now)) if room.persons() else None


def keep_listed(connection: Connection, before: Room, room: Room, events: Events, now: float) -> None:
    """An ordinary move needs none of this."""
    if room.tokens is not before.tokens or room.lent is not before.lent:
        _keep_places(connection, before, room, events, now)
    if room.phase != before.phase and room.persons():
        back = {} if room.phase == "finished" else {"away": 0}
        connection.execute(_update_in(room).values(**_standing(room, now), **back))
    if room.texts != before.texts and room.persons():
        writers = [event.member for event in events if isinstance(event, Said) and event.kind == "text"]
        connection.execute(_update_in(room).where(_listed.member.in_(writers)).values(read=room.texts))


def _update_in(room: Room) -> Update:
    return person_rooms.update().where(_listed.room == room.code)


def _keep_places(connection: Connection, before: Room, room: Room, events: Events, now: float) -> None:
    were, are = places(before), places(room)
    for event in events:
        if isinstance(event, PersonsJoined) and event.into not in were:
            connection.execute(person_rooms.update().where(*_row(event.person, room.code)).values(person=event.into))
            were[event.into] = were.pop(event.person)
    for person in were.keys() - are.keys():
        connection.execute(person_rooms.delete().where(*_row(person, room.code)))
    for person, place in are.items():
        values = {"member": place.member, "borrowed": int(place.borrowed)}
        if person not in were:
            fresh = {"room": room.code, "person": person, "away": 0, "read": room.texts, **_standing(room, now)}
            connection.execute(person_rooms.insert(), values | fresh)
        elif place != were[person]:
            connection.execute(person_rooms.update().where(*_row(person, room.code)).values(values))


def _standing(room: Room, now: float) -> dict[str, Any]:
    return {"finished": int(room.phase == "finished"), "since": finished_at(room) or now}


def _row(person: str, code: str) -> tuple[ColumnElement[bool], ...]:
    return _listed.person == person, _listed.room == code


def open_games(connection: Connection, person: str) -> list[GameRow]:
    return by_urgency([_game_row(row) for row in connection.execute(_OPEN, {"person": person})])


def shelved_games(connection: Connection, person: str, shelf: Shelf, after: Cursor | None = None) -> GameRows:
    query = _ROWS.where(*_SHELVES[shelf]).order_by(_listed.since.desc(), _listed.room.desc()).limit(GAMES_A_PAGE + 1)
    if after:
        query = query.where(tuple_(_listed.since, _listed.room) < after)
    rows = connection.execute(query, {"person": person}).all()
    page = rows[:GAMES_A_PAGE]
    more = f"{page[-1].since!r}_{page[-1].room}" if len(rows) > GAMES_A_PAGE else None
    return {"games": [_game_row(row) for row in page], "more": more}


def _game_row(row: Row[Any]) -> GameRow:
    return row_of(row.room, orjson.loads(row.card), Place(row.member, bool(row.borrowed)), row.read)


def mark(connection: Connection, person: str, code: str, away: bool | None, read: bool) -> bool:
    """False if it is none of their rooms."""
    card = connection.scalar(select(rooms.c.card).select_from(_WITH_ROOMS).where(*_row(person, code)))
    if card is None:
        return False
    if away is not None:
        connection.execute(person_rooms.update().where(*_row(person, code)).values(away=int(away)))
    if read:
        texts = orjson.loads(card)["texts"]
        connection.execute(person_rooms.update().where(*_row(person, code), _listed.read < texts).values(read=texts))
    return True


def rooms_of(connection: Connection, person: str, only_open: bool = False) -> list[str]:
    """Those that can't wait come first."""
    query = select(_listed.room).where(_listed.person == person).order_by(_listed.finished, _listed.since.desc())
    return list(connection.scalars(query.where(_listed.finished == 0) if only_open else query))


def has_rooms(connection: Connection, person: str) -> bool:
    return connection.scalar(select(_listed.room).where(_listed.person == person).limit(1)) is not None


def play_each_other(connection: Connection, person: str, other: str) -> bool:
    def seats(whose: str) -> dict[str, list[int]]:
        rows = map(_game_row, connection.execute(_ROWS.where(_listed.finished == 0), {"person": whose}))
        return {row["code"]: row["yours"] for row in rows if row["phase"] == "playing" and row["yours"]}

    theirs = seats(other)
    return any(theirs.get(code, yours) != yours for code, yours in seats(person).items())


def stamps(connection: Connection, people: Sequence[str], now: float) -> dict[str, list[int]]:
    """For each person, numbers that change when their home does. Chat in a game that ended long ago is left out."""
    found: dict[str, list[int]] = {}
    for start in range(0, len(people), _PERSONS_A_QUERY):
        some = people[start : start + _PERSONS_A_QUERY]
        sums = select(_listed.person, func.count(), func.sum(rooms.c.version)).select_from(_WITH_ROOMS)
        sums = sums.where(_listed.person.in_(some)).group_by(_listed.person)
        queries: list[Executable] = [
            select(persons.c.id, persons.c.version).where(persons.c.id.in_(some)),
            sums.where(*_SHELVES["open"]),
            sums.where(*_SHELVES["finished"], _listed.since > now - LIVE_AFTER_THE_END),
        ]
        for query in queries:
            for person, *numbers in connection.execute(query):
                found.setdefault(person, []).extend(numbers)
    return found
