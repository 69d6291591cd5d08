"""What a person can ask for, apart from acting in a room."""

import secrets
from collections.abc import Callable
from random import Random
from typing import Literal

from sqlalchemy import Connection

from qwirkle.core.background import Background, survive
from qwirkle.core.database import Database
from qwirkle.core.feed import Homes
from qwirkle.identity.logic.credentials import ID_LENGTH, Device, first_device
from qwirkle.identity.logic.hashes import hash_token
from qwirkle.identity.logic.links import Code, new_code, secret_in
from qwirkle.identity.logic.refusals import Stranger, Unknown
from qwirkle.identity.service.sign_outs import SignOuts
from qwirkle.identity.storage import credentials as devices
from qwirkle.identity.storage import links as codes
from qwirkle.identity.storage import persons
from qwirkle.identity.storage.links import StoredCode
from qwirkle.people.logic.schema import CodeKind, Home
from qwirkle.people.storage import listing
from qwirkle.rooms.logic import people
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.refusals import Conflict, Missing
from qwirkle.rooms.logic.side_effects import with_side_effects
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.service.write_path import Decision, WritePath
from qwirkle.rooms.storage.appending import Also
from qwirkle.rules.refusal import Refusal

SEEN_SECONDS = 3600

SeatOutcome = Literal["adopted", "other_seat", "unknown"]


class People:
    def __init__(
        self,
        database: Database,
        cache: RoomCache,
        writes: WritePath,
        homes: Homes,
        sign_outs: SignOuts,
        background: Background,
        clock: Callable[[], float],
        chance: Random,
    ) -> None:
        self._database, self._cache, self._writes = database, cache, writes
        self._homes, self._sign_outs, self._background = homes, sign_outs, background
        self._clock, self._chance = clock, chance

    async def find(self, secret: str) -> Device | None:
        return await self._database.read(devices.find_device, hash_token(secret))

    async def known(self, secret: str) -> Device:
        if (device := await self.find(secret)) is None:
            raise Refusal(Stranger.UNKNOWN_DEVICE)
        return device

    async def known_or_new(self, secret: str, label: str) -> Device:
        """A new one is stored only along with its first seat."""
        return await self.find(secret) or first_device(hash_token(secret), label)

    async def home(self, device: Device) -> Home:
        if (device.seen_at or 0) < self._clock() - SEEN_SECONDS:
            await survive(self._database.write(devices.note_seen, device, self._clock()))
        return await self._database.read(persons.home_of, device)

    async def adopt(self, device: Device, live: LiveRoom, token_hash: str) -> SeatOutcome:
        member = live.room.tokens.get(token_hash)
        if member is None or await self._database.read(devices.has_ended, token_hash):
            return "unknown"
        held = await self._database.read(devices.holds_token, device, live.code, token_hash)
        if held and live.room.tokens.get(device.person) == member:
            return "adopted"
        name = live.room.members[member].name

        def also(connection: Connection) -> None:
            devices.note_token(connection, device, name, live.code, token_hash, self._clock())

        try:
            await self._change(live, lambda room, _: people.adopt(room, token_hash, device.person), also)
        except Refusal as refusal:
            if refusal.reason is not Conflict.ALREADY_SEATED:
                raise
            return "other_seat"
        return "adopted"

    async def mark_game(self, device: Device, code: str, away: bool | None, read: bool) -> None:
        if not await self._database.write(persons.mark_game, device.person, code, away, read):
            raise Refusal(Missing.ROOM_NOT_FOUND)
        self._homes.wake(device.person)

    async def rename(self, device: Device, name: str) -> None:
        """The person comes last, so that asking again finishes what a kill cut short."""
        former = await self._database.read(persons.name_of, device.person)

        async def rename_in(code: str) -> None:
            live = await self._cache.open(code)
            await self._change(live, lambda room, _: people.take_new_name(room, device.person, former, name))

        for code in await self._database.read(listing.rooms_of, device.person, only_open=True):
            await survive(rename_in(code))
        await self._database.write(persons.rename, device.person, name)
        self._homes.wake(device.person)

    async def make_code(self, device: Device, kind: CodeKind) -> Code:
        now = self._clock()
        code, maker = new_code(kind, self._chance, now), device.id if kind == "device" else None
        await self._database.write(codes.keep_code, code, hash_token(code.secret), device.person, maker, now)
        self._homes.wake(device.person)
        return code

    async def find_code(self, typed: str) -> StoredCode:
        if (secret := secret_in(typed)) is None:
            raise Refusal(Unknown.BAD_CODE)
        return await self._database.read(codes.find_code, hash_token(secret), self._clock())

    async def has_used(self, typed: str, secret: str) -> bool:
        return await self._database.read(codes.came_by, hash_token(secret), hash_token(secret_in(typed) or ""))

    async def use_code(self, code: StoredCode, secret: str, label: str) -> None:
        await self._database.write(codes.use_code, code, Device(hash_token(secret), code.person, label), self._clock())
        self._homes.wake(code.person)

    async def sign_out(self, device: Device, device_id: str) -> None:
        await self._sign_outs.write(persons.sign_out_device, device.person, device_id, self._clock())
        self._homes.wake(device.person)

    async def ask_to_join(self, device: Device, code: StoredCode) -> bool:
        joined = await self._database.write(
            codes.ask_to_join, code, device, secrets.token_hex(ID_LENGTH), self._clock()
        )
        await self._after_retiring(device.person, code.person)
        return joined

    async def answer_join(self, device: Device, request: str, agree: bool) -> None:
        await self._after_retiring(*await self._database.write(codes.answer_join, device.person, request, agree))

    async def delete(self, device: Device) -> None:
        await self._sign_outs.write(persons.delete, device.person, self._clock())
        await self._after_retiring(device.person)

    async def settle(self, only: str | None = None) -> None:
        """Takes joined and deleted persons out of their rooms. Any process finishes what another began."""
        for person, heir in await self._database.read(persons.retired):
            if only in (None, person):
                for code in await self._database.read(listing.rooms_of, person):
                    await survive(self.take_out(code, person, heir))
                await self._database.write(persons.forget, person)

    async def _after_retiring(self, person: str, *others: str) -> None:
        """Running games come first, so nobody has to wait for a thousand finished ones."""
        await self._background.wait_a_little_for(self.settle, person)
        self._homes.wake(person, *others)

    async def take_out(self, code: str, person: str, heir: str | None = None) -> None:
        """They leave the room, or their heir takes their place. A room that nobody else could open goes with them."""
        live, is_last = await self._cache.open(code), False

        def decision(room: Room, now: float) -> Events:
            nonlocal is_last
            events = people.take_out(room, person, heir, now, self._chance, live.presence)
            is_last = bool(events) and not apply(room, events, now).tokens
            return [] if is_last else events

        version = await self._change(live, decision)
        if is_last:
            await self._writes.delete(live, only_at=version)

    async def _change(self, live: LiveRoom, decide: Decision, also: Also | None = None) -> int:
        def decision(room: Room, now: float) -> Events:
            events = decide(room, now)
            return events and with_side_effects(room, events, now, self._chance)

        return await self._writes.change(live, decision, also=also)
