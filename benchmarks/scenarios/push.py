"""Moves while every player is pushed to through a slow service, and what idle slow games cost."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from benchmarks.filling import multiply
from benchmarks.load import Cost, Pace, a_few_at_once
from benchmarks.meters import cpu_seconds, resident_bytes
from benchmarks.options import Options
from benchmarks.our_room import NAMES, OurRoom
from benchmarks.report import Figures, print_cases
from benchmarks.room import SEATS
from benchmarks.servers import target_of
from benchmarks.wire import HOST, request
from tests.support.databases import sql
from tests.support.push_service import Phone
from tests.support.servers import Server
from tests.support.tools import free_port

ANSWER_SECONDS = 5
TURN_SECONDS = 3  # On average, so that about half the turns last long enough to be pushed.
DAY = 24 * 3600


class SlowService:
    """Takes every push, after a while. It decrypts none, which would delay the load generator."""

    def __init__(self) -> None:
        self.port, self.accepted = free_port(), 0
        self.url = f"http://{HOST}:{self.port}"

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while received := await reader.read(65536):
                if received.startswith(b"POST "):
                    await asyncio.sleep(ANSWER_SECONDS)
                    writer.write(b"HTTP/1.1 201 Created\r\nContent-Length: 0\r\n\r\n")
                    self.accepted += 1
        except ConnectionError:
            pass
        finally:
            writer.close()


class SlowRoom(OurRoom):
    """Four persons, over days, whose pages are connected but in the background."""

    def __init__(self, ports: Sequence[int], service: SlowService | None) -> None:
        super().__init__(ports)
        self._service = service

    async def open(self) -> None:
        port, self.tokens = self.ports[0], [secrets.token_urlsafe(24) for _ in SEATS]
        host = {"name": NAMES[0], "variant": "classic", "pace": "days", "device": self.tokens[0]}
        self.path = f"/api/rooms/{(await request(port, '/api/rooms', host))['code']}"
        for name, device in zip(NAMES[1:], self.tokens[1:], strict=True):
            await request(port, f"{self.path}/join", {"name": name, "device": device})
        self.version = len(SEATS)
        await self.connect()
        await self.command("configure", turn_seconds=3 * DAY)
        await self.command("start")
        for socket, device in zip(self.sockets.values(), self.tokens, strict=True):
            socket.send(b'{"type":"looking","looking":false}')
            if self._service:
                subscription = Phone(self._service).subscription(f"http://{HOST}:{port}/")
                await request(port, "/api/me/push", subscription, device, "PUT")


async def run(options: Options) -> None:
    service = SlowService()
    async with await asyncio.start_server(service.answer, HOST, service.port, backlog=512):
        await _moves(service, options)
        await _idle(service, options)


async def _moves(service: SlowService, options: Options) -> None:
    rate, count = options.rooms, options.rooms * TURN_SECONDS
    services = {"Nobody subscribed": None, f"All subscribed; answers take {ANSWER_SECONDS} s": service}
    cases: dict[str, list[Figures]] = {name: [] for name in services}
    for _ in range(options.rounds):
        for name, subscribed_to in services.items():
            with Server(push_services=service.url) as server:
                async with _tables(server, subscribed_to, count) as rooms:
                    await Cost(target_of(server)).play(rooms, Pace(rate, 2 * ANSWER_SECONDS))
                    cost, before = Cost(target_of(server)), service.accepted
                    await cost.play(rooms, Pace(rate, 4 * options.seconds))
                    pushed = {"Pushes a second": (service.accepted - before) / cost.seconds}
                    memory = {"Memory, MB": resident_bytes(server.process.pid) / 1e6}
                    cases[name].append(cost.figures() | pushed | memory)
    print_cases(f"Push: {rate} moves a second in {count} rooms, on SQLite", cases)


async def _idle(service: SlowService, options: Options) -> None:
    """Each has a clock of three days, and a reminder that is owed."""
    with ExitStack() as stack:
        servers = {games: stack.enter_context(Server(push_services=service.url)) for games in (1, options.games)}
        for games, server in servers.items():
            async with _tables(server, service, 1):
                while not sql(server.database, "SELECT 1 FROM pushes WHERE due_at > unixepoch() + 3600"):
                    await asyncio.sleep(0.2)
            server.kill()
            multiply(Path(server.database.removeprefix("sqlite:///")), games)
        cases: dict[str, list[Figures]] = {f"{games:,} stored": [] for games in servers}
        for _ in range(options.rounds):
            for rounds, server in zip(cases.values(), servers.values(), strict=True):
                server.start()
                started = cpu_seconds(pid := server.process.pid)
                await asyncio.sleep(seconds := 2 * options.seconds)
                share = 100 * (cpu_seconds(pid) - started) / seconds
                rounds.append(
                    {"Start-up, CPU s": started, "CPU, % of a core": share, "Memory, MB": resident_bytes(pid) / 1e6}
                )
                server.kill()
    print_cases("Slow games with nobody connected, straight after a restart", cases)


@asynccontextmanager
async def _tables(server: Server, service: SlowService | None, count: int) -> AsyncIterator[list[SlowRoom]]:
    rooms = [SlowRoom([server.port], service) for _ in range(count)]
    try:
        await a_few_at_once(SlowRoom.open, rooms)
        yield rooms
    finally:
        for room in rooms:
            room.close()
