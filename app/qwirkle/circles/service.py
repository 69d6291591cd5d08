"""What a member can ask of a circle. Each change is decided and stored in one transaction, with the rooms it opens."""

import secrets
from collections.abc import Callable
from random import Random

from sqlalchemy import Connection

from qwirkle.circles.logic import membership
from qwirkle.circles.logic.commands import NewGame, StartRound
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.circles.logic.decide import decide
from qwirkle.circles.logic.refusals import Outside
from qwirkle.circles.logic.schema import CircleView
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.logic.view import view
from qwirkle.circles.storage import circles
from qwirkle.circles.storage import rooms as gatherings
from qwirkle.core.background import Background, survive
from qwirkle.core.database import Database
from qwirkle.core.feed import Homes
from qwirkle.identity.logic.credentials import ID_LENGTH, Device
from qwirkle.identity.logic.hashes import receipt_for
from qwirkle.identity.storage import credentials as devices
from qwirkle.identity.storage import persons
from qwirkle.people.service.people import People
from qwirkle.rooms.logic.codes import new_code, tidy_code
from qwirkle.rooms.logic.commands import BaseCommand
from qwirkle.rooms.logic.events import CircleSet, Events
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.service.write_path import OpenRoom, WritePath
from qwirkle.rules.refusal import Refusal


class Circles:
    def __init__(
        self,
        database: Database,
        cache: RoomCache,
        writes: WritePath,
        homes: Homes,
        people: People,
        background: Background,
        clock: Callable[[], float],
        chance: Random,
    ) -> None:
        self._database, self._writes, self._homes, self._people = database, writes, homes, people
        self._cache, self._background, self._clock, self._chance = cache, background, clock, chance

    async def find(self, typed: str) -> Circle:
        if (code := tidy_code(typed)) is None:
            raise Refusal(Outside.CIRCLE_NOT_FOUND)
        return await self._database.read(circles.by_code, code)

    async def view(self, circle: str, person: str) -> CircleView:
        def read(connection: Connection) -> CircleView:
            return view(
                gatherings.scene(connection, circles.load_for(connection, circle, person)), person, self._clock()
            )

        return await self._database.read(read)

    async def found(self, live: LiveRoom, person: str, name: str, utc_offset: int, time_zone: str | None) -> None:
        """The room's host makes a circle, whose first table it becomes. A room that has a circle stays as it is."""
        circle, former = secrets.token_hex(ID_LENGTH), live.room.circle
        existing = await self._database.read(circles.find, former) if former else None
        if existing:
            return

        def decision(room: Room, _: float) -> Events:
            if room.circle != former:
                return []
            if live.member(person) != room.host or person in room.lent:
                raise Refusal(Forbidden.NOT_HOST)
            return [CircleSet(circle)]

        def create(connection: Connection) -> None:
            persons.touch(connection, person)
            circles.require_space_for(connection, person, circle)
            empty = Circle(
                circle, self._unused_code(connection), name, utc_offset, first_room=live.code, time_zone=time_zone
            )
            circles.create(connection, membership.found(empty, person, live.room.members[live.room.host].name))

        await self._writes.change(live, decision, also=create)

    async def join(self, found: Circle, device: Device, name: str, screen: bool) -> None:
        def write(connection: Connection) -> None:
            devices.note_person(connection, device, name, self._clock())
            persons.touch(connection, device.person)
            circles.require_space_for(connection, device.person, found.id)
            if (circle := circles.lock(connection, found.id)) is None or circle.code != found.code:
                raise Refusal(Outside.CIRCLE_NOT_FOUND)
            circles.save(connection, circle, membership.join(circle, device.person, name, screen))
            self._database.tell_peers(connection, [circle.id])

        await self._database.write(write)
        self._homes.wake(found.id, device.person)

    async def command(self, circle_id: str, device: Device, command: BaseCommand) -> str | None:
        """Returns the room of a new game. Sent again, it changes nothing and gets the same answer."""
        receipt = receipt_for(device.secret_hash, command)
        if isinstance(command, NewGame | StartRound):
            self._cache.require_space()

        def write(connection: Connection, open_room: OpenRoom) -> tuple[Circle, Outcome, str | None]:
            if (circle := circles.lock(connection, circle_id)) is None:
                raise Refusal(Outside.NOT_IN_CIRCLE)
            if earlier := circles.find_receipt(connection, circle.id, receipt.key):
                if earlier[0] != receipt.digest:
                    raise Refusal(Conflict.ID_REUSED)
                return circle, Outcome(circle), earlier[1]
            here = gatherings.scene(connection, circle).here() if isinstance(command, StartRound) else ()
            on = Context(
                circle, device.person, self._clock(), self._chance, here, lambda: self._unused_code(connection)
            )
            outcome = decide(on, command)
            room = outcome.tables[0].code if isinstance(command, NewGame) else None
            circles.keep_receipt(connection, circle.id, receipt.key, receipt.digest, room)
            self._store(connection, on, outcome, open_room)
            return circle, outcome, room

        before, outcome, room = await self._writes.open_together(write)
        self._homes.wake(before.id, *before.persons())
        if outcome.evicted:
            await self._background.wait_a_little_for(self.evict)
        return room

    def _store(self, connection: Connection, on: Context, outcome: Outcome, open_room: OpenRoom) -> None:
        circles.save(connection, on.circle, outcome.circle)
        for table in outcome.tables:
            open_room(table.code, table.events, on.now)
            gatherings.invite(connection, table.code, on.sender.name, table.invited, on.now)
        for person in outcome.evicted:
            gatherings.evict(connection, on.circle.id, person)
        if outcome.declined:
            gatherings.decline(connection, outcome.declined, on.person)
        self._database.tell_peers(connection, [on.circle.id])

    async def evict(self) -> None:
        """Takes removed members out of their circle's rooms. Any process finishes what another began."""
        for code, person in await self._database.read(gatherings.evictions):
            if await survive(self._people.take_out(code, person)):
                await self._database.write(gatherings.note_evicted, code, person)

    def _unused_code(self, connection: Connection) -> str:
        while circles.is_taken(connection, code := new_code(self._chance)):
            pass
        return code
