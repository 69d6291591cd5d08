"""Two processes on one Postgres, with each room's players split between them."""

from benchmarks.load import GENTLE_RATE, warm_up, whole_games
from benchmarks.machine import postgres_version
from benchmarks.options import Options
from benchmarks.report import Figures, print_cases
from benchmarks.servers import ours


async def run(options: Options) -> None:
    rates = {f"{options.rooms} rooms at full speed": None, f"{GENTLE_RATE} moves a second": GENTLE_RATE}
    cases: dict[str, list[Figures]] = {name: [] for name in rates}
    with ours("postgres", processes=2) as target:
        await warm_up(target, options)
        for _ in range(options.rounds):
            for name, rate in rates.items():
                cases[name].append(await whole_games(target, options, rate))
    print_cases(f"Two processes on {postgres_version()}; the CPU is that of both together", cases)
