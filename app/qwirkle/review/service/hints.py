"""A hint: a bot's move for the seat on turn, and its reason."""

import asyncio
from typing import NamedTuple
from weakref import WeakKeyDictionary

from qwirkle.core.service.background import log_failure
from qwirkle.core.service.shares import Asker
from qwirkle.review.logic.judging import reason_for
from qwirkle.review.logic.schema import Remark
from qwirkle.rooms.logic.turns import HINTER, game_for_hint
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.service.thinkers import Thinkers
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Move

REASON_SECONDS = 4


class Hint(NamedTuple):
    game: Game
    move: Move
    reason: Remark | None


class Hints:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._latest: WeakKeyDictionary[LiveRoom, tuple[Game, asyncio.Task[Hint]]] = WeakKeyDictionary()

    async def give(self, live: LiveRoom, member: int, asker: Asker) -> Hint:
        game, latest = game_for_hint(live.room, member), self._latest.get(live)
        if latest is None or latest[0] is not game:  # Asking again must not keep the thinkers busy.
            latest = self._latest[live] = game, asyncio.create_task(self._think(game, asker))
        return await asyncio.shield(latest[1])

    async def _think(self, game: Game, asker: Asker) -> Hint:
        move, reason = await self._thinkers.move(HINTER, game, asker), None
        try:
            reason = await self._thinkers.think(asker, reason_for, view(game, game.seat), move, patience=REASON_SECONDS)
        except TimeoutError:
            pass
        except Exception as error:
            log_failure("A hint's reason", error)
        return Hint(game, move, reason)
