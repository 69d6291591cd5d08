"""A circle of thirty: its page as its games pile up, and the time from a round's tap to everyone's table."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import cycle
from typing import Any

import orjson
from sqlalchemy import select

from benchmarks.filling import multiply
from benchmarks.meters import cpu_seconds
from benchmarks.options import Options
from benchmarks.report import Figures, print_cases
from benchmarks.servers import file_of, our_server, ours, stop
from benchmarks.wire import HOST, Socket, request
from qwirkle.circles.storage import circles, standings
from qwirkle.circles.storage.tables import circle_commands, circle_results, circle_rooms
from qwirkle.core.storage.engines import parse_url
from qwirkle.hosting.migrate import open_if_current
from tests.support.circles import Fellow, club, play_briefly, tables_of
from tests.support.people import end_now
from tests.support.servers import Server

MEMBERS = 30
ROUNDS_PLAYED = 3
READINGS = 100
YEARS = 3
# Until everyone is shown as here, and the sockets have been told so.
CALM_SECONDS = 1.5


async def run(options: Options) -> None:
    _pages(options)
    cases = {}
    for name, serving in ("SQLite", ours("sqlite")), ("Postgres", ours("postgres")):
        with serving as target:
            people = club(f"http://{HOST}:{target.ports[0]}", MEMBERS)
            cases[name] = [await _round(target.ports[0], people) for _ in range(options.rounds)]
    print_cases(f"From the tap that starts a round for {MEMBERS}, in ms", cases)


def _pages(options: Options) -> None:
    with ExitStack() as stack:
        sizes = options.games // 10, options.games
        sides = {f"{games:,} games": stack.enter_context(_circle_with(games)) for games in sizes}
        cases: dict[str, list[Figures]] = {name: [] for name in sides}
        for _ in range(options.rounds):
            for name, (server, member) in sides.items():
                cases[name].append(_readings(server, member))
    print_cases(f"A circle of {MEMBERS} on SQLite, in ms of server CPU", cases)


def _readings(server: Server, member: Fellow) -> Figures:
    paths = {
        "The page": "",
        "The year's standings": f"/standings?period={member.view()['year']}",
        "Head-to-head, all time": "/standings/0",
        "The latest games": "/results",
    }
    figures = {}
    for label, path in paths.items():
        before = cpu_seconds(server.process.pid)
        for _ in range(READINGS):
            member.call("GET", member.path + path)
        figures[label] = 1e3 * (cpu_seconds(server.process.pid) - before) / READINGS
    return figures


@contextmanager
def _circle_with(games: int) -> Iterator[tuple[Server, Fellow]]:
    """A few rounds are really played. The other games are copies of theirs, each with its own room."""
    with our_server() as server:
        keeper, *_ = people = club(server.url, MEMBERS)
        keeper.first_room.request("DELETE")
        for _ in range(ROUNDS_PLAYED):
            keeper.do(keeper.round_for_all())
            play_briefly(tables_of(people))
        stop(server)
        pile_up(server, keeper.door["id"], games)
        server.start()
        assert keeper.view()["games"] == keeper.results()[0]["number"] == games
        yield server, keeper


def pile_up(server: Server, circle_id: str, games: int) -> None:
    """Spread evenly over the last years."""
    url, now = parse_url(server.database), time.time()
    with open_if_current(url) as connection:
        played = [result for *_, result in standings.results_before(connection, circle_id, games)]
        for table in circle_results, circle_commands:
            connection.execute(table.delete())
    multiply(file_of(server), games)
    with open_if_current(url) as connection:
        circle = circles.lock(connection, circle_id)
        assert circle
        rooms = connection.scalars(select(circle_rooms.c.room)).all()
        for number, (room, result) in enumerate(zip(rooms, cycle(played)), 1):
            at = now - YEARS * 365 * 86400 * (1 - number / games)
            night = result.night if number > games - len(played) else None
            standings.add_result(connection, replace(circle, games=number), room, replace(result, at=at, night=night))
        circles.save_state(connection, circle, replace(circle, games=games))
        standings.recount(connection, replace(circle, games=games))


class Messages:
    """A socket that has said hello."""

    def __init__(self) -> None:
        self._inbox: asyncio.Queue[Any] = asyncio.Queue()
        self.socket = Socket(lambda text: self._inbox.put_nowait(orjson.loads(text)), self._inbox.put_nowait)

    async def open(self, port: int, path: str, token: str) -> "Messages":
        await self.socket.open(port, path)
        self.socket.send(orjson.dumps({"type": "hello", "token": token}))
        return self

    async def next(self, kind: str) -> Any:
        if isinstance(message := await self._inbox.get(), Exception):
            raise message
        return message[kind]


async def _round(port: int, people: list[Fellow]) -> Figures:
    """Each does what the page does once it has loaded: hears of the table, asks for the room, and opens its socket."""
    keeper, start = people[0], people[0].round_for_all()
    pages = [await Messages().open(port, f"/api/me/socket?circle={each.door['id']}", each.secret) for each in people]
    await asyncio.sleep(CALM_SECONDS)

    async def land(page: Messages, token: str) -> tuple[float, float, Messages]:
        while (circle := await page.next("circle"))["rounds"] == start["rounds"]:
            pass
        told = time.perf_counter()
        page.socket.close()
        path = "/api/rooms/" + next(table["code"] for table in circle["tables"] if table["number"] and table["seated"])
        await request(port, path, token=token)
        table = await Messages().open(port, f"{path}/socket", token)
        view = await table.next("view")
        assert view["seats"][view["you"]]["hand"]
        return told, time.perf_counter(), table

    landings = asyncio.gather(*(land(page, each.secret) for page, each in zip(pages, people, strict=True)))
    tapped = time.perf_counter()
    await request(port, f"/api{keeper.path}/commands", start, keeper.secret)
    stored = time.perf_counter()
    told, seated, tables = zip(*await landings, strict=True)
    for table in tables:
        table.socket.close()
    for players in tables_of(people):
        end_now(players)
    moments = {"All tables are stored": stored, "The last is told": max(told), "The last has their tiles": max(seated)}
    return {label: 1e3 * (moment - tapped) for label, moment in moments.items()}
