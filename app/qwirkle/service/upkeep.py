"""This process's heartbeat, its health, and the clearing away of what has expired."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from qwirkle.rooms.state import DAY
from qwirkle.service.cache import RoomCache
from qwirkle.service.chores import survive
from qwirkle.service.presence import PresenceReporter
from qwirkle.settings import Settings
from qwirkle.store import heartbeats, housekeeping
from qwirkle.store.codes import forget_expired_codes
from qwirkle.store.database import Database

ROOMS_A_DELETION = 20
PROBE_PAUSE_SECONDS = 0.05

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self,
        database: Database,
        cache: RoomCache,
        presence: PresenceReporter,
        settings: Settings,
        clock: Callable[[], float],
        on_outage: Callable[[], object],
    ) -> None:
        self._database, self._cache, self._presence = database, cache, presence
        self._settings, self._clock, self._on_outage = settings, clock, on_outage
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
        await self._database.write(housekeeping.probe, self._database.process)
        await self._database.read(heartbeats.has_peers, self._database.process)

    async def expire(self) -> None:
        now, keep_days = self._clock(), self._settings.keep_days
        limits = now - self._settings.lobby_days * DAY, None if keep_days is None else now - keep_days * DAY
        codes = await self._database.read(housekeeping.expired_rooms, *limits)
        for start in range(0, len(codes), ROOMS_A_DELETION):
            await self._database.write(housekeeping.expire, codes[start : start + ROOMS_A_DELETION], now, *limits)
        await self._database.write(housekeeping.forget_the_distant_past, now)
        await self._database.write(forget_expired_codes, now)
        if codes:
            log.info("Deleted %d expired rooms.", len(codes))
