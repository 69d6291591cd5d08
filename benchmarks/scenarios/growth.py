"""A move, a reconnect and start-up with ten times the stored games, and with ten times the past in the room."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median

from benchmarks.filling import contents, multiply, play_originals
from benchmarks.load import P50, Cost, Pace, play
from benchmarks.meters import cpu_seconds
from benchmarks.options import Options
from benchmarks.our_room import OurRoom
from benchmarks.report import Figures, print_cases
from benchmarks.servers import file_of, our_server, stop, target_of
from qwirkle.rooms.storage.appending import SNAPSHOT_EVERY
from tests.support.servers import Server

STORED_GAMES_A_REMATCH = 1000
CHAT_A_GAME = 20
MID_GAME = 50
RECONNECTS = 30


async def run(options: Options) -> None:
    rematches = max(1, options.games // STORED_GAMES_A_REMATCH)
    sizes = {
        f"{games:,} stored games; {past} rematches in the room": (games, past)
        for games, past in (
            (options.games, rematches),
            (10 * options.games, rematches),
            (options.games, 10 * rematches),
        )
    }
    with ExitStack() as stack:
        servers = {name: stack.enter_context(our_server()) for name in sizes}
        rooms = {name: await _prepare(servers[name], *size) for name, size in sizes.items()}
        cases: dict[str, list[Figures]] = {name: [contents(file_of(servers[name]))] for name in sizes}
        for _ in range(options.rounds):
            for name, rounds in cases.items():
                rounds.append(await _trial(servers[name], rooms[name]))
    print_cases("Growth: one room of four on SQLite, the file in the system's cache", cases)


async def _prepare(server: Server, games: int, rematches: int) -> OurRoom:
    play_originals(server.url)
    stop(server)
    multiply(file_of(server), games)
    room = OurRoom([server.port])
    with _running(server, room):
        await room.open()
        for _ in range(rematches):
            for _ in range(CHAT_A_GAME):
                await room.command("say", text="Good game! Shall we have another?")
            await play(room)
            await room.rematch()
        await _to_mid_game(room)
    return room


async def _trial(server: Server, room: OurRoom) -> Figures:
    began = time.perf_counter()
    with _running(server, room):
        figures = {"Start-up, s": time.perf_counter() - began, "Start-up, CPU s": cpu_seconds(server.process.pid)}
        figures["Four reconnect after a restart, ms"] = await _reconnect(room)
        figures["Four reconnect, ms"] = median([await _reconnect(room) for _ in range(RECONNECTS)])
        await play(room)
        await room.rematch()
        cost = Cost(target_of(server))
        await cost.play([room], Pace())
        await room.rematch()
        await _to_mid_game(room)
    return figures | {"A move, µs of server CPU": 1e6 * cost.server / len(cost.waits), P50: cost.figures()[P50]}


async def _to_mid_game(room: OurRoom) -> None:
    """And half-way between two snapshots, so that every restart has as much to replay."""
    await play(room, moves=MID_GAME)
    while room.version % SNAPSHOT_EVERY != SNAPSHOT_EVERY // 2:
        await room.command("lock", locked=not room.view(0)["locked"])


async def _reconnect(room: OurRoom) -> float:
    began = time.perf_counter()
    await room.connect()
    return 1000 * (time.perf_counter() - began)


@contextmanager
def _running(server: Server, room: OurRoom) -> Iterator[None]:
    server.start()
    yield
    room.close()
    stop(server)
