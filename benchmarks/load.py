"""Playing in many rooms at once, and what that costs the server."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from benchmarks.meters import children_cpu_seconds, cpu_seconds
from benchmarks.options import Options
from benchmarks.report import Figures
from benchmarks.room import Room
from benchmarks.servers import Target

GENTLE_RATE = 190
GENTLE_ROOMS = 20
SET_UP_AT_ONCE = 25
SETTLE_SECONDS = 0.3

THROUGHPUT = "Moves per second of server CPU"
P50 = "p50 from move to last player, ms"
P99 = "p99 from move to last player, ms"
SERVER_SHARE = "Server CPU, % of a core"
GENERATOR_SHARE = "Load generator CPU, % of a core"

R = TypeVar("R", bound=Room)
T = TypeVar("T")


class Pace:
    """Hands out the moments at which to move, at random as independent players would. No rate means full speed."""

    def __init__(self, rate: float | None = None, seconds: float = math.inf) -> None:
        self._rate, self._chance = rate, Random(0)
        self._next = time.perf_counter()
        self._end = self._next + seconds

    async def wait(self) -> bool:
        """False once the time is up."""
        if self._rate is None:
            return time.perf_counter() < self._end
        self._next += self._chance.expovariate(self._rate)
        if self._next >= self._end:
            return False
        await asyncio.sleep(self._next - time.perf_counter())
        return True


@dataclass
class Cost:
    """Adds up over the spans that it measures."""

    target: Target[Room]
    waits: list[float] = field(default_factory=list)
    seconds: float = 0
    server: float = 0
    generator: float = 0
    postgres: float = 0

    @contextmanager
    def measuring(self) -> Iterator[None]:
        postgres, server = self._postgres_cpu(), self._server_cpu()
        generator, began = time.process_time(), time.perf_counter()
        yield
        self.seconds += time.perf_counter() - began
        self.generator += time.process_time() - generator
        self.server += self._server_cpu() - server
        self.postgres += self._postgres_cpu() - postgres

    async def play(self, rooms: Iterable[Room], pace: Pace) -> None:
        with self.measuring():
            for waits in await asyncio.gather(*(play(room, pace) for room in rooms)):
                self.waits += waits

    def figures(self) -> Figures:
        figures = {}
        if waits := sorted(self.waits):
            figures[THROUGHPUT] = len(waits) / self.server
            figures["Moves a second"] = len(waits) / self.seconds
            figures[P50] = 1000 * waits[len(waits) // 2]
            figures[P99] = 1000 * waits[len(waits) * 99 // 100]
            if self.postgres:
                figures["Postgres CPU, µs a move"] = 1e6 * self.postgres / len(waits)
        figures[SERVER_SHARE] = 100 * self.server / self.seconds
        figures[GENERATOR_SHARE] = 100 * self.generator / self.seconds
        return figures

    def _server_cpu(self) -> float:
        return sum(map(cpu_seconds, self.target.pids))

    def _postgres_cpu(self) -> float:
        pid = self.target.postgres_pid
        return cpu_seconds(pid) + children_cpu_seconds(pid) if pid else 0


async def play(room: Room, pace: Pace | None = None, moves: float = math.inf) -> list[float]:
    """Until the game, the time or the moves run out. Returns how long each move took to reach all four."""
    waits: list[float] = []
    while len(waits) < moves and (not pace or await pace.wait()) and (move := room.next_move()):
        waits.append(await room.act(*move))
    return waits


async def a_few_at_once(work: Callable[[T], Awaitable[object]], items: Iterable[T]) -> None:
    waiting = iter(items)

    async def take_turns() -> None:
        for item in waiting:
            await work(item)

    await asyncio.gather(*(take_turns() for _ in range(SET_UP_AT_ONCE)))


@asynccontextmanager
async def seated(target: Target[R], count: int) -> AsyncIterator[Sequence[R]]:
    """New rooms whose games have started."""
    rooms = [target.room(target.ports) for _ in range(count)]
    try:
        await a_few_at_once(lambda room: room.open(), rooms)
        await asyncio.sleep(SETTLE_SECONDS)
        yield rooms
    finally:
        for room in rooms:
            room.close()


async def warm_up(target: Target[Room], options: Options) -> None:
    async with seated(target, options.rooms) as rooms:
        await Cost(target).play(rooms, Pace(seconds=options.seconds * 0.6))


async def whole_games(target: Target[Room], options: Options, rate: float | None = None) -> Figures:
    """Whole games, because a move costs more as the board fills. Setting up their rooms is not measured."""
    cost = Cost(target)
    while cost.seconds < options.seconds:
        async with seated(target, min(options.rooms, GENTLE_ROOMS) if rate else options.rooms) as rooms:
            await cost.play(rooms, Pace(rate))
    return cost.figures()
