"""What a view leaves out: older chat, and finished games."""

from typing import Any, NamedTuple

import orjson
from sqlalchemy import Column, Connection, select

from qwirkle.rooms.logic.past_players import players_of
from qwirkle.rooms.logic.schema import GameSummary, MessageView, PastPlayer
from qwirkle.rooms.storage.formats import read_log, to_text
from qwirkle.rooms.storage.loading import Unreadable
from qwirkle.rooms.storage.tables import games, messages
from qwirkle.rules.log import Log

MESSAGES_A_PAGE = 50
GAMES_A_PAGE = 20


class FinishedGame(NamedTuple):
    players: list[PastPlayer]
    log: Log
    review: str | None
    stand_ins: list[int]


def chat_before(connection: Connection, code: str, before: int) -> list[MessageView]:
    return _page(connection, messages.c.message, code, before, MESSAGES_A_PAGE)[::-1]


def games_before(connection: Connection, code: str, before: int) -> list[GameSummary]:
    page = _page(connection, games.c.summary, code, before, GAMES_A_PAGE)
    return [game | {"players": players_of(game)} for game in page]


def _page(connection: Connection, column: Column[Any], code: str, before: int, size: int) -> list[Any]:
    room, number = column.table.c.room, column.table.c.number
    newest = select(column).where(room == code, number < before).order_by(number.desc()).limit(size)
    return [orjson.loads(text) for text in connection.scalars(newest)]


def finished_game(connection: Connection, code: str, number: int) -> FinishedGame | None:
    row = connection.execute(games.select().where(games.c.room == code, games.c.number == number)).first()
    if row is None:
        return None
    try:
        summary, log = orjson.loads(row.summary), read_log(row.log, row.format)
        return FinishedGame(players_of(summary), log, row.review, summary.get("stand_ins", []))
    except ValueError as error:
        raise Unreadable(f"game {number} is damaged ({type(error).__name__})") from None


def keep_review(connection: Connection, code: str, number: int, review: object, losses: list[float | None]) -> None:
    this_game = games.c.room == code, games.c.number == number
    if summary := connection.scalar(select(games.c.summary).where(*this_game)):
        summary = to_text(orjson.loads(summary) | {"losses": losses})
        connection.execute(games.update().where(*this_game).values(review=to_text(review), summary=summary))
