"""A finished game's review: made when first asked for, a turn at a time, and kept."""

import asyncio
import logging
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from qwirkle.bots import efforts
from qwirkle.core.background import Background
from qwirkle.core.database import Database
from qwirkle.core.unavailable import Unavailable
from qwirkle.review.logic.judging import review_turn, with_move
from qwirkle.review.logic.report import assemble, mean_losses
from qwirkle.review.logic.schema import Review, ReviewedTurn
from qwirkle.review.logic.turns import Turn, turns_of
from qwirkle.rooms.logic.refusals import Missing
from qwirkle.rooms.service.thinkers import Thinkers
from qwirkle.rooms.storage.archive import FinishedGame, finished_game, keep_review
from qwirkle.rooms.storage.loading import Unreadable
from qwirkle.rules.log import Log
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import Move

REVIEWS_AT_ONCE = 50
ATTEMPTS_AT_ONCE = 20
TURN_SECONDS = 300  # On Python 3.11 a pool that breaks can leave a job unanswered for ever.

_REVIEW = TypeAdapter(Review)

log = logging.getLogger(__name__)


class Progress(NamedTuple):
    share: float
    review: Review | None
    so_far: Review | None = None


class Reviews:
    """They have a thinker of their own, so that no bot ever queues behind one."""

    def __init__(self, database: Database, thinker: Thinkers, background: Background) -> None:
        self._database, self.thinker, self._background = database, thinker, background
        self._progress: dict[tuple[str, int], Progress] = {}
        self._attempts = 0
        # One turn of one review at a time, so that an attempt never queues behind more than that.
        self._one_turn = asyncio.Lock()

    async def game(self, code: str, number: int) -> FinishedGame:
        try:
            if game := await self._database.read(finished_game, code, number):
                return game
        except Unreadable as error:
            log.error("Room %s can't be read: %s.", code, error)
            raise Refusal(Unavailable.ROOM_UNREADABLE) from None
        raise Refusal(Missing.GAME_NOT_FOUND)

    async def turn(self, code: str, number: int, index: int) -> tuple[Log, Turn]:
        game = await self.game(code, number)
        if turn := next(islice(turns_of(game.log), index, None), None):
            return game.log, turn
        raise Refusal(Missing.TURN_NOT_FOUND)

    async def progress(self, code: str, number: int) -> Progress:
        if (code, number) not in self._progress:
            game = await self.game(code, number)
            with suppress(ValidationError):  # There is none, or another version kept it.
                return Progress(1, _REVIEW.validate_json(game.review or ""))
            self._begin(code, number, game)
        return self._progress[code, number]

    async def attempt(self, turn: Turn, move: Move) -> ReviewedTurn:
        """The turn as it would have been reviewed with this move."""
        turn = with_move(turn, move)
        if self._attempts >= ATTEMPTS_AT_ONCE:
            raise Refusal(Unavailable.SERVER_BUSY)
        self._attempts += 1
        try:
            return await self._judge(turn)
        finally:
            self._attempts -= 1

    def _begin(self, code: str, number: int, game: FinishedGame) -> None:
        if (code, number) in self._progress:
            return
        if len(self._progress) >= REVIEWS_AT_ONCE:
            raise Refusal(Unavailable.SERVER_BUSY)
        self._progress[code, number] = Progress(0, None)
        self._background.start(self._make, code, number, game)

    async def _make(self, code: str, number: int, game: FinishedGame) -> None:
        try:
            turns, empty = list(turns_of(game.log)), assemble(game.names, game.log, [])
            judged: list[ReviewedTurn] = []
            for turn in turns:
                self._progress[code, number] = Progress(len(judged) / len(turns), None, {**empty, "turns": [*judged]})
                async with self._one_turn:
                    judged.append(await self._judge(turn))
            review = assemble(game.names, game.log, judged)
            await self._database.write(keep_review, code, number, review, mean_losses(judged, len(game.names)))
        finally:
            del self._progress[code, number]

    async def _judge(self, turn: Turn) -> ReviewedTurn:
        async with asyncio.timeout(TURN_SECONDS):
            return await self.thinker.run(review_turn, turn, efforts.EXPERT)
