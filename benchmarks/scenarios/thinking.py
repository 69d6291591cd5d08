"""People's moves on a quiet server, and while expert bots think and reviews are made."""

import asyncio
import uuid
from collections.abc import Sequence

from benchmarks.load import GENTLE_RATE, GENTLE_ROOMS, play, seated, whole_games
from benchmarks.meters import children_cpu_seconds
from benchmarks.options import Options
from benchmarks.our_room import OurRoom
from benchmarks.report import Figures, print_cases
from benchmarks.room import PATIENCE_SECONDS, SEATS
from benchmarks.servers import Target, ours
from benchmarks.wire import request

BOT_ROOMS = 20

Access = tuple[str, str]
"""A room's path, and a token for it."""


async def run(options: Options) -> None:
    quiet, busy = [], []
    for _ in range(options.rounds):
        with ours() as target:
            async with seated(target, min(options.rooms, GENTLE_ROOMS)) as finished:
                await asyncio.gather(*map(play, finished))
            quiet.append(await whole_games(target, options, GENTLE_RATE))
            busy.append(await _while_thinking(target, finished, options))
    beside = f"Beside {BOT_ROOMS} rooms of four experts and {len(finished)} reviews"
    print_cases(f"Thinking: people at {GENTLE_RATE} moves a second", {"Alone": quiet, beside: busy})


async def _while_thinking(target: Target[OurRoom], finished: Sequence[OurRoom], options: Options) -> Figures:
    (port,), (pid,) = target.ports, target.pids
    bot_rooms = [await _start_experts(port) for _ in range(BOT_ROOMS)]
    reviews = [(f"{room.path}/games/1/review", room.tokens[0]) for room in finished]
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await _total(port, reviews, "progress"):  # The thinkers' processes have to start first.
            await asyncio.sleep(0.2)

    async def work_done() -> Figures:
        return {
            "Bots' moves meanwhile": await _total(port, bot_rooms, "version"),
            "Games reviewed meanwhile": await _total(port, reviews, "progress"),
            "Thinkers' CPU meanwhile, s": children_cpu_seconds(pid),
        }

    before = await work_done()
    figures = await whole_games(target, options, GENTLE_RATE)
    return figures | {label: value - before[label] for label, value in (await work_done()).items()}


async def _total(port: int, places: Sequence[Access], field: str) -> float:
    return float(sum([(await request(port, path, token=token))[field] for path, token in places]))


async def _start_experts(port: int) -> Access:
    created = await request(port, "/api/rooms", {"name": "Ada", "variant": "classic"})
    path, token = f"/api/rooms/{created['code']}", created["token"]
    host = (await request(port, path, token=token))["me"]
    experts = [{"type": "add_bot", "level": "expert"} for _ in SEATS]
    for command in ({"type": "stand", "member": host}, *experts, {"type": "start"}):
        await request(port, f"{path}/commands", {"id": uuid.uuid4().hex, **command}, token)
    return path, token
