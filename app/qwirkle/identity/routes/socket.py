"""A socket that stays open only for as long as its secret is let in."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from starlette.websockets import WebSocket

from qwirkle.core.logic.followers import Followers
from qwirkle.core.logic.refusals import TooMany
from qwirkle.core.routes.socket import Message, Socket
from qwirkle.core.routes.wiring import service_of
from qwirkle.core.service.stamps import Stamps
from qwirkle.identity.logic.access import Need
from qwirkle.identity.logic.schema import RequestsMessage, RequestView
from qwirkle.identity.logic.secrets import credential_id, hash_secret
from qwirkle.identity.service.gate import Caller, Gate
from qwirkle.identity.service.notices import Notices, topic_of
from qwirkle.rules.refusal import Refusal

# Changes that come faster are merged, so that a fast game costs its players' lists little.
PAUSE_SECONDS = 0.25


class GuardedSocket(Socket):
    most_open: ClassVar[int]

    def __init__(self, websocket: WebSocket) -> None:
        super().__init__(websocket)
        self._doubts = self._cleared = 0
        self._confirming = asyncio.Lock()
        self._requests: Sequence[RequestView] = []

    async def admit(self, secret: str, need: Need, way_in: Callable[[], Awaitable[Caller]] | None = None) -> None:
        """`way_in` is for a place that does more than ask the gate."""
        self._secret, self._need, self._gate = secret, need, service_of(self.websocket, Gate)
        # Before the look-up, so that no sign-out falls between the two.
        self.follow(credential_id(hash_secret(secret)), self.doubt)
        self.caller = await (way_in() if way_in else self._gate.admit(self.address, secret, need))
        self._make_space()
        if not self.caller.credential.only_room:
            self.follow(topic_of(self.caller.person), lambda: self.owe(self._report_requests))
            self.owe(self._report_requests)

    def doubt(self) -> None:
        """Nothing more is sent or answered until the secret has been let in again."""
        self._doubts += 1
        self.owe(self.confirm)

    async def confirm(self) -> None:
        """If the secret has become another person's, the socket goes on as them."""
        while self._doubts > self._cleared:
            async with self._confirming:
                if (doubts := self._doubts) > self._cleared:
                    if (await self._gate.identify(self._secret, self._need)).person != self.caller.person:
                        self.following.close()
                        await self.enter(self._secret)
                    self._cleared = doubts

    async def screen(self, data: bytes) -> None:
        self.limits.messages.spend(self.caller.credential.id)
        await self.confirm()

    def _make_space(self) -> None:
        """The oldest go, not the newest: dead sockets that the network never closed must not lock a player out."""
        topic = f"sockets {self.caller.person} {self._need}"
        siblings = list(service_of(self.websocket, Followers).by_topic.get(topic, ()))
        for close in siblings[: 1 - self.most_open]:
            close()
        self.follow(topic, lambda: self.close_with(Refusal(TooMany.TOO_MANY_SOCKETS)))

    async def _report_requests(self) -> RequestsMessage | None:
        await self.confirm()
        former, self._requests = (
            self._requests,
            service_of(self.websocket, Notices).requests_for(self.caller.credential),
        )
        return None if self._requests == former else {"type": "requests", "requests": list(self._requests)}


class PageSocket(GuardedSocket):
    """For a page that is read from the database as a whole. It takes only pings."""

    most_open = 20
    _sent: object = None
    _pausing = False
    _changed = False

    def show(self, kind: str, read: Callable[[], Awaitable[object]], topic: str) -> None:
        self._kind, self._read = kind, read
        self.following.enter_context(service_of(self.websocket, Stamps).watching(topic))
        self.follow(topic, self._wake)
        self._wake()

    def _wake(self) -> None:
        self._changed = True
        if not self._pausing:
            self.owe(self._report_page)

    def _end_pause(self) -> None:
        self._pausing = False
        if self._changed:
            self._wake()

    async def _report_page(self) -> Message | None:
        self._pausing, self._changed = True, False
        self.doubt()
        await self.confirm()
        former, self._sent = self._sent, await self._read()
        asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._end_pause)
        return None if self._sent == former else self.message(former, self._sent)

    def message(self, former: object, page: object) -> Message:
        return {"type": self._kind, self._kind: page, "now": self.now(), "build": self.build}
