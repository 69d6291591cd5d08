"""A room of 2,500 games opens after an upgrade, when its snapshot no longer fits, while other rooms play."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from benchmarks.load import GENTLE_RATE, GENTLE_ROOMS, P50, P99, Cost, Pace, play, seated
from benchmarks.options import Options
from benchmarks.our_room import OurRoom
from benchmarks.report import Figures, print_cases
from benchmarks.servers import file_of, our_server, stop, target_of
from benchmarks.wire import request


async def run(options: Options) -> None:
    games = max(1, options.games // 4)
    rounds = [await _trial(games) for _ in range(options.rounds)]
    print_cases(f"Upgrade: a room of {games:,} games, beside {GENTLE_RATE} moves a second in others", {"": rounds})


async def _trial(games: int) -> Figures:
    with our_server() as server:
        async with seated(target_of(server), 1) as (old,):
            lobby = old.version - 1
            await play(old)
            await old.command("rematch")
        stop(server)
        changes = _play_again(file_of(server), lobby, old.version, games)
        server.start()
        cost = Cost(target_of(server))
        async with seated(target_of(server), 5 * GENTLE_ROOMS) as others:
            opening = asyncio.create_task(_open(old))
            while not opening.done():
                await cost.play(others, Pace(GENTLE_RATE, seconds=2))
        server.restart()
        return {
            "Changes": changes,
            "It opens in, s": await opening,
            "And after the next restart, s": await _open(old),
            **{f"The others meanwhile: {label}": cost.figures()[label] for label in (P50, P99)},
        }


def _play_again(path: Path, after: int, last: int, games: int) -> int:
    """Repeats the changes that lead from one lobby to the next. Returns the room's version."""
    copy = """
        INSERT INTO changes (room, version, at, format, events)
        SELECT room, version + ?, at, format, events FROM changes WHERE version > ? AND version <= ?
    """
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(copy, [(game * (last - after), after, last) for game in range(1, games)])
        version = after + games * (last - after)
        database.execute("UPDATE rooms SET version = ?", [version])
        database.execute("UPDATE snapshots SET shape = 'of another version'")
    return version


async def _open(room: OurRoom) -> float:
    began = time.perf_counter()
    await request(room.ports[0], room.path, token=room.tokens[0])
    return time.perf_counter() - began
