"""What waits to be sent on one socket. A slow reader holds up nobody else, and is owed only the newest view."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from qwirkle.core.errors import STATUS, write_error
from qwirkle.core.refusals import TooMany
from qwirkle.rooms.routes.messages import ErrorMessage, ServerMessage
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rules.refusal import Reason, Refusal

MOST_UNREAD_REPLIES = 200

_CLOSE_CODES = {413: 1009, 503: 1013}
_POLICY_VIOLATION = 1008


def error_message(refusal: Refusal, message_id: str | None) -> ErrorMessage:
    return {"type": "error", "id": message_id, "error": write_error(refusal)}


async def refuse(socket: WebSocket, refusal: Refusal) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # It has closed already.
        await socket.send_text(orjson.dumps(error_message(refusal, None)).decode())
        await socket.close(_CLOSE_CODES.get(STATUS[type(refusal.reason)], _POLICY_VIOLATION), refusal.reason.code)


class Outbox:
    def __init__(self, socket: WebSocket, live: LiveRoom, key: str, build: str, clock: Callable[[], float]) -> None:
        self.key = key
        self.looking = True
        self.last_word: Refusal | None = None
        self._socket, self._live, self._build, self._clock = socket, live, build.encode(), clock
        self._view_is_due = False
        self._replies: list[ServerMessage] = []
        self._idle: asyncio.Future[None] | None = None

    def wake(self) -> None:
        self._view_is_due = True
        self._rouse()

    def reply(self, message: ServerMessage) -> None:
        self._replies.append(message)
        if len(self._replies) > MOST_UNREAD_REPLIES:
            self.dismiss(TooMany.TOO_FAST)
        self._rouse()

    def note_new_address(self) -> None:
        self.reply({"type": "address"})

    def dismiss(self, reason: Reason) -> None:
        self.close_with(Refusal(reason))

    def close_with(self, refusal: Refusal) -> None:
        self.last_word = self.last_word or refusal
        self._rouse()

    async def deliver(self) -> None:
        """A view goes before the acknowledgement that it bears out."""
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                if self._view_is_due and (view := self._take_view()):
                    await self._socket.send_text(view)
                elif self._replies:
                    await self._socket.send_text(orjson.dumps(self._replies.pop(0)).decode())
                elif self.last_word:
                    return await refuse(self._socket, self.last_word)
                else:
                    self._idle = asyncio.get_running_loop().create_future()
                    await self._idle

    def _take_view(self) -> str | None:
        self._view_is_due = False
        if self.key not in self._live.room.tokens:
            self.close_with(self._live.why_not_in(self.key))
            return None
        view = self._live.view_json(self.key)
        return (b'{"type":"view","now":%.3f,"build":"%b","view":%b}' % (self._clock(), self._build, view)).decode()

    def _rouse(self) -> None:
        if self._idle and not self._idle.done():
            self._idle.set_result(None)
