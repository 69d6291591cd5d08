"""A match on boardgame.io, spoken to in Socket.IO's own packets."""

import re
import uuid
from collections.abc import Sequence

import orjson

from benchmarks.room import NO_VERSION, SEATS, Room

BOARD_WIDTH = 11

_PATH = "/socket.io/?EIO=4&transport=websocket"
_OPEN, _PING, _PONG, _CONNECT, _EVENT = b"0", b"2", b"3", b"40/qwirkle,", b"42/qwirkle,"
_STATE = re.compile(rb'"_stateID":(\d+)')


class PeerRoom(Room):
    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self._match = uuid.uuid4().hex

    async def open(self) -> None:
        # One at a time: the first to ask for a match creates it, and two at once would each create their own.
        self._versions = [0 for _ in SEATS]
        for seat in SEATS:
            self._versions[seat] = NO_VERSION
            await self._dial(seat, _PATH)
            await self._all_caught_up()

    def next_move(self) -> tuple[int, bytes] | None:
        seat = self.version % len(SEATS)
        if b'"gameover"' in self._states[seat]:
            return None
        y, x = divmod(self.version, BOARD_WIDTH)
        action = {"type": "MAKE_MOVE", "payload": {"type": "lay", "args": [0, f"{x},{y}"], "playerID": str(seat)}}
        return seat, _event("update", action, self.version, self._match, str(seat))

    def _receive(self, seat: int, text: bytes) -> None:
        if text.startswith(_EVENT):
            if state := _STATE.search(text):
                self._saw(seat, int(state[1]), text)
        elif text.startswith(_CONNECT):
            self.sockets[seat].send(_event("sync", self._match, str(seat), None, len(SEATS)))
        elif text.startswith(_OPEN):
            self.sockets[seat].send(_CONNECT)
        elif text == _PING:
            self.sockets[seat].send(_PONG)
        else:
            self._fail(ConnectionError(f"The peer said {text.decode()}"))


def _event(*parts: object) -> bytes:
    return _EVENT + orjson.dumps(parts)
