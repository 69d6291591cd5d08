"""What can be asked of a room: to open, to let someone in, to take a command, to be deleted."""

from collections.abc import Callable, Sequence
from random import Random

from qwirkle.core.database import Database
from qwirkle.core.heartbeat import Heartbeat
from qwirkle.core.unavailable import Unavailable
from qwirkle.identity.logic.credentials import Device
from qwirkle.identity.logic.hashes import hash_token, new_token, receipt_for
from qwirkle.identity.storage.credentials import note_token
from qwirkle.rooms.logic import door
from qwirkle.rooms.logic.codes import new_code
from qwirkle.rooms.logic.commands import BaseCommand, ClaimHost, Mind, Pause, PutOff, Reroll, Skip
from qwirkle.rooms.logic.decide import decide
from qwirkle.rooms.logic.events import Adopted, Events, RoomEvent
from qwirkle.rooms.logic.people import Arrival, arrive
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.schema import Pace
from qwirkle.rooms.logic.state import CREATOR, Context, Room, empty_room
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.service.timers import Timers
from qwirkle.rooms.service.write_path import ATTEMPTS, WritePath
from qwirkle.rooms.storage.appending import Also
from qwirkle.rooms.storage.loading import created_with
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import VariantName


class Rooms:
    def __init__(
        self,
        cache: RoomCache,
        writes: WritePath,
        database: Database,
        timers: Timers,
        heartbeat: Heartbeat,
        clock: Callable[[], float],
        chance: Random,
    ) -> None:
        self._cache, self._writes, self._database = cache, writes, database
        self._timers, self._heartbeat = timers, heartbeat
        self._clock, self._chance = clock, chance

    async def create(
        self,
        name: str,
        variant: VariantName,
        retry_key: str | None = None,
        pace: Pace | None = None,
        device: Device | None = None,
        then: Sequence[RoomEvent] = (),
    ) -> tuple[str, str]:
        """The new room's code, and its creator's token. `then` is part of its first change."""
        self._cache.require_space()
        token = new_token(retry_key, "create")
        token_hash = hash_token(token)
        events = [*door.create(name, variant, token_hash, pace), *then]
        if device:
            events.append(Adopted(token_hash, device.person))
        for _ in range(ATTEMPTS):
            code = new_code(self._chance)
            also = self._holding(device, name, code, token_hash)
            if room := await self._writes.commit(empty_room(code), events, self._clock(), also=also):
                self._cache.slot(code).advance(room)
                return code, token
            if earlier := await self._database.read(created_with, token_hash):
                return earlier, token
        raise Refusal(Unavailable.SERVER_BUSY)

    async def join(
        self,
        live: LiveRoom,
        name: str,
        watch: bool = False,
        retry_key: str | None = None,
        device: Device | None = None,
        seat: int | None = None,
    ) -> str:
        token = new_token(retry_key, live.code)
        arrival = Arrival(name, hash_token(token), watch, device.person if device else None, seat)
        also = self._holding(device, name, live.code, arrival.token_hash)
        await self._writes.change(live, lambda room, now: arrive(room, arrival, live.presence, now), also=also)
        return token

    async def command(self, live: LiveRoom, key: str, command: BaseCommand, secret_hash: str | None = None) -> int:
        """A person's devices share their key to the room, but each has its own secret, and so its own ids."""

        def decision(room: Room, now: float) -> Events:
            sender = live.member(key)
            return decide(Context(room, sender, now, self._chance, live.presence, key, live.outages), command)

        if live.room.turn_seconds and isinstance(command, Pause | PutOff | Reroll):
            # These keep the turn's clock but move its start, and no outage before that is given back.
            await self._timers.give_back_downtime(live)
        elif isinstance(command, Skip | Mind | ClaimHost):
            await self._heartbeat.beat()  # It finds an outage that has only just ended, which is no part of any wait.
        return await self._writes.change(live, decision, receipt_for(secret_hash or key, command))

    async def delete(self, live: LiveRoom, key: str) -> None:
        if live.member(key) != CREATOR or key in live.room.lent:
            raise Refusal(Forbidden.NOT_CREATOR)
        if (
            live.room.circle and live.room.phase == "playing"
        ):  # Or whoever is behind could keep it out of the standings.
            raise Refusal(Conflict.ALREADY_STARTED)
        await self._writes.delete(live)

    def _holding(self, device: Device | None, name: str, code: str, token_hash: str) -> Also | None:
        """For the transaction in which a room learns of a device's token."""
        if device is None:
            return None
        return lambda connection: note_token(connection, device, name, code, token_hash, self._clock())
