"""The one way that a room changes: decide, commit if the room is still as it was, and only then tell anyone."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from qwirkle.core.database import Database
from qwirkle.core.unavailable import Unavailable
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.clock import due_at
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.refusals import Closed, Conflict
from qwirkle.rooms.logic.state import Room, empty_room
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.storage.appending import Also, Change, Receipt
from qwirkle.rooms.storage.deleting import delete_room, note_closed
from qwirkle.rooms.storage.loading import find_receipt
from qwirkle.rules.refusal import Refusal

ATTEMPTS = 20

T = TypeVar("T")
OpenRoom = Callable[[str, Events, float], None]
Decision = Callable[[Room, float], Events]


class WritePath:
    def __init__(
        self,
        database: Database,
        cache: RoomCache,
        clock: Callable[[], float],
        bot_pause: float,
        after_commit: Callable[[Room, Room], None],
    ) -> None:
        self.committed = 0
        self.bot_pause = bot_pause
        self._database = database
        self._cache = cache
        self._clock = clock
        self._after_commit = after_commit

    async def change(
        self, live: LiveRoom, decide: Decision, receipt: Receipt | None = None, also: Also | None = None
    ) -> int:
        """Returns the version that the change became, now or when its command was first sent."""

        async def attempt() -> Room | None:
            """The room with the decision in it. None if someone else changed it first."""
            room, now = live.room, self._clock()
            events = decide(room, now)
            if not events and not receipt:
                return room
            if after := await self.commit(room, events, now, receipt, also):
                self._cache.advance(live, after)
            return after

        async with live.lock:
            # Usually memory is right, and nothing has to be read. But only a commit proves that.
            remembered = live.room
            with suppress(Refusal):
                if (after := await attempt()) and after is not remembered:
                    return after.version

            # Memory may be behind, or the command a repeat. The database is asked about both before any answer.
            for _ in range(ATTEMPTS):
                await self._cache.refresh(live)
                checked = live.room
                if receipt and (version := await self._version_of(live, receipt)):
                    return version
                if live.room is checked and (after := await attempt()):
                    return after.version
        raise Refusal(Unavailable.SERVER_BUSY)

    async def commit(
        self, room: Room, events: Events, now: float, receipt: Receipt | None = None, also: Also | None = None
    ) -> Room | None:
        after = apply(room, events, now)
        if not await self._database.append(
            Change(room, after, events, now, due_at(after, self.bot_pause), receipt, also)
        ):
            return None
        self.committed += 1
        self._after_commit(room, after)
        return after

    async def open_together(self, work: Callable[[Connection, OpenRoom], T]) -> T:
        """Runs `work` as one transaction. The rooms that it opens are all stored with it, or none is."""

        def transaction(connection: Connection) -> tuple[T, list[Change]]:
            changes: list[Change] = []

            def open_room(code: str, events: Events, now: float) -> None:
                room = apply(empty_room(code), events, now)
                changes.append(Change(empty_room(code), room, events, now, due_at(room, self.bot_pause)))
                self._database.append_within(connection, changes[-1:])

            return work(connection, open_room), changes

        result, changes = await self._database.write(transaction)
        for change in changes:
            self.committed += 1
            self._cache.slot(change.after.code).advance(change.after)
            self._after_commit(change.before, change.after)
        return result

    async def delete(self, live: LiveRoom, only_at: int | None = None) -> None:
        """With a version, only if the room is still at it."""

        def delete_and_tell(connection: Connection) -> None:
            if not delete_room(connection, live.code, only_at) and only_at is not None:
                raise Refusal(Unavailable.SERVER_BUSY)
            note_closed(connection, live.code, Closed.ROOM_DELETED, self._clock())
            self._database.tell_peers(connection, [live.code])

        await self._database.write(delete_and_tell)
        self._cache.drop(live, Closed.ROOM_DELETED)
        self._after_commit(live.room, empty_room(live.code))

    async def _version_of(self, live: LiveRoom, receipt: Receipt) -> int | None:
        found = await self._database.read(find_receipt, live.code, receipt.key)
        if found is None:
            return None
        version, digest = found
        if digest != receipt.digest:
            raise Refusal(Conflict.ID_REUSED)
        return version
