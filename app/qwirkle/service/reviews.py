"""A finished game's review: made when first asked for, a turn at a time, and kept."""

import asyncio
import logging
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from qwirkle.review.judging import count_turns, review_turn
from qwirkle.review.report import assemble
from qwirkle.review.schema import Review
from qwirkle.rooms.refusals import Missing
from qwirkle.rules.refusal import Refusal
from qwirkle.service.chores import Chores
from qwirkle.service.refusals import Unavailable
from qwirkle.service.thinkers import Thinkers
from qwirkle.store.archive import FinishedGame, finished_game, keep_review
from qwirkle.store.database import Database
from qwirkle.store.loading import Unreadable

REVIEWS_AT_ONCE = 50
TURN_SECONDS = 300  # On Python 3.11 a pool that breaks can leave a job unanswered for ever.

_REVIEW = TypeAdapter(Review)

log = logging.getLogger(__name__)


class Reviews:
    def __init__(self, database: Database, thinkers: Thinkers, chores: Chores) -> None:
        self._database, self._thinkers, self._chores = database, thinkers, chores
        self._progress: dict[tuple[str, int], float] = {}
        # One turn of one review at a time, so that a bot never queues behind more than that.
        self._one_turn = asyncio.Lock()

    async def game(self, code: str, number: int) -> FinishedGame:
        try:
            if game := await self._database.read(finished_game, code, number):
                return game
        except Unreadable as error:
            log.error("Room %s can't be read: %s.", code, error)
            raise Refusal(Unavailable.ROOM_UNREADABLE) from None
        raise Refusal(Missing.GAME_NOT_FOUND)

    async def progress(self, code: str, number: int) -> tuple[float, Review | None]:
        if (code, number) not in self._progress:
            game = await self.game(code, number)
            with suppress(ValidationError):  # There is none, or another version kept it in another shape.
                return 1, _REVIEW.validate_json(game.review or "")
            self._begin(code, number, game)
        return self._progress[code, number], None

    def _begin(self, code: str, number: int, game: FinishedGame) -> None:
        if (code, number) in self._progress:
            return
        if len(self._progress) >= REVIEWS_AT_ONCE:
            raise Refusal(Unavailable.SERVER_BUSY)
        self._progress[code, number] = 0
        self._chores.start(self._make, code, number, game)

    async def _make(self, code: str, number: int, game: FinishedGame) -> None:
        try:
            turns, count = [], count_turns(game.log)
            for index in range(count):
                async with self._one_turn, asyncio.timeout(TURN_SECONDS):
                    turns.append(await self._thinkers.run(review_turn, game.log, index))
                self._progress[code, number] = index / count
            review = await self._thinkers.run(assemble, game.names, game.log, turns)
            await self._database.write(keep_review, code, number, review)
        finally:
            del self._progress[code, number]
