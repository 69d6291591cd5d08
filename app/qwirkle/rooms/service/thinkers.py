"""The processes in which bots think and reviews are made, so that neither ever holds up a person's move."""

import asyncio
import os
from collections.abc import Callable, Collection
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from multiprocessing.context import SpawnContext, SpawnProcess
from random import Random
from typing import Any, TypeVar

from qwirkle.bots import Level
from qwirkle.bots.levels import choose
from qwirkle.core.service.background import log_failure
from qwirkle.core.service.children import become_thinker
from qwirkle.core.service.shares import Asker, FairQueue, Quota
from qwirkle.rules.game import decide
from qwirkle.rules.refusal import Refusal, Rule
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Move

T = TypeVar("T")

MOST_PROCESSES = 4
NICENESS = 10
LAST_THOUGHT_SECONDS = 1
WATCHED_IN_A_ROW = 4
LONGEST_THOUGHT_SECONDS = 300  # On Python 3.11 a pool that breaks can leave a job unanswered for ever.


def share_of_cores(servers: int) -> int:
    return max(1, min(MOST_PROCESSES, (os.cpu_count() or 1) // servers))


def _is_for_want_of_time(error: Exception) -> bool:
    return isinstance(error, TimeoutError) or (isinstance(error, Refusal) and not isinstance(error.reason, Rule))


class _Spawner(SpawnContext):
    """Knows the pool's processes, which the pool itself can only wait for."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, *args: Any, **kwargs: Any) -> SpawnProcess:  # type: ignore[override]
        self.processes.append(process := SpawnProcess(*args, **kwargs))
        return process


class Pool:
    """Processes, behind a fair queue with a place for each."""

    def __init__(self, size: int, urgent_in_a_row: int = 1) -> None:
        self._queue = FairQueue(size, urgent_in_a_row)
        self._size = size
        self._pool: ProcessPoolExecutor | None = None
        self._spawner = _Spawner()

    async def think(
        self, asker: Asker, work: Callable[..., T], *args: object, urgent: bool = True, patience: float | None = None
    ) -> T:
        """Waiting and thinking each have the whole `patience`, or a long queue would end every thought half done."""
        async with self._queue.turn(asker, urgent, patience), asyncio.timeout(patience or LONGEST_THOUGHT_SECONDS):
            return await self.run(work, *args)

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


class Thinkers(Pool):
    """For games that are being played."""

    def __init__(self, patience: float | None, size: int, chance: Random, people: int) -> None:
        super().__init__(size, WATCHED_IN_A_ROW)
        self.fallbacks = 0
        self._patience, self._chance = patience, chance
        self._unwatched = Quota(people)

    async def move(
        self, level: Level, game: Game, asker: Asker, watched: bool = True, people: Collection[int] = ()
    ) -> Move:
        """A legal move for the seat on turn, whatever happens to the thinking. The bot gets only that seat's sight."""
        sight, chance = view(game, game.seat), Random(self._chance.getrandbits(64))
        thought = partial(choose, level, sight, chance, people)
        try:
            if watched or self._patience is None:
                move = await self.think(asker, thought, urgent=watched, patience=self._patience)
            else:  # Nobody minds the wait, so the bot keeps its strength, unless its asker has too many waiting.
                with self._unwatched.holding(asker):
                    move = await self.think(asker, thought, urgent=False)
            decide(game, move, chance)
            return move
        except Exception as error:
            if not _is_for_want_of_time(error):
                log_failure(f"The {level} bot", error)
        self.fallbacks += 1
        return await asyncio.to_thread(choose, "easy" if level == "easy" else "greedy", sight, chance)
