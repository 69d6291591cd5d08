"""A room's socket: its views, and commands and drafts one at a time."""

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter

from qwirkle.core.logic.places import Place
from qwirkle.core.logic.refusals import Malformed
from qwirkle.core.routes.messages import Hello, Ping
from qwirkle.core.routes.socket import Message
from qwirkle.core.routes.wiring import service_of
from qwirkle.identity.routes.socket import GuardedSocket
from qwirkle.identity.service.gate import Caller
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rooms.routes.costs import charge
from qwirkle.rooms.routes.messages import ClientMessage, Draft, Looking
from qwirkle.rooms.routes.verdicts import judge_draft
from qwirkle.rooms.service.rooms import Rooms
from qwirkle.rules.refusal import Refusal

_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)

router = APIRouter()


@router.websocket("/api/rooms/{code}/socket")
async def follow_room(websocket: WebSocket) -> None:
    await RoomSocket(websocket).serve()


class RoomSocket(GuardedSocket):
    most_open = 8
    looking = True

    @property
    def person(self) -> str:
        return self.caller.person

    async def enter(self, secret: str) -> None:
        self._rooms, typed = service_of(self.websocket, Rooms), self.websocket.path_params["code"]

        async def admit() -> Caller:
            self._inside = await self._rooms.admit(self.address, typed, secret)
            return self._inside.caller

        await self.admit(secret, Place("room", tidy_code(typed) or ""), admit)
        self.following.enter_context(self._rooms.cache.following(self._inside.live, self))

    def wake(self) -> None:
        self.owe(self._report_view)

    async def _report_view(self) -> bytes:
        if not self._inside.live.holds(self.person):
            self.doubt()  # The gate says why.
        await self.confirm()
        return b'{"type":"view","now":%.3f,"build":"%b","view":%b}' % (
            self.now(),
            self.build.encode(),
            self._inside.live.view_json(self.person),
        )

    async def answer(self, data: bytes) -> Message | None:
        inside = self._inside
        match message := _MESSAGE.validate_json(data):
            case Ping():
                return {"type": "pong"}
            case Looking():
                self.looking = message.looking
                self._rooms.cache.recount(inside.live)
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
