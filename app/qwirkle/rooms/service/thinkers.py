"""The processes in which bots think and reviews are made, so that neither ever holds up a person's move."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing.context import SpawnContext, SpawnProcess
from random import Random
from typing import Any, TypeVar

from qwirkle.bots import Level
from qwirkle.bots.levels import choose
from qwirkle.core.background import log_failure
from qwirkle.core.children import become_thinker
from qwirkle.rules.game import decide
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Move

T = TypeVar("T")

MOST_PROCESSES = 4
NICENESS = 10
LAST_THOUGHT_SECONDS = 1


def share_of_cores(servers: int) -> int:
    return max(1, min(MOST_PROCESSES, (os.cpu_count() or 1) // servers))


class _Spawner(SpawnContext):
    """Knows the pool's processes, which the pool itself can only wait for."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, *args: Any, **kwargs: Any) -> SpawnProcess:  # type: ignore[override]
        self.processes.append(process := SpawnProcess(*args, **kwargs))
        return process


class Thinkers:
    def __init__(self, patience: float | None, size: int, chance: Random) -> None:
        self.fallbacks = 0
        self._patience, self._chance = patience, chance
        self._size = size
        self._pool: ProcessPoolExecutor | None = None
        self._spawner = _Spawner()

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
            self._spawner = _Spawner()
            self._pool = ProcessPoolExecutor(self._size, self._spawner, become_thinker, (NICENESS,))
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    async def close(self) -> None:
        if self._pool:
            closing = asyncio.create_task(asyncio.to_thread(self._pool.shutdown, cancel_futures=True))
            await asyncio.wait([closing], timeout=LAST_THOUGHT_SECONDS)
            if not closing.done():
                for process in self._spawner.processes:
                    process.kill()
            await closing
