"""Each person's list of games, from the rooms' cards. It loads no room."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import orjson
from sqlalchemy import Connection, Executable, Row, and_, bindparam, func, select, tuple_

from qwirkle.circles.storage.circles import rows_of
from qwirkle.core.logic.times import DAY, Outages
from qwirkle.core.storage.tables import places
from qwirkle.identity.logic.model import OPEN
from qwirkle.identity.storage.tables import memberships, persons
from qwirkle.people.logic.agenda import agenda
from qwirkle.people.logic.schema import GameRow, GameRows, Matter, Shelf
from qwirkle.rooms.logic.card import Card
from qwirkle.rooms.logic.clock import deadline_of
from qwirkle.rooms.logic.faces import with_looks
from qwirkle.rooms.logic.state import Turn, empty_room
from qwirkle.rooms.storage.formats import to_text
from qwirkle.rooms.storage.listing import LISTED, SHELVES, seen_by
from qwirkle.rooms.storage.tables import rooms

GAMES_A_PAGE = 20
LIVE_AFTER_THE_END = 7 * DAY

_listed = memberships.c
_ROWS = select(memberships, rooms.c.card).select_from(LISTED).where(_listed.person == bindparam("person"))
_OPEN = _ROWS.where(*SHELVES["open"])
_REMOVED = and_(_listed.state.in_(("removed", "replaced")), _listed.away == 0)

Cursor = tuple[float, str]


def agenda_of(connection: Connection, person: str) -> list[Matter]:
    games = [*open_games(connection, person), *shelved_games(connection, person, "finished")["games"]]
    return agenda(games, rows_of(connection, person), removals(connection, person))


def places_on_agenda(connection: Connection, person: str) -> list[str]:
    return [matter["place"] for matter in agenda_of(connection, person)]


def open_games(connection: Connection, person: str, outages: Outages = ()) -> list[GameRow]:
    rows = []
    for row in connection.execute(_OPEN, {"person": person}).all():
        card: Card = orjson.loads(row.card)
        game = _game_row(row, card, outages)
        if (circle := card.get("gave_way_to")) and _is_in(connection, person, circle):
            game.update({"gave_way": True, "waiting": False, "call": None, "news": None})
        rows.append(game)
    return sorted(rows, key=lambda row: (not row["waiting"], -row["at"], row["code"]))


def _is_in(connection: Connection, person: str, place: str) -> bool:
    return connection.scalar(select(_listed.state).filter_by(person=person, place=place)) in OPEN


def shelved_games(connection: Connection, person: str, shelf: Shelf, after: Cursor | None = None) -> GameRows:
    query = _ROWS.where(*SHELVES[shelf]).order_by(_listed.since.desc(), _listed.place.desc()).limit(GAMES_A_PAGE + 1)
    if after:
        query = query.where(tuple_(_listed.since, _listed.place) < after)
    rows = connection.execute(query, {"person": person}).all()
    page = rows[:GAMES_A_PAGE]
    more = f"{page[-1].since!r}_{page[-1].place}" if len(rows) > GAMES_A_PAGE else None
    return {"games": [_game_row(row, orjson.loads(row.card)) for row in page], "more": more}


def count_put_away(connection: Connection, person: str) -> int:
    theirs = select(func.count()).select_from(LISTED).where(_listed.person == person, *SHELVES["away"])
    return connection.scalar(theirs) or 0


def _game_row(row: Row[Any], card: Card, outages: Outages = ()) -> GameRow:
    news = orjson.loads(row.news) if row.news else None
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
        "call": _call(row, card),
        "news": {"kind": news["kind"], "place": row.place, "by": news["by"]} if news else None,
        "deadline": _deadline(card, outages),
        "practice": card.get("practice", False),
        "gave_way": False,
        "board": card.get("board", ""),
        "winners": card["winners"],
        "at": card["at"],
        "unread": card["texts"] - row.read,
        "borrowed": row.state == "borrowed",
    }


def _call(row: Row[Any], card: Card) -> Matter | None:
    """A question comes before a turn, which its answer may undo."""
    for member, question, asker in card.get("asks", ()):
        if member == row.member:
            return {"kind": question, "place": row.place, "by": asker}
    if row.member not in card["waits_for"] or card["turn"] is None:
        return None
    is_shared = card["played_by"].count(row.member) > 1
    return {"kind": "turn", "place": row.place, "by": card["seats"][card["turn"]]["name"] if is_shared else None}


def _deadline(card: Card, outages: Outages) -> float | None:
    if not (clock := card.get("clock")):
        return None
    return deadline_of(empty_room("")._replace(turn=Turn(deadline=clock[0], clock_since=clock[1])), outages)


def removals(connection: Connection, person: str) -> list[Matter]:
    """Nothing of the place itself, which is no longer theirs to see. A circle stands for its tables."""
    theirs = select(_listed.place, _listed.state, _listed.ended_by, places.c.kind).join(places)
    theirs = theirs.where(_listed.person == person, _REMOVED).order_by(places.c.kind.desc(), _listed.place)
    by_cause: dict[tuple[str, str | None], Matter] = {}
    for place, state, by, kind in connection.execute(theirs):
        is_from_circle = state == "removed" and kind == "circle"
        by_cause[state, by] = Matter(
            kind="removed_from_circle" if is_from_circle else state, place=_veiled(place), by=by
        )
    return list(by_cause.values())


def note_removal(connection: Connection, person: str, code: str) -> None:
    """By its place, or by what `removals` gave for that. The others that it stands for go too."""
    theirs = select(_listed.place, _listed.state, _listed.ended_by).filter_by(person=person).where(_REMOVED)
    for place, state, by in connection.execute(theirs).all():
        if code in (place, _veiled(place)):
            connection.execute(memberships.update().filter_by(person=person, state=state, ended_by=by).values(away=1))


def _veiled(place: str) -> str:
    return sha256(place.encode()).hexdigest()[:16]


def mark(connection: Connection, person: str, code: str, away: bool | None, read: bool) -> bool:
    """False if it is none of their rooms."""
    if (row := connection.execute(_ROWS.where(_listed.place == code), {"person": person}).first()) is None:
        return False
    this = memberships.update().filter_by(person=person, place=code)
    if away is not None:
        connection.execute(this.values(away=int(away)))
    if read:
        card, seen = orjson.loads(row.card), seen_by(connection, code, person)
        seen = seen | {"read": max(seen["read"], card.get("messages", 0))}
        connection.execute(this.where(_listed.read < card["texts"]).values(read=card["texts"], seen=to_text(seen)))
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
