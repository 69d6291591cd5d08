"""A finished game's review: made when first asked for, a turn at a time, and kept."""

import logging
from itertools import islice
from typing import NamedTuple

import orjson
from pydantic import TypeAdapter

from qwirkle.bots import efforts
from qwirkle.core.logic.refusals import Unavailable
from qwirkle.core.service.background import Background
from qwirkle.core.service.shares import Asker, Quota
from qwirkle.core.storage.database import Database
from qwirkle.review.logic.judging import review_turn, with_move
from qwirkle.review.logic.report import assemble, credited, mean_losses
from qwirkle.review.logic.schema import Review, ReviewedTurn
from qwirkle.review.logic.turns import Turn, turns_of
from qwirkle.rooms.logic.refusals import Missing
from qwirkle.rooms.service.thinkers import Pool
from qwirkle.rooms.storage.archive import FinishedGame, finished_game, keep_review
from qwirkle.rooms.storage.loading import Unreadable
from qwirkle.rules.log import Log
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import Move

_REVIEW = TypeAdapter(Review)

log = logging.getLogger(__name__)


class Progress(NamedTuple):
    share: float
    review: Review | None
    so_far: Review | None = None


class Reviews:
    """They have a thinker of their own, so that no bot ever queues behind one."""

    def __init__(self, database: Database, background: Background, people: int) -> None:
        self._database, self._background = database, background
        self.thinker = Pool(1)
        self._progress: dict[tuple[str, int], Progress] = {}
        self._reviews, self._attempts = Quota(people), Quota(people)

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

    async def log_before(self, code: str, game: int, turn: int) -> tuple[Log, int]:
        log, found = await self.turn(code, game, turn)
        return log, found.place

    async def progress(self, code: str, number: int, asker: Asker) -> Progress:
        if (code, number) not in self._progress:
            game = await self.game(code, number)
            if review := _kept_review(game):
                return Progress(1, review)
            self._begin(code, number, game, asker)
        return self._progress[code, number]

    async def attempt(self, turn: Turn, move: Move, asker: Asker) -> ReviewedTurn:
        """The turn as it would have been reviewed with this move."""
        with self._attempts.holding(asker):
            return await self.thinker.think(asker, review_turn, with_move(turn, move), efforts.EXPERT)

    def _begin(self, code: str, number: int, game: FinishedGame, asker: Asker) -> None:
        if (code, number) in self._progress:
            return
        self._reviews.take(asker)
        self._progress[code, number] = Progress(0, None)
        self._background.start(self._make, code, number, game, asker)

    async def _make(self, code: str, number: int, game: FinishedGame, asker: Asker) -> None:
        try:
            turns, empty = list(turns_of(game.log)), assemble(game.players, game.log, [])
            judged: list[ReviewedTurn] = []
            for turn in turns:
                self._progress[code, number] = Progress(len(judged) / len(turns), None, {**empty, "turns": [*judged]})
                reviewed = await self.thinker.think(asker, review_turn, turn, efforts.EXPERT, urgent=False)
                judged.append(credited(reviewed, turn, game.log, game.stand_ins))
            review = assemble(game.players, game.log, judged)
            await self._database.write(keep_review, code, number, review, mean_losses(judged, len(game.players)))
        finally:
            del self._progress[code, number]
            self._reviews.give_back(asker)


def _kept_review(game: FinishedGame) -> Review | None:
    """None if there is none, or one of another edition. An earlier release kept less about the players."""
    try:
        kept = orjson.loads(game.review or "")
        players = [each | player for each, player in zip(kept["players"], game.players, strict=True)]
        return _REVIEW.validate_python(kept | {"players": players})
    except (ValueError, KeyError, TypeError):
        return None
