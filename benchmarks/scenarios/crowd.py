"""10,000 pages on one process: playing slowly, idle, and all coming back after a crash."""

import asyncio
import itertools
import random
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from benchmarks.filling import multiply
from benchmarks.habits import Habits
from benchmarks.load import GENERATOR_SHARE, P50, P99, SERVER_SHARE, Cost, Pace, a_few_at_once, play, seated
from benchmarks.meters import cpu_seconds, resident_bytes
from benchmarks.options import Options
from benchmarks.our_room import OurRoom
from benchmarks.report import Figures, print_cases
from benchmarks.room import PATIENCE_SECONDS, SEATS
from benchmarks.servers import Target, file_of, our_server, stop, target_of
from benchmarks.versions import checkouts, turn_about
from qwirkle.core.routes.server import PING_SECONDS
from tests.support.servers import Server

MOVE_SECONDS = 10
FURTHEST_MOVE = 60


async def run(options: Options) -> None:
    with checkouts(options) as sides:
        rounds = await turn_about(sides, partial(_trial, options), options)
    print_cases(f"Crowd: {options.sockets:,} visible pages in live games, each moving every {MOVE_SECONDS} s", rounds)


async def _trial(options: Options, code: Path) -> Figures:
    habits = Habits(code)
    with our_server(code=code) as server:
        rooms = await _under_way(server, options.sockets // len(SEATS))
        try:
            await a_few_at_once(OurRoom.connect, rooms)
            async with _pings(rooms, habits.beat):
                figures = await _living(target_of(server), rooms, options)
            return figures | await _crash(server, rooms, habits)
        finally:
            for room in rooms:
                room.close()


async def _under_way(server: Server, count: int) -> list[OurRoom]:
    """A real game at each stage, and copies of them, so that views and replays are not those of empty boards."""
    async with seated(target_of(server), min(count, FURTHEST_MOVE)) as rooms:
        await asyncio.gather(*(play(room, moves=stage) for stage, room in enumerate(rooms)))
    stop(server)
    copies = multiply(file_of(server), count)
    server.start()
    originals = {room.view(0)["code"]: room for room in rooms}
    return [*rooms, *(originals[original].copy(code) for code, original in copies.items())]


async def _living(target: Target[OurRoom], rooms: Sequence[OurRoom], options: Options) -> Figures:
    idle, moving = Cost(target), Cost(target)
    await asyncio.sleep(options.seconds)
    with idle.measuring():  # By default, for a whole cycle of the server's own pings.
        await asyncio.sleep(min(options.seconds * 4, PING_SECONDS))
    await moving.play(random.sample(rooms, len(rooms)), Pace(len(rooms) / MOVE_SECONDS, options.seconds * 3))
    return {
        f"Idle: {SERVER_SHARE}": idle.figures()[SERVER_SHARE],
        **{f"Moving: {label}": moving.figures()[label] for label in (SERVER_SHARE, GENERATOR_SHARE, P50, P99)},
        "Resident memory, MB": resident_bytes(target.pids[0]) / 1e6,
    }


@asynccontextmanager
async def _pings(rooms: Sequence[OurRoom], every: float) -> AsyncIterator[None]:
    sockets = [room.sockets[seat] for seat in SEATS for room in rooms]

    async def beat() -> None:
        pace = Pace(len(sockets) / every)
        for socket in itertools.cycle(sockets):
            await pace.wait()
            socket.send(b'{"type":"ping"}')

    async with asyncio.TaskGroup() as tasks:
        beating = tasks.create_task(beat())
        yield
        beating.cancel()


async def _crash(server: Server, rooms: Sequence[OurRoom], habits: Habits) -> Figures:
    killed = time.perf_counter()
    server.restart()
    started, start_up_cpu = time.perf_counter(), cpu_seconds(server.process.pid)
    async with asyncio.timeout(2 * PATIENCE_SECONDS):
        retries = await asyncio.gather(*(_come_back(room, habits) for room in rooms))
    return {
        "From kill -9 until the server answers, s": started - killed,
        "From then until every room has its views and has moved, s": time.perf_counter() - started,
        "Server CPU for that, s": cpu_seconds(server.process.pid) - start_up_cpu,
        "Tries that pages gave up": sum(retries),
        "Errors and warnings in the log": len(re.findall(" (ERROR|WARNING) ", server.log())),
    }


async def _come_back(room: OurRoom, habits: Habits) -> int:
    failures = await room.come_back(habits)
    await play(room, moves=1)
    return failures
