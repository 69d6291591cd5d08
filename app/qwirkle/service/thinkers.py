"""The processes in which bots think and reviews are made, so that neither ever holds up a person's move."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random
from typing import TypeVar

from qwirkle.bots import Level
from qwirkle.bots.levels import choose
from qwirkle.rules.game import decide
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Move
from qwirkle.service.children import become_thinker
from qwirkle.service.chores import log_failure

T = TypeVar("T")

MOST_PROCESSES = 4


class Thinkers:
    def __init__(self, patience: float | None, servers: int, chance: Random) -> None:
        self.fallbacks = 0
        self._patience, self._chance = patience, chance
        self._size = max(1, min(MOST_PROCESSES, (os.cpu_count() or 1) // servers))
        self._pool: ProcessPoolExecutor | None = None

    async def move(self, level: Level, game: Game) -> Move:
        """A legal move for the seat on turn, whatever happens to the thinking. The bot gets only that seat's sight."""
        sight, chance = view(game, game.seat), Random(self._chance.getrandbits(64))
        try:
            async with asyncio.timeout(self._patience):
                move = await self.run(choose, level, sight, chance)
            decide(game, move, chance)
        except Exception as error:
            if not isinstance(error, TimeoutError):
                log_failure(f"The {level} bot", error)
            self.fallbacks += 1
            return await asyncio.to_thread(choose, "easy" if level == "easy" else "greedy", sight, chance)
        return move

    async def run(self, work: Callable[..., T], *args: object) -> T:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._size, multiprocessing.get_context("spawn"), become_thinker)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    async def close(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)
