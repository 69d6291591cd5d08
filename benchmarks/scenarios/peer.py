"""This server and boardgame.io, turn about, under the same load."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from functools import partial
from statistics import median
from typing import NamedTuple

from benchmarks.load import GENTLE_RATE, P99, THROUGHPUT, seated, warm_up, whole_games
from benchmarks.machine import peer_version, postgres_version
from benchmarks.meters import resident_bytes
from benchmarks.options import Options
from benchmarks.report import Figures, print_cases, print_table, spread, values_of
from benchmarks.room import SEATS, Room
from benchmarks.servers import Target, ours, peer

MEMORY = "Memory per idle socket, kB"

Launch = Callable[[], AbstractContextManager[Target[Room]]]
Rounds = dict[str, list[Figures]]


class Goal(NamedTuple):
    figure: str
    limit: float
    at_most: bool = False
    is_ratio: bool = True

    def verdict(self, values: list[float]) -> str:
        wanted = f"at {'most' if self.at_most else 'least'} {self.limit:g}{' times' if self.is_ratio else ''}"
        if not values:
            return wanted
        met = median(values) <= self.limit if self.at_most else median(values) >= self.limit
        return f"{wanted}: {'met' if met else 'missed'}"


class Row(NamedTuple):
    title: str
    ours: Launch
    peer: Launch
    trial: Callable[[Target[Room], Options], Awaitable[Figures]]
    goals: list[Goal]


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
    "sqlite": Row("full speed, SQLite against memory", ours, partial(peer, "memory"), _moves, [Goal(THROUGHPUT, 1)]),
    "postgres": Row(
        "full speed, both on Postgres",
        partial(ours, "postgres"),
        partial(peer, "postgres"),
        _moves,
        [Goal(THROUGHPUT, 5)],
    ),
    "paced": Row(
        f"{GENTLE_RATE} moves a second, SQLite against files",
        ours,
        partial(peer, "files"),
        partial(_moves, rate=GENTLE_RATE),
        [Goal(THROUGHPUT, 2.5), Goal(P99, 0.5, at_most=True)],
    ),
    "idle": Row(
        "SQLite against memory", ours, partial(peer, "memory"), _idle, [Goal(MEMORY, 50, at_most=True, is_ratio=False)]
    ),
}


async def run(options: Options) -> None:
    summary = []
    for name, row in ROWS.items():
        if options.row in ("all", name):
            rounds = await _turn_about(row, options)
            print_cases(f"Peer, {name}: {row.title}", rounds)
            summary += [_compare(row, goal, rounds) for goal in row.goals]
    rival = "Peer" if options.only == "ours" else peer_version()
    title = f"Against the peer: rooms of four, one piece a move, {options.rooms} rooms at full speed"
    if options.row in ("all", "postgres"):
        title += f", {postgres_version()}"
    print_table(title, ["", "Qwirkle", rival, "Ratio", "Target"], summary)


async def _turn_about(row: Row, options: Options) -> Rounds:
    """Every round has a new server, and the two change places so that neither always follows the other."""
    sides = [side for side in (("ours", row.ours), ("peer", row.peer)) if options.only in ("both", side[0])]
    rounds: Rounds = {name: [] for name, _ in sides}
    for _ in range(options.rounds):
        for name, launch in sides:
            with launch() as target:
                rounds[name].append(await row.trial(target, options))
        sides.reverse()
    return rounds


def _compare(row: Row, goal: Goal, rounds: Rounds) -> list[str]:
    own, theirs = (values_of(goal.figure, rounds.get(side, [])) for side in ("ours", "peer"))
    ratios = [mine / other for mine, other in zip(own, theirs, strict=False) if other]
    verdict = goal.verdict(ratios if goal.is_ratio else own)
    return [f"{goal.figure}; {row.title}", spread(own), spread(theirs), spread(ratios), verdict]
