"""How a room changes: decide, commit if the room is still as it was, and only then tell anyone."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from qwirkle.core.logic.refusals import Unavailable
from qwirkle.core.service.background import survive
from qwirkle.core.storage.database import Database
from qwirkle.core.storage.transaction import Transaction
from qwirkle.core.storage.writer import Batched
from qwirkle.identity.logic.model import Roster
from qwirkle.identity.logic.secrets import Receipt
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.clock import due_at
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.edits import Edit
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.storage.appending import Change, SideEffect, append
from qwirkle.rooms.storage.formats import write_news
from qwirkle.rooms.storage.loading import version_of
from qwirkle.rules.refusal import Refusal

ATTEMPTS = 20

P = ParamSpec("P")
T = TypeVar("T")
Decision = Callable[[Room, float], Events]


class WritePath:
    def __init__(
        self, database: Database, cache: RoomCache, chance: Random, bot_pause: float, side_effects: Sequence[SideEffect]
    ) -> None:
        self.committed = 0
        self.bot_pause = bot_pause
        self.after_commit: Callable[[Room], object] = lambda room: None
        self._database, self._cache, self._chance, self._side_effects = database, cache, chance, side_effects

    async def change(self, live: LiveRoom, decide: Decision, receipt: Receipt | None = None) -> int:
        """For what changes only a room. Returns the version that it became, now or when it was first sent."""

        async def attempt() -> Room | None:
            """The room with the decision in it. None if someone else changed it first."""
            room, roster, now = live.room, live.roster, self._database.clock()
            events = decide(room, now)
            if not events and not receipt:
                return room
            change = self._changed(room, roster, events, now, receipt)
            if not await self._database.append(Batched(room.code, change, self._store_and_tell)):
                return None
            self._committed(change)
            self._cache.advance(live, change.after)
            return change.after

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
                if receipt and (version := await self._database.read(version_of, live.code, receipt)):
                    return version
                if live.room is checked and (after := await attempt()):
                    return after.version
        raise Refusal(Unavailable.SERVER_BUSY)

    async def edit(self, work: Callable[Concatenate[Edit, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For what changes who holds a seat, or more than one room. It is decided inside its transaction."""

        def transaction(tx: Transaction) -> tuple[T, list[Change], set[str]]:
            changes: list[Change] = []

            def append_now(room: Room, roster: Roster, events: Events, receipt: Receipt | None) -> Room:
                changes.append(self._changed(room, roster, events, tx.now, receipt))
                self._store(tx.connection, changes[-1:])
                return changes[-1].after

            return work(Edit(tx, self._chance, self._cache.peek, append_now), *args, **kwargs), changes, tx.topics

        result, changes, topics = await self._database.transact(transaction)
        for change in changes:
            self._committed(change)
            if change.before.version == 0:
                self._cache.advance(self._cache.slot(change.after.code), change.after, change.roster)
        touched = [live for topic in topics if (live := self._cache.rooms.get(topic))]
        await asyncio.gather(*(survive(self._cache.refresh(live)) for live in touched))
        return result

    def _changed(self, room: Room, roster: Roster, events: Events, now: float, receipt: Receipt | None) -> Change:
        after = apply(room, events, now)
        return Change(room, after, roster, events, now, due_at(after, self.bot_pause), receipt)

    def _store(self, connection: Connection, batch: Sequence[Change]) -> None:
        append(connection, batch)
        for side_effect in self._side_effects:
            side_effect(connection, batch)

    def _store_and_tell(self, connection: Connection, batch: Sequence[Change]) -> None:
        self._store(connection, batch)
        if self._database.notifies:
            news = {
                each.after.code: write_news(each.after.version, each.roster.version, each.at, each.events)
                for each in batch
            }
            self._database.tell_peers(connection, news)

    def _committed(self, change: Change) -> None:
        """Only what makes things prompt. What must not be lost to a kill is a side effect."""
        self.committed += 1
        self._database.followers.wake(*change.roster.holders, *filter(None, [change.after.circle]))
        self.after_commit(change.after)
