"""A room on this server, playing a real classic game one piece at a time."""

import asyncio
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import orjson

from benchmarks.habits import Habits
from benchmarks.room import SEATS, Room
from benchmarks.wire import Socket, request
from qwirkle.rules.board import EMPTY_BOARD, FITS, Board
from qwirkle.rules.grid import ORIGIN, Placement
from qwirkle.rules.notation import read_pieces, write_placements
from qwirkle.rules.pieces import Hand, largest_sets, mask_of, pieces_in

NAMES = ("Ada", "Ben", "Cleo", "Dev")

_VIEW = re.compile(rb'\{"type":"view".*?"version":(\d+)')
_HARMLESS = (b'{"type":"ack"', b'{"type":"pong"')


def first_fit(board: Board, hand: Hand) -> list[Placement]:
    """One piece, or none if nothing fits; but the rules make an opening the hand's largest set."""
    if not board.pieces:
        return list(enumerate(pieces_in(largest_sets(hand)[0]), ORIGIN))
    held = mask_of(hand)
    for cell, spot in board.spots.items():
        if fitting := spot[FITS] & held:
            return [(cell, fitting.bit_length() - 1)]
    return []


class OurRoom(Room):
    """Its players are persons, as those of the page are."""

    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self.path = ""
        self.tokens: list[str] = []
        self.devices: list[str | None] = [secrets.token_urlsafe(24) for _ in NAMES]
        self._board = EMPTY_BOARD
        self._seat = 0

    async def open(self) -> None:
        host, *guests = ({"name": name, "device": device} for name, device in zip(NAMES, self.devices, strict=True))
        created = await request(self.ports[0], "/api/rooms", host | {"variant": "classic"})
        self.path, self.tokens = f"/api/rooms/{created['code']}", [created["token"]]
        for port, guest in zip(self.ports[1:], guests, strict=True):
            self.tokens.append((await request(port, f"{self.path}/join", guest))["token"])
        self.tokens = [device or token for device, token in zip(self.devices, self.tokens, strict=True)]
        self.version = len(SEATS)
        await self.connect()
        await self.command("start")

    def copy(self, code: str) -> "OurRoom":
        """For the same rows under another code."""
        room = OurRoom(self.ports)
        room.path, room.tokens, room.version, room._board = f"/api/rooms/{code}", self.tokens, self.version, self._board
        return room

    async def connect(self) -> None:
        """Drops the sockets, and returns once four new ones have the room as it was last seen."""
        self.close()
        for outcome in await asyncio.gather(*map(self._say_hello, SEATS), return_exceptions=True):
            if outcome:
                raise outcome
        await self._all_caught_up()

    async def come_back(self, habits: Habits) -> int:
        """Like `connect`, but each seat tries until it is in, as its page would. Returns how many tries failed."""
        self.close()
        return sum(await asyncio.gather(*(self._keep_trying(seat, habits) for seat in SEATS)))

    async def command(self, kind: str, **fields: object) -> None:
        """As the host."""
        await self.act(0, self._message(kind, **fields))

    async def rematch(self) -> None:
        await self.command("rematch")
        await self.command("start")
        self._board = EMPTY_BOARD

    def view(self, seat: int) -> Any:
        return orjson.loads(self._states[seat])["view"]

    def next_move(self) -> tuple[int, bytes] | None:
        view = self.view(self._seat)
        if not (turn := view["turn"]):
            return None
        seat = turn["seat"]
        if seat != self._seat:
            view = self.view(seat)
        self._seat = (seat + 1) % len(SEATS)
        hand = view["seats"][seat]["hand"]
        if placements := first_fit(self._board, read_pieces(hand)):
            self._board = self._board.place(placements)
            return seat, self._message("play", turn=turn["number"], placements=write_placements(placements))
        return seat, self._message("trade", turn=turn["number"], pieces=hand[: view["bag"]])

    def _message(self, kind: str, **fields: object) -> bytes:
        return orjson.dumps({"type": kind, "id": str(self.version), **fields})

    async def _keep_trying(self, seat: int, habits: Habits) -> int:
        failures = 0
        while not await self._try_once(seat, habits):
            self.sockets[seat].close()
            await asyncio.sleep(habits.back_off(failures))
            failures += 1
        return failures

    async def _try_once(self, seat: int, habits: Habits) -> bool:
        loop, answered = asyncio.get_running_loop(), asyncio.Event()
        welcomed = False

        def receive(text: bytes) -> None:
            nonlocal welcomed
            welcomed = welcomed or bool(_VIEW.match(text))
            if welcomed:
                self._receive(seat, text)
            answered.set()

        self.sockets[seat] = Socket(receive, lambda error: self._fail(error) if welcomed else answered.set())
        with suppress(OSError):  # A time-out is one too.
            async with asyncio.timeout(habits.handshake) as patience:
                await self.sockets[seat].open(self.ports[seat], f"{self.path}/socket")
                self.sockets[seat].send(self._hello(seat))
                if habits.welcome:
                    patience.reschedule(loop.time() + habits.welcome)
                await answered.wait()
        return welcomed

    def _hello(self, seat: int) -> bytes:
        return orjson.dumps({"type": "hello", "token": self.tokens[seat]})

    async def _say_hello(self, seat: int) -> None:
        await self._dial(seat, f"{self.path}/socket")
        self.sockets[seat].send(self._hello(seat))

    def _receive(self, seat: int, text: bytes) -> None:
        if view := _VIEW.match(text):
            self._saw(seat, int(view[1]), text)
        elif not text.startswith(_HARMLESS):
            self._fail(ConnectionError(f"The server said {text.decode()}"))
