"""10,000 sockets on one process: playing slowly, idle, and all coming back after a crash."""

import asyncio
import itertools
import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from benchmarks.load import Cost, Pace, a_few_at_once, play, seated
from benchmarks.meters import cpu_seconds, resident_bytes
from benchmarks.options import Options
from benchmarks.our_room import OurRoom
from benchmarks.report import Figures, print_cases
from benchmarks.room import PATIENCE_SECONDS, SEATS
from benchmarks.servers import Target, our_server, target_of
from qwirkle.web.server import PING_SECONDS
from tests.support.servers import Server

MOVE_SECONDS = 10
FURTHEST_MOVE = 60

# As in static/js/net/connection.js.
BEAT_SECONDS = 4
HANDSHAKE_SECONDS = 10
FIRST_WAIT_SECONDS = 0.4
LONGEST_WAIT_SECONDS = 8


async def run(options: Options) -> None:
    with our_server() as server:
        target = target_of(server)
        async with seated(target, options.sockets // len(SEATS)) as rooms:
            # So that views and replays are those of games under way, not of empty boards.
            stages = itertools.cycle(range(FURTHEST_MOVE))
            await a_few_at_once(lambda room: play(room, moves=next(stages)), rooms)
            crowd = f"{len(rooms) * len(SEATS):,} sockets in {len(rooms):,} rooms"
            cases = await _living(target, rooms, options)
            print_cases(f"Crowd: {crowd}, each moving every {MOVE_SECONDS} s (target: p99 under 50 ms)", cases)
            returns = [await _crash(server, rooms) for _ in range(options.rounds)]
            print_cases(f"Crowd: {crowd} come back at once", {"After kill -9": returns})


async def _living(target: Target[OurRoom], rooms: Sequence[OurRoom], options: Options) -> dict[str, list[Figures]]:
    async def moving() -> Figures:
        cost = Cost(target)
        await cost.play(random.sample(rooms, len(rooms)), Pace(len(rooms) / MOVE_SECONDS, options.seconds * 2))
        return cost.figures() | memory()

    async def idle() -> Figures:
        """In one span that, by default, is a whole cycle of the server's own pings."""
        cost = Cost(target)
        with cost.measuring():
            await asyncio.sleep(min(options.seconds * 4, PING_SECONDS))
        return cost.figures() | memory()

    def memory() -> Figures:
        return {"Resident memory, MB": resident_bytes(target.pids[0]) / 1e6}

    cases = {"Moving": [await moving() for _ in range(options.rounds)], "Idle": [await idle()]}
    async with _heartbeats(rooms):
        cases["Moving, with the page's heartbeat"] = [await moving() for _ in range(options.rounds)]
        cases["Idle, with the page's heartbeat"] = [await idle()]
    return cases


@asynccontextmanager
async def _heartbeats(rooms: Sequence[OurRoom]) -> AsyncIterator[None]:
    sockets = [room.sockets[seat] for seat in SEATS for room in rooms]

    async def beat() -> None:
        pace = Pace(len(sockets) / BEAT_SECONDS)
        for socket in itertools.cycle(sockets):
            await pace.wait()
            socket.send(b'{"type":"ping"}')

    async with asyncio.TaskGroup() as tasks:
        beating = tasks.create_task(beat())
        yield
        beating.cancel()


async def _crash(server: Server, rooms: Sequence[OurRoom]) -> Figures:
    killed = time.perf_counter()
    server.restart()
    started, start_up_cpu = time.perf_counter(), cpu_seconds(server.process.pid)
    async with asyncio.timeout(2 * PATIENCE_SECONDS):
        retries = await asyncio.gather(*map(_come_back, rooms))
    return {
        "From the kill until the server answers, s": started - killed,
        "From then until every room has its views and has moved, s": time.perf_counter() - started,
        "Server CPU for that, s": cpu_seconds(server.process.pid) - start_up_cpu,
        "Retries by rooms": sum(retries),
    }


async def _come_back(room: OurRoom) -> int:
    """With the page's patience and back-off, though a room's four try again together. Returns how often they did."""
    failures = 0
    while True:
        with suppress(OSError):  # A time-out is one too.
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                await room.connect()
            break
        room.close()
        await asyncio.sleep(min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2**failures) * random.uniform(0.5, 1))
        failures += 1
    await play(room, moves=1)
    return failures
