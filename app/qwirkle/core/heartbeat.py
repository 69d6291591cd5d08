"""How this process tells the others that it is alive, and whoever asks that it is healthy."""

import asyncio
from collections.abc import Awaitable, Callable

from qwirkle.core import processes as heartbeats
from qwirkle.core.background import survive
from qwirkle.core.database import Database
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.presence import PresenceReporter

PROBE_PAUSE_SECONDS = 0.05


class Heartbeat:
    def __init__(
        self,
        database: Database,
        cache: RoomCache,
        presence: PresenceReporter,
        clock: Callable[[], float],
        on_outage: Callable[[], object],
    ) -> None:
        self._database, self._cache, self._presence = database, cache, presence
        self._clock, self._on_outage = clock, on_outage
        self._probe: asyncio.Task[None] | None = None

    async def beat(self) -> None:
        # The time is read in the writer's thread, since a wait for the database is part of an outage.
        process = self._database.process
        beat = await self._database.write(lambda connection: heartbeats.beat(connection, process, self._clock()))
        self._cache.note_outages(beat.outages)
        if beat.newcomer:
            self._presence.report_again(self._cache.rooms.values())
        if beat.outage:
            self._on_outage()

    async def sign_off(self) -> None:
        await survive(self._database.write(heartbeats.sign_off, self._database.process, self._clock()))

    def check_health(self) -> Awaitable[None]:
        """Fails as a move or a visit now would. All who ask at about the same time share one probe."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._write_and_read())
        return asyncio.shield(self._probe)

    async def _write_and_read(self) -> None:
        await asyncio.sleep(PROBE_PAUSE_SECONDS)
        await self._database.write(heartbeats.probe, self._database.process)
        await self._database.read(heartbeats.has_peers, self._database.process)
