"""Two processes on one Postgres, with each room's players split between them, against one process."""

from functools import partial
from pathlib import Path

from benchmarks.load import GENTLE_RATE, THROUGHPUT, warm_up, whole_games
from benchmarks.machine import postgres_version
from benchmarks.options import Options
from benchmarks.report import Figures, print_cases
from benchmarks.servers import ours
from benchmarks.versions import checkouts, turn_about


async def run(options: Options) -> None:
    with checkouts(options) as sides:
        rounds = await turn_about(sides, partial(_trial, options), options)
    print_cases(f"Two processes on {postgres_version()}; the CPU is that of both together", rounds)


async def _trial(options: Options, code: Path) -> Figures:
    with ours("postgres", code=code) as target:
        await warm_up(target, options)
        alone = await whole_games(target, options)
    with ours("postgres", processes=2, code=code) as target:
        await warm_up(target, options)
        full = await whole_games(target, options)
        gentle = await whole_games(target, options, GENTLE_RATE)
    cases = {"One at full speed": alone, "Two at full speed": full, f"Two at {GENTLE_RATE} moves a second": gentle}
    figures = {f"{case}: {label}": value for case, each in cases.items() for label, value in each.items()}
    return figures | {f"{THROUGHPUT}: two as % of one": 100 * full[THROUGHPUT] / alone[THROUGHPUT]}
