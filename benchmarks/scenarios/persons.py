"""What persons cost: a move among them against one among tokens, and the home list as finished games pile up."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from benchmarks.load import THROUGHPUT, warm_up, whole_games
from benchmarks.meters import cpu_seconds
from benchmarks.options import Options
from benchmarks.our_room import OurRoom
from benchmarks.report import Figures, print_cases
from benchmarks.servers import Target, our_server, ours
from benchmarks.versions import PRESENT, checkouts, turn_about
from tests.support.people import Browser

FINISHED_GAMES = (10, 20, 1000)
OPEN_GAMES = 5
LISTINGS = 100
AT_ONCE = 16


class RoomOfPrograms(OurRoom):
    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self.devices = [None for _ in self.devices]


async def run(options: Options) -> None:
    await _moves(options)
    _lists(options)


async def _moves(options: Options) -> None:
    async def trial(target: Target[OurRoom]) -> Figures:
        return {"A move, µs of server CPU": 1e6 / (await whole_games(target, options))[THROUGHPUT]}

    with checkouts(options) as versions, ExitStack() as stack:
        sides = {f"{name}, persons": stack.enter_context(ours(code=code)) for name, code in versions.items()}
        for target in sides.values():
            await warm_up(target, options)
        sides[f"{PRESENT}, tokens"] = sides[f"{PRESENT}, persons"]._replace(room=RoomOfPrograms)
        cases = await turn_about(sides, trial, options)
    print_cases(f"A move in {options.rooms} rooms at full speed, on SQLite", cases)


def _lists(options: Options) -> None:
    with our_server() as server:
        browsers = {f"{games:,} finished games": _veteran(server.url, games) for games in FINISHED_GAMES}
        cases: dict[str, list[Figures]] = {name: [] for name in browsers}
        for _ in range(options.rounds):
            for name, browser in browsers.items():
                before = cpu_seconds(server.process.pid)
                for _ in range(LISTINGS):
                    browser.home()
                cases[name].append({"µs of server CPU": 1e6 * (cpu_seconds(server.process.pid) - before) / LISTINGS})
    print_cases(f"The home list with {OPEN_GAMES} games under way, on SQLite", cases)


def _veteran(url: str, finished: int) -> Browser:
    """Each game in a room of its own."""
    browser = Browser(url)

    def play(number: int) -> None:
        host = browser.create()
        host.do("add_player", name="Kit")
        host.do("start")
        if number < finished:
            host.do("propose_end", game=1, ending="agreed")

    with ThreadPoolExecutor(AT_ONCE) as pool:
        list(pool.map(play, range(finished + OPEN_GAMES)))
    return browser
