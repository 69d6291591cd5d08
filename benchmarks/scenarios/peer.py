"""This server and boardgame.io, turn about, under the same load."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from benchmarks.load import GENTLE_RATE, P99, THROUGHPUT, seated, warm_up, whole_games
from benchmarks.machine import peer_version, postgres_version
from benchmarks.meters import resident_bytes
from benchmarks.options import Options
from benchmarks.report import Figures, print_cases, print_table, spread, values_of
from benchmarks.room import SEATS, Room
from benchmarks.servers import Target, ours, peer
from benchmarks.versions import checkouts, turn_about

MEMORY = "Memory per idle socket, kB"
PEER = "boardgame.io"

Launch = Callable[[], AbstractContextManager[Target[Room]]]
Rounds = dict[str, list[Figures]]


class Row(NamedTuple):
    title: str
    store: Literal["sqlite", "postgres"]
    peer_store: Literal["memory", "files", "postgres"]
    trial: Callable[[Target[Room], Options], Awaitable[Figures]]
    compared: list[str]


async def _moves(target: Target[Room], options: Options, rate: float | None = None) -> Figures:
    await warm_up(target, options)
    return await whole_games(target, options, rate)


async def _idle(target: Target[Room], options: Options) -> Figures:
    (pid,) = target.pids
    async with seated(target, 1):
        before = resident_bytes(pid)
        async with seated(target, options.idle_sockets // len(SEATS)) as rooms:
            await asyncio.sleep(options.seconds / 2)
            return {MEMORY: (resident_bytes(pid) - before) / 1000 / (len(rooms) * len(SEATS))}


ROWS = {
    "sqlite": Row("full speed, SQLite against memory", "sqlite", "memory", _moves, [THROUGHPUT]),
    "postgres": Row("full speed, both on Postgres", "postgres", "postgres", _moves, [THROUGHPUT]),
    "paced": Row(
        f"{GENTLE_RATE} moves a second, SQLite against files",
        "sqlite",
        "files",
        partial(_moves, rate=GENTLE_RATE),
        [THROUGHPUT, P99],
    ),
    "idle": Row("SQLite against memory", "sqlite", "memory", _idle, [MEMORY]),
}


async def run(options: Options) -> None:
    summary = []
    with checkouts(options) as versions:
        for name, row in ROWS.items():
            if options.row in ("all", name):
                rounds = await _rounds(row, versions, options)
                print_cases(f"Peer, {name}: {row.title}", rounds)
                for figure in row.compared:
                    summary.append([f"{figure}; {row.title}", *(_ratio(figure, rounds, side) for side in versions)])
    if options.only == "both":
        title = f"As a multiple of {peer_version()}: rooms of four, one piece a move, {options.rooms} at full speed"
        if options.row in ("all", "postgres"):
            title += f", {postgres_version()}"
        print_table(title, ["", *versions], summary)


async def _rounds(row: Row, versions: dict[str, Path], options: Options) -> Rounds:
    """Every round has a new server."""
    sides: dict[str, Launch] = {}
    if options.only != "peer":
        sides |= {name: partial(ours, row.store, code=code) for name, code in versions.items()}
    if options.only != "ours":
        sides[PEER] = partial(peer, row.peer_store)

    async def trial(launch: Launch) -> Figures:
        with launch() as target:
            return await row.trial(target, options)

    return await turn_about(sides, trial, options)


def _ratio(figure: str, rounds: Rounds, side: str) -> str:
    own, theirs = (values_of(figure, rounds.get(name, [])) for name in (side, PEER))
    return spread([mine / other for mine, other in zip(own, theirs, strict=False) if other])
