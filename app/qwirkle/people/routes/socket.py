"""A person's one live connection: a hello, and then their home, or one of their circles, whenever it has changed."""

import asyncio
import re
from contextlib import ExitStack, suppress

import orjson
from fastapi import APIRouter
from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from qwirkle.circles.logic.refusals import Outside
from qwirkle.circles.logic.schema import CircleView
from qwirkle.circles.routes.messages import CIRCLE_ID_PATTERN
from qwirkle.circles.storage.circles import load_for
from qwirkle.core.errors import as_refusal
from qwirkle.core.limits import SOCKETS_A_PERSON, address_of
from qwirkle.core.outbox import refuse
from qwirkle.core.refusals import Malformed, TooMany
from qwirkle.identity.logic.credentials import Device
from qwirkle.identity.service.access import Gate
from qwirkle.people.logic.schema import Home
from qwirkle.people.routes.messages import HomeServerMessage
from qwirkle.rooms.routes.messages import Ping
from qwirkle.rooms.routes.socket import hello, receive
from qwirkle.rules.refusal import Reason, Refusal

# Changes that come faster are merged, so that a fast game costs its players' lists little.
PAUSE_SECONDS = 0.25

router = APIRouter()


@router.websocket("/api/me/socket")
async def follow_home(socket: WebSocket) -> None:
    gate: Gate = socket.app.state.gate
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            secret = await hello(socket)
            kind = CircleSocket if "circle" in socket.query_params else HomeSocket
            await kind(socket, gate, secret, await gate.sign_in(address_of(socket), secret)).serve()
        except WebSocketDisconnect:
            raise
        except Exception as error:
            await refuse(socket, as_refusal(error))


class HomeSocket:
    def __init__(self, socket: WebSocket, gate: Gate, secret: str, device: Device) -> None:
        self._socket, self._gate, self._secret, self._device = socket, gate, secret, device
        self._stale = asyncio.Event()
        self._sent: Home | CircleView | None = None
        self._address_changed = False
        self._dismissal: asyncio.Future[Reason] = asyncio.get_running_loop().create_future()

    def wake(self) -> None:
        self._stale.set()

    def note_new_address(self) -> None:
        self._address_changed = True
        self.wake()

    def dismiss(self, reason: Reason) -> None:
        if not self._dismissal.done():
            self._dismissal.set_result(reason)

    async def serve(self) -> None:
        """Ends only by raising why."""
        service = self._gate.service
        for oldest in service.homes.followers.get(self._device.person, [])[: 1 - SOCKETS_A_PERSON]:
            oldest.dismiss(TooMany.TOO_MANY_SOCKETS)
        service.homes.follow(self._device.person, self)
        tasks = [asyncio.create_task(work()) for work in (self._wait_for_dismissal, self._listen, self._report)]
        try:
            with service.sign_outs.watching(self._device.secret_hash, self):
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            service.homes.unfollow(self._device.person, self)
            for task in tasks:
                task.cancel()
            endings = await asyncio.gather(*tasks, return_exceptions=True)
        raise next(ending for ending in endings if isinstance(ending, Exception))

    async def _wait_for_dismissal(self) -> None:
        raise Refusal(await self._dismissal)

    async def _listen(self) -> None:
        while True:
            data = await receive(self._socket)
            self._gate.limits.messages.spend(self._device.secret_hash)
            try:
                Ping.model_validate_json(data)
            except ValidationError:
                raise Refusal(Malformed.MALFORMED, detail="After its hello, this socket takes only pings.") from None
            await self._send({"type": "pong"})

    async def _report(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            await self._follow_person()
            await self._send_news(self._gate.service.clock(), self._socket.app.state.files.build)
            if self._address_changed:
                self._address_changed = False
                await self._send({"type": "address"})
            await asyncio.sleep(PAUSE_SECONDS)

    async def _send_news(self, now: float, build: str) -> None:
        if (home := await self._gate.service.people.home(self._device)) != self._sent:
            await self._send({"type": "home", "home": home, "now": now, "build": build})
            self._sent = home

    async def _follow_person(self) -> None:
        service = self._gate.service
        device = await service.people.known(self._secret)
        if device.person != self._device.person:  # Theirs was joined with another.
            service.homes.unfollow(self._device.person, self)
            service.homes.follow(device.person, self)
        self._device = device

    async def _send(self, message: HomeServerMessage) -> None:
        try:
            await self._socket.send_text(orjson.dumps(message).decode())
        except RuntimeError:  # It has closed already.
            raise WebSocketDisconnect from None


class CircleSocket(HomeSocket):
    """With `?circle=ID`. Its person is among those who are here, unless it also says `screen`."""

    async def serve(self) -> None:
        service, query = self._gate.service, self._socket.query_params
        self._circle = circle = query["circle"]
        if not re.fullmatch(CIRCLE_ID_PATTERN, circle):
            raise Refusal(Outside.NOT_IN_CIRCLE)
        await service.database.read(load_for, circle, self._device.person)
        with ExitStack() as stack:
            if "screen" not in query:
                stack.enter_context(service.visits.during((circle, self._device.person)))
            service.homes.follow(circle, self)
            stack.callback(service.homes.unfollow, circle, self)
            await super().serve()

    async def _send_news(self, now: float, build: str) -> None:
        if (circle := await self._gate.service.circles.view(self._circle, self._device.person)) != self._sent:
            await self._send({"type": "circle", "circle": circle, "now": now, "build": build})
            self._sent = circle
