"""Clears away what has expired: rooms, codes, and what is remembered of outages."""

import logging
from collections.abc import Callable

from qwirkle.core.database import Database
from qwirkle.core.settings import Settings
from qwirkle.identity.storage.links import forget_expired_codes
from qwirkle.rooms.logic.state import DAY
from qwirkle.rooms.storage import deleting

ROOMS_A_DELETION = 20

log = logging.getLogger(__name__)


class Expiry:
    def __init__(self, database: Database, settings: Settings, clock: Callable[[], float]) -> None:
        self._database, self._settings, self._clock = database, settings, clock

    async def sweep(self) -> None:
        now, keep_days = self._clock(), self._settings.keep_days
        limits = now - self._settings.lobby_days * DAY, None if keep_days is None else now - keep_days * DAY
        codes = await self._database.read(deleting.expired_rooms, *limits)
        for start in range(0, len(codes), ROOMS_A_DELETION):
            await self._database.write(deleting.expire, codes[start : start + ROOMS_A_DELETION], now, *limits)
        await self._database.write(deleting.forget_the_distant_past, now)
        await self._database.write(forget_expired_codes, now)
        if codes:
            log.info("Deleted %d expired rooms.", len(codes))
