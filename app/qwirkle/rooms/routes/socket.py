"""A room's socket: its views and signs, and commands and drafts one at a time."""

from functools import cached_property

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter

from qwirkle.core.logic.places import Place
from qwirkle.core.logic.refusals import Malformed
from qwirkle.core.routes.messages import Hello, Ping
from qwirkle.core.routes.socket import Message, text_in
from qwirkle.core.routes.wiring import service_of
from qwirkle.core.service.signs import Signs
from qwirkle.core.storage.database import Database
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.identity.routes.socket import GuardedSocket
from qwirkle.identity.service.gate import Caller
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rooms.logic.seen import NOTHING_SEEN
from qwirkle.rooms.logic.signs import Lay, PointAt, SignsMessage
from qwirkle.rooms.routes.costs import charge
from qwirkle.rooms.routes.messages import ClientMessage, Draft, HasSeen, Looking, SeenMessage
from qwirkle.rooms.routes.verdicts import judge_draft
from qwirkle.rooms.service.rooms import Rooms
from qwirkle.rooms.service.seen import SeenMarks, seen_topic
from qwirkle.rooms.service.signs import Signer
from qwirkle.rooms.storage.marks import mark_of, require_in_past
from qwirkle.rules.refusal import Refusal

_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)

router = APIRouter()


@router.websocket("/api/rooms/{code}/socket")
async def follow_room(websocket: WebSocket) -> None:
    await RoomSocket(websocket).serve()


class RoomSocket(GuardedSocket):
    most_open = 8
    looking = True
    _seen = NOTHING_SEEN

    @property
    def person(self) -> str:
        return self.caller.person

    @cached_property
    def _signer(self) -> Signer:
        """It outlasts a change of person, since it knows what the page has been told."""
        return Signer(service_of(self.websocket, Signs), self._inside.live.code)

    async def enter(self, secret: str) -> None:
        self._rooms, typed = service_of(self.websocket, Rooms), self.websocket.path_params["code"]

        async def admit() -> Caller:
            self._inside = await self._rooms.admit(self.address, typed, secret)
            return self._inside.caller

        code = tidy_code(typed) or ""
        try:
            await self.admit(secret, Place("room", code), admit)
        except Refusal as refusal:
            if isinstance(refusal.reason, Stranger):  # They may have come in after the backup was made.
                await self._require_same_past(code)
            raise
        live = self._inside.live
        self.follow(seen_topic(self.person), self._owe_seen)
        self._owe_seen()  # Before the first view, whose news it may make old.
        self.following.callback(self._signer.withdraw)
        for topic in self._signer.topics:
            self.follow(topic, lambda: self.owe(self._report_signs))
        self.following.enter_context(self._rooms.cache.following(live, self))
        await self._require_same_past(code, mark_of(live.room))

    async def _require_same_past(self, code: str, present: str = "") -> None:
        if (since := self.websocket.query_params.get("since")) and since != present:
            await service_of(self.websocket, Database).read(require_in_past, code, since)

    def wake(self) -> None:
        self.owe(self._report_view)

    def _owe_seen(self) -> None:
        if not self.caller.credential.only_room:
            self.owe(self._report_seen)

    async def _report_seen(self) -> SeenMessage | None:
        await self.confirm()
        marks = service_of(self.websocket, SeenMarks)
        former, self._seen = self._seen, await marks.of(self._inside.live.code, self.person) or self._seen
        return None if self._seen == former else {"type": "seen", "seen": self._seen}

    async def _confirm_inside(self) -> None:
        if not self._inside.live.holds(self.person):
            self.doubt()  # The gate says why.
        await self.confirm()

    async def _report_signs(self) -> SignsMessage | None:
        await self._confirm_inside()
        return self._signer.news(self._inside.live.room)

    async def _report_view(self) -> bytes:
        await self._confirm_inside()
        if self._signer.may_have_news:
            self.owe(self._report_signs)
        return b'{"type":"view","mark":"%b","now":%.3f,"build":"%b","view":%b}' % (
            mark_of(self._inside.live.room).encode(),
            self.now(),
            self.build.encode(),
            self._inside.live.view_json(self.person),
        )

    async def screen(self, data: bytes) -> None:
        """Signs have a limit of their own, so that they leave a move all of its."""
        if text_in(data, "type") in ("lay", "point"):
            self.limits.signs.spend(self.caller.credential.id)
            await self.confirm()
        else:
            await super().screen(data)

    async def answer(self, data: bytes) -> Message | None:
        inside = self._inside
        match message := _MESSAGE.validate_json(data):
            case Ping():
                return {"type": "pong"}
            case Looking():
                self.looking = message.looking
                self._rooms.cache.recount(inside.live)
                self._owe_seen()  # Another process may have heard from their other device.
                return None
            case HasSeen():
                marks = service_of(self.websocket, SeenMarks)
                marks.note(inside.live.room, self.caller.credential, message.seen, message.version)
                return None
            case Lay():
                self._signer.lay(inside.live.room, inside.member, message)
                return None
            case PointAt():
                self.limits.points.spend(self.person)
                self._signer.point(inside.live.room, inside.member, message, self.now())
                return None
            case Hello():
                raise Refusal(Malformed.MALFORMED, detail="This socket has already said hello.")
            case Draft():
                room = inside.live.room
                verdict = judge_draft(room, inside.member, message)
                return {"type": "verdict", "id": message.id, "version": room.version, **verdict}
            case _:
                charge(self.limits, self.caller, message)
                return {"type": "ack", "id": message.id, "version": await self._rooms.command(inside, message)}
