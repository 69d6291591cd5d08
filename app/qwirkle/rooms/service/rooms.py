"""What can be asked of a room: to open, to let someone in, to take a command, to be deleted."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from qwirkle.core.logic.places import Place
from qwirkle.core.logic.refusals import Unavailable
from qwirkle.core.logic.schema import BaseCommand
from qwirkle.core.service.heartbeat import Heartbeat
from qwirkle.core.service.shares import Asker
from qwirkle.core.storage.database import Database
from qwirkle.identity.logic.model import Applicant, Membership
from qwirkle.identity.logic.secrets import hash_secret, receipt_for
from qwirkle.identity.service.gate import Caller, Gate
from qwirkle.rooms.logic import commands, door
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rooms.logic.decide import decide
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.refusals import Closed, Conflict, Missing
from qwirkle.rooms.logic.state import Context, Room
from qwirkle.rooms.service import entering, seats
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.edits import Edit
from qwirkle.rooms.service.entering import Adoption, Arrival, Doorkeeper
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.service.write_path import WritePath
from qwirkle.rooms.storage.deleting import delete_room
from qwirkle.rules.refusal import Refusal

_COUNTING_TIME = (
    commands.Skip | commands.Mind | commands.ClaimHost | commands.Pause | commands.PutOff | commands.RematchWithout
)


class Inside(NamedTuple):
    """A caller who has been let into a room."""

    live: LiveRoom
    caller: Caller

    @property
    def membership(self) -> Membership:
        return self.live.membership(self.caller.person)

    @property
    def member(self) -> int:
        return self.membership.member

    @property
    def asker(self) -> Asker:
        return self.caller.asker


class Rooms:
    def __init__(
        self,
        database: Database,
        gate: Gate,
        cache: RoomCache,
        writes: WritePath,
        heartbeat: Heartbeat,
        chance: Random,
        doorkeepers: Sequence[Doorkeeper],
    ) -> None:
        self.cache, self.chance = cache, chance
        self._database, self._gate, self._writes = database, gate, writes
        self._heartbeat, self._doorkeepers = heartbeat, doorkeepers

    async def open(self, typed: str) -> LiveRoom:
        if (code := tidy_code(typed)) is None:
            raise Refusal(Missing.ROOM_NOT_FOUND)
        return await self.cache.open(code)

    async def admit(self, address: str, typed: str, secret: str) -> Inside:
        live = await self._gate.counting(address, self.open(typed))
        caller = await self._gate.admit(address, secret, Place("room", live.code))
        if self.cache.rooms.get(live.code) is not live or not live.holds(caller.person):  # It changed meanwhile.
            live = await self.cache.open(live.code)
        return Inside(live, caller)

    async def require_welcome(self, live: LiveRoom, person: str | None) -> None:
        """For those at the door who want to know who is inside."""
        door.require_unlocked(live.room)
        for doorkeeper in self._doorkeepers:
            await self._database.read(doorkeeper, live.room, person)

    async def create(self, arrival: Arrival, events: Events) -> tuple[str, str]:
        self.cache.require_space()
        return await self._writes.edit(entering.create, arrival.with_key(), events)

    async def join(self, live: LiveRoom, arrival: Arrival) -> str:
        return await self._writes.edit(entering.join, live.code, arrival.with_key(), self._doorkeepers)

    async def adopt(self, applicant: Applicant, typed: str, token: str) -> Adoption:
        try:
            code = (await self.open(typed)).code
            return await self._writes.edit(entering.adopt, applicant, code, hash_secret(token), self._doorkeepers)
        except Refusal as refusal:
            if refusal.reason is Unavailable.SERVER_BUSY:
                raise
            return "other_seat" if refusal.reason is Conflict.ALREADY_SEATED else "unknown"

    async def command(self, inside: Inside, command: BaseCommand) -> int:
        """Each of a person's credentials has command ids of its own."""
        live, credential = inside.live, inside.caller.credential
        receipt, live.asker = receipt_for(credential.secret_hash, command), inside.asker
        if isinstance(command, _COUNTING_TIME):
            await self._heartbeat.beat()  # It finds an outage that has only just ended.
        if seats.is_run_here(command):
            await self.cache.refresh(live)  # Who may answer depends on who is connected, to whichever process.
            return await self._writes.edit(seats.run, live.code, credential, command, receipt)

        def decision(room: Room, now: float) -> Events:
            on = Context(room, inside.member, now, self.chance, live.presence, live.outages, live.back_at)
            return decide(on, command)

        return await self._writes.change(live, decision, receipt)

    async def delete(self, inside: Inside) -> None:
        def work(edit: Edit) -> None:
            room = edit.lock_room(inside.live.code)
            door.require_right_to_delete(room, edit.roster(room).open_to(inside.caller.person))
            delete_room(edit, room.code, Closed.ROOM_DELETED)
            edit.tell(*filter(None, [room.circle]))

        await self._writes.edit(work)
