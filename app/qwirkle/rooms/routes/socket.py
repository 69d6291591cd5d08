"""A room's socket: a hello, then commands and drafts, one at a time."""

import asyncio
import re
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from qwirkle.core.errors import as_refusal
from qwirkle.core.limits import HELLO_SECONDS, LARGEST_MESSAGE, SOCKETS_A_SEAT, address_of
from qwirkle.core.outbox import Outbox, error_message, refuse
from qwirkle.core.refusals import Malformed, TooLarge, TooMany
from qwirkle.identity.service.access import Caller, Gate
from qwirkle.rooms.routes.messages import ClientMessage, Draft, Hello, Looking, Ping, ServerMessage
from qwirkle.rooms.routes.verdicts import judge_draft
from qwirkle.rules.refusal import Refusal

FAREWELL_SECONDS = 5

_PATH = re.compile("/api/rooms/(?P<code>[^/]+)/socket")
_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


class RoomSockets:
    """A middleware, not a route: the layers above a route stay in memory with each socket, and add a fifth to it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (path := _PATH.fullmatch(scope["path"])):
            await _serve(WebSocket(scope, receive, send), path["code"])
        else:
            await self._app(scope, receive, send)


async def _serve(socket: WebSocket, code: str) -> None:
    gate: Gate = socket.app.state.gate
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            caller = await gate.admit(address_of(socket), code, await hello(socket))
        except WebSocketDisconnect:
            raise
        except Exception as error:
            await refuse(socket, as_refusal(error))
        else:
            await _follow(socket, gate, caller)


async def hello(socket: WebSocket) -> str:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return Hello.model_validate_json(await receive(socket)).token
    except (TimeoutError, ValidationError):
        raise Refusal(Malformed.HELLO_FIRST) from None


async def receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: bytes = message.get("bytes") or (message.get("text") or "").encode()
    if len(data) > LARGEST_MESSAGE:
        raise Refusal(TooLarge.TOO_LARGE, count=LARGEST_MESSAGE)
    return data


async def _follow(socket: WebSocket, gate: Gate, caller: Caller) -> None:
    live, cache = caller.live, gate.service.cache
    # The oldest go, not the newest: dead sockets that the network never closed must not lock a player out.
    siblings = [other for other in live.followers if other.key == caller.key]
    for oldest in siblings[: 1 - SOCKETS_A_SEAT]:
        oldest.dismiss(TooMany.TOO_MANY_SOCKETS)
    outbox = Outbox(socket, live, caller.key, socket.app.state.files.build, gate.service.clock)
    cache.follow(live, outbox)
    sender = asyncio.create_task(outbox.deliver())
    try:
        with gate.service.sign_outs.watching(caller.secret_hash, outbox):
            await _converse(socket, gate, caller, outbox)
        await asyncio.wait([sender], timeout=FAREWELL_SECONDS)
    finally:
        cache.unfollow(live, outbox)
        sender.cancel()


async def _converse(socket: WebSocket, gate: Gate, caller: Caller, outbox: Outbox) -> None:
    try:
        while not outbox.last_word:
            data = await receive(socket)
            if outbox.last_word:  # It came while this waited, perhaps as a sign-out.
                return
            gate.limits.messages.spend(caller.secret_hash)
            if answer := await _answer(gate, caller, outbox, data):
                outbox.reply(answer)
    except Refusal as broken_limit:
        outbox.close_with(broken_limit)


async def _answer(gate: Gate, caller: Caller, outbox: Outbox, data: bytes) -> ServerMessage | None:
    try:
        match message := _MESSAGE.validate_json(data):
            case Ping():
                return {"type": "pong"}
            case Looking():
                outbox.looking = message.looking
                gate.service.presence.recount(caller.live)
                return None
            case Hello():
                raise Refusal(Malformed.MALFORMED, detail="This socket has already said hello.")
            case Draft():
                room = caller.live.room
                verdict = judge_draft(room, caller.live.member(caller.key), message)
                return {"type": "verdict", "id": message.id, "version": room.version, **verdict}
            case _:
                return {"type": "ack", "id": message.id, "version": await gate.command(caller, message)}
    except Exception as error:
        return error_message(as_refusal(error), _id_in(data))


def _id_in(data: bytes) -> str | None:
    with suppress(ValueError):
        match from_json(data):
            case {"id": str(message_id)}:
                return message_id
    return None
