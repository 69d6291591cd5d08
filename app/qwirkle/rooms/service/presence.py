"""Tells the database, a moment later and in bulk, who is connected here."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import islice

from sqlalchemy import Connection

from qwirkle.core.database import Database
from qwirkle.core.presence import ROOMS_A_WRITE, record_presence
from qwirkle.rooms.logic.state import Presence
from qwirkle.rooms.service.live import LiveRoom

GATHER_SECONDS = 0.05


class PresenceReporter:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock
        self._unreported: dict[str, dict[int, float]] = {}
        self._waiting = asyncio.Event()

    def recount(self, live: LiveRoom) -> None:
        self._queue(live.code, live.count_followers(self._clock()))

    def note_visit(self, live: LiveRoom, member: int) -> None:
        self._queue(live.code, live.note_visit(member, self._clock()))

    def report_again(self, rooms: Iterable[LiveRoom]) -> None:
        for live in rooms:
            self._queue(live.code, live.attendance_here(live.seen_here))

    async def report(self) -> None:
        await self._waiting.wait()
        await asyncio.sleep(GATHER_SECONDS)
        while self._unreported:
            batch = {code: seen.copy() for code, seen in islice(self._unreported.items(), ROOMS_A_WRITE)}
            await self._database.write(self._record, batch)
            for code, seen in batch.items():
                if self._unreported[code] == seen:
                    del self._unreported[code]
        self._waiting.clear()

    def _queue(self, code: str, seen: Presence) -> None:
        if seen:
            self._unreported.setdefault(code, {}).update(seen)
            self._waiting.set()

    def _record(self, connection: Connection, batch: dict[str, dict[int, float]]) -> None:
        record_presence(connection, self._database.process, batch)
        self._database.tell_peers(connection, list(batch))
