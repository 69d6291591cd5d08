"""Each person's list of games, from the rooms' cards. It loads no room."""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, Executable, Row, bindparam, func, select, tuple_

from qwirkle.core.logic.times import DAY
from qwirkle.identity.logic.model import OPEN
from qwirkle.identity.storage.tables import memberships, persons
from qwirkle.people.logic.schema import GameRow, GameRows, Shelf
from qwirkle.rooms.logic.card import Card
from qwirkle.rooms.logic.faces import with_looks
from qwirkle.rooms.storage.listing import LISTED, SHELVES
from qwirkle.rooms.storage.tables import rooms

GAMES_A_PAGE = 20
LIVE_AFTER_THE_END = 7 * DAY

_listed = memberships.c
_ROWS = select(memberships, rooms.c.card).select_from(LISTED).where(_listed.person == bindparam("person"))
_OPEN = _ROWS.where(*SHELVES["open"])

Cursor = tuple[float, str]


def open_games(connection: Connection, person: str) -> list[GameRow]:
    rows = map(_game_row, connection.execute(_OPEN, {"person": person}))
    return sorted(rows, key=lambda row: (not row["waiting"], -row["at"], row["code"]))


def shelved_games(connection: Connection, person: str, shelf: Shelf, after: Cursor | None = None) -> GameRows:
    query = _ROWS.where(*SHELVES[shelf]).order_by(_listed.since.desc(), _listed.place.desc()).limit(GAMES_A_PAGE + 1)
    if after:
        query = query.where(tuple_(_listed.since, _listed.place) < after)
    rows = connection.execute(query, {"person": person}).all()
    page = rows[:GAMES_A_PAGE]
    more = f"{page[-1].since!r}_{page[-1].place}" if len(rows) > GAMES_A_PAGE else None
    return {"games": [_game_row(row) for row in page], "more": more}


def _game_row(row: Row[Any]) -> GameRow:
    card: Card = orjson.loads(row.card)
    return {
        "code": row.place,
        "variant": card["variant"],
        "phase": card["phase"],
        "pace": card["pace"],
        "put_off": card["put_off"],
        "seats": with_looks(card["seats"]),
        "yours": [seat for seat, member in enumerate(card["played_by"]) if member == row.member],
        "turn": card["turn"],
        "waiting": row.member in card["waits_for"],
        "winners": card["winners"],
        "at": card["at"],
        "unread": card["texts"] - row.read,
        "borrowed": row.state == "borrowed",
    }


def mark(connection: Connection, person: str, code: str, away: bool | None, read: bool) -> bool:
    """False if it is none of their rooms."""
    if (row := connection.execute(_ROWS.where(_listed.place == code), {"person": person}).first()) is None:
        return False
    this = memberships.update().filter_by(person=person, place=code)
    if away is not None:
        connection.execute(this.values(away=int(away)))
    if read:
        texts = orjson.loads(row.card)["texts"]
        connection.execute(this.where(_listed.read < texts).values(read=texts))
    return True


def has_games(connection: Connection, person: str, but_for: str | None = None) -> bool:
    """In any room or circle but that one."""
    theirs = select(_listed.place).filter_by(person=person).where(_listed.state.in_(OPEN), _listed.place != but_for)
    return connection.scalar(theirs.limit(1)) is not None


def stamps(connection: Connection, people: Sequence[str], now: float) -> dict[str, list[int]]:
    """For each person, numbers that change when their home does. Chat in a game that ended long ago is left out."""
    sums = select(_listed.person, func.count(), func.sum(rooms.c.version)).select_from(LISTED)
    sums = sums.where(_listed.person.in_(people)).group_by(_listed.person)
    queries: list[Executable] = [
        select(persons.c.id, persons.c.version).where(persons.c.id.in_(people)),
        sums.where(*SHELVES["open"]),
        sums.where(*SHELVES["finished"], _listed.since > now - LIVE_AFTER_THE_END),
    ]
    found: dict[str, list[int]] = {}
    for query in queries:
        for person, *numbers in connection.execute(query):
            found.setdefault(person, []).extend(numbers)
    return found
