"""A hint: a bot's move for the seat on turn, and its reason."""

import asyncio
from typing import NamedTuple

from qwirkle.core.background import log_failure
from qwirkle.review.logic.judging import reason_for
from qwirkle.review.logic.schema import Remark
from qwirkle.rooms.logic.turns import HINTER
from qwirkle.rooms.service.thinkers import Thinkers
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Move

REASON_SECONDS = 4


class Hint(NamedTuple):
    game: Game
    move: Move
    reason: Remark | None


async def think_of_hint(thinkers: Thinkers, game: Game) -> Hint:
    move = await thinkers.move(HINTER, game)
    try:
        async with asyncio.timeout(REASON_SECONDS):
            return Hint(game, move, await thinkers.run(reason_for, view(game, game.seat), move))
    except Exception as error:
        if not isinstance(error, TimeoutError):
            log_failure("A hint's reason", error)
        return Hint(game, move, None)
