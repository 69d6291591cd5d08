"""The one socket: a hello, then what it follows whenever that has changed, and an answer to each message.

A slow reader holds up nobody else, and is owed only the newest state.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack, suppress

import orjson
from pydantic import ValidationError
from pydantic_core import from_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from qwirkle.core.logic.followers import Followers, Wake
from qwirkle.core.logic.refusals import STATUS, Malformed, TooLarge, TooMany
from qwirkle.core.routes.errors import as_refusal, write_error
from qwirkle.core.routes.messages import ErrorMessage, Hello, Ping
from qwirkle.core.routes.wiring import service_of
from qwirkle.core.service.limits import HELLO_SECONDS, LARGEST_MESSAGE, Limits, address_of
from qwirkle.core.service.site import NEW_ADDRESS
from qwirkle.core.storage.database import Database
from qwirkle.rules.refusal import Refusal

MOST_UNREAD_REPLIES = 200
FAREWELL_SECONDS = 5

_CLOSE_CODES = {413: 1009, 503: 1013}
_POLICY_VIOLATION = 1008

Message = Mapping[str, object]
# Makes the message that says how something stands now, or None if there is nothing new to say.
Report = Callable[[], Awaitable[Message | bytes | None]]


class Socket(ABC):
    def __init__(self, websocket: WebSocket) -> None:
        self.websocket = websocket
        self.address = address_of(websocket)
        self.limits = service_of(websocket, Limits)
        self.now = service_of(websocket, Database).clock
        self.build: str = websocket.app.state.files.build
        self.following = ExitStack()
        self._due: dict[Report, None] = {}
        self._replies: list[Message] = []
        self._last_word: Refusal | None = None
        self._answering = False
        self._idle: asyncio.Future[None] | None = None

    @abstractmethod
    async def enter(self, secret: str) -> None:
        """Refuses, or begins to follow what the secret may see."""

    async def screen(self, data: bytes) -> None:  # noqa: B027
        """Comes before each answer. A refusal closes the socket."""

    async def answer(self, data: bytes) -> Message | None:
        """A refusal is sent as an error, and the socket stays open."""
        Ping.model_validate_json(data)
        return {"type": "pong"}

    def follow(self, topic: str, wake: Wake) -> None:
        self.following.enter_context(service_of(self.websocket, Followers).following(topic, wake))

    def owe(self, report: Report) -> None:
        self._due[report] = None
        self._rouse()

    def close_with(self, refusal: Refusal) -> None:
        self._last_word = self._last_word or refusal
        self._rouse()

    async def serve(self) -> None:
        with suppress(WebSocketDisconnect), self.following:
            await self.websocket.accept()
            try:
                await self.enter(await self._hello())
            except WebSocketDisconnect:
                raise
            except Exception as error:
                await self._refuse(as_refusal(error))
                return
            sender = asyncio.create_task(self._deliver())
            try:
                with service_of(self.websocket, Followers).following(NEW_ADDRESS, self._tell_of_new_address):
                    await self._converse()
                await asyncio.wait([sender], timeout=FAREWELL_SECONDS)
            finally:
                sender.cancel()

    def _tell_of_new_address(self) -> None:
        self._reply({"type": "address"})

    async def _hello(self) -> str:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                return Hello.model_validate_json(await self._receive()).token
        except (TimeoutError, ValidationError):
            raise Refusal(Malformed.HELLO_FIRST) from None

    async def _receive(self) -> bytes:
        message = await self.websocket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: bytes = message.get("bytes") or (message.get("text") or "").encode()
        if len(data) > LARGEST_MESSAGE:
            raise Refusal(TooLarge.TOO_LARGE, count=LARGEST_MESSAGE)
        return data

    async def _converse(self) -> None:
        try:
            while not self._last_word:
                data = await self._receive()
                await self.screen(data)
                if not self._last_word:
                    await self._answer(data)
        except WebSocketDisconnect:
            raise
        except Exception as error:
            self.close_with(as_refusal(error))

    async def _answer(self, data: bytes) -> None:
        self._answering = True
        try:
            answer = await self.answer(data)
        except Exception as error:
            answer = _error_message(as_refusal(error), text_in(data, "id"))
        self._answering = False
        self._reply(answer)

    def _reply(self, message: Message | None) -> None:
        self._replies += [message] if message else []
        if len(self._replies) > MOST_UNREAD_REPLIES:
            self.close_with(Refusal(TooMany.TOO_FAST))
        self._rouse()

    async def _deliver(self) -> None:
        """A state goes before the acknowledgement that it bears out, and that before the last word."""
        with suppress(WebSocketDisconnect, RuntimeError):  # It has closed already.
            while True:
                if self._due:
                    await self._send(await self._next_report())
                elif self._replies:
                    await self._send(self._replies.pop(0))
                elif self._last_word and not self._answering:
                    return await self._refuse(self._last_word)
                else:
                    self._idle = asyncio.get_running_loop().create_future()
                    await self._idle

    async def _next_report(self) -> Message | bytes | None:
        del self._due[report := next(iter(self._due))]
        try:
            return await report()
        except Exception as error:
            self.close_with(as_refusal(error))
            return None

    async def _send(self, message: Message | bytes | None) -> None:
        if message:
            await self.websocket.send_text((message if isinstance(message, bytes) else orjson.dumps(message)).decode())

    async def _refuse(self, refusal: Refusal) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._send(_error_message(refusal, None))
            code = _CLOSE_CODES.get(STATUS[type(refusal.reason)], _POLICY_VIOLATION)
            await self.websocket.close(code, refusal.reason.code)

    def _rouse(self) -> None:
        if self._idle and not self._idle.done():
            self._idle.set_result(None)


def _error_message(refusal: Refusal, message_id: str | None) -> ErrorMessage:
    return {"type": "error", "id": message_id, "error": write_error(refusal)}


def text_in(data: bytes, field: str) -> str | None:
    """A field of a message that may be malformed in any way."""
    with suppress(ValueError):
        if isinstance(message := from_json(data), dict) and isinstance(text := message.get(field), str):
            return text
    return None
