"""Rooms come, play a game and go; the server's memory over time."""

import asyncio
import time

from benchmarks.load import GENTLE_RATE, GENTLE_ROOMS, Cost, Pace, seated
from benchmarks.meters import resident_bytes
from benchmarks.options import Options
from benchmarks.report import print_table
from benchmarks.servers import ours
from qwirkle.rooms.service.cache import IDLE_SECONDS

READINGS = 12


async def run(options: Options) -> None:
    with ours() as target:
        cost, rooms_so_far, rows = Cost(target), 0, []

        async def come_and_go() -> None:
            nonlocal rooms_so_far
            while True:
                async with seated(target, min(options.rooms, GENTLE_ROOMS)) as rooms:
                    rooms_so_far += len(rooms)
                    await cost.play(rooms, Pace(GENTLE_RATE))

        async with asyncio.TaskGroup() as tasks:
            visitors, began = tasks.create_task(come_and_go()), time.perf_counter()
            for _ in range(READINGS):
                await asyncio.sleep(options.minutes * 60 / READINGS)
                megabytes = resident_bytes(target.pids[0]) / 1e6
                rows.append([f"{time.perf_counter() - began:.0f}", f"{rooms_so_far:,}", f"{megabytes:.1f}"])
            visitors.cancel()
    title = f"Soak at {GENTLE_RATE} moves a second, one run; a room leaves memory {IDLE_SECONDS} s after its players"
    print_table(title, ["Seconds", "Rooms so far", "Resident memory, MB"], rows)
