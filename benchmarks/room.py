"""Four players' sockets in one room, whichever server they are on."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from benchmarks.wire import Socket

SEATS = range(4)
NO_VERSION = -1
PATIENCE_SECONDS = 90


class Room(ABC):
    def __init__(self, ports: Sequence[int]) -> None:
        """The seats are dealt out among the ports."""
        self.ports = [ports[seat % len(ports)] for seat in SEATS]
        self.sockets: dict[int, Socket] = {}
        self.version = 0
        self._states = [b"" for _ in SEATS]
        self._versions = [NO_VERSION for _ in SEATS]
        self._arrival: asyncio.Future[float] | None = None
        self._failure: Exception | None = None

    @abstractmethod
    async def open(self) -> None:
        """Seats four players and starts their game."""

    @abstractmethod
    def next_move(self) -> tuple[int, bytes] | None:
        """The seat on turn and its message, which has to be sent. None once the game is over."""

    @abstractmethod
    def _receive(self, seat: int, text: bytes) -> None: ...

    async def act(self, seat: int, message: bytes) -> float:
        """The seconds from sending a message until the last of the four has seen what came of it."""
        self.version += 1
        sent = time.perf_counter()
        self.sockets[seat].send(message)
        return await self._all_caught_up() - sent

    def close(self) -> None:
        for socket in self.sockets.values():
            socket.close()
        self._versions, self._failure = [NO_VERSION for _ in SEATS], None

    async def _dial(self, seat: int, path: str) -> None:
        self.sockets[seat] = Socket(partial(self._receive, seat), self._fail)
        await self.sockets[seat].open(self.ports[seat], path)

    async def _all_caught_up(self) -> float:
        arrived = time.perf_counter()
        if not self._failure and min(self._versions) < self.version:
            self._arrival = asyncio.get_running_loop().create_future()
            async with asyncio.timeout(PATIENCE_SECONDS):
                arrived = await self._arrival
        if self._failure:
            raise self._failure
        return arrived

    def _saw(self, seat: int, version: int, state: bytes) -> None:
        self._versions[seat], self._states[seat] = version, state
        if min(self._versions) >= self.version:
            self._stop_waiting()

    def _fail(self, error: Exception) -> None:
        self._failure = self._failure or error
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(time.perf_counter())
