"""Clears away the rooms that have expired."""

import logging

from qwirkle.core.logic.settings import Settings
from qwirkle.core.logic.times import DAY
from qwirkle.core.storage.database import Database
from qwirkle.rooms.storage import deleting

ROOMS_A_DELETION = 20

log = logging.getLogger(__name__)


class Expiry:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings

    async def sweep(self) -> None:
        now, keep_days = self._database.clock(), self._settings.keep_days
        limits = now - self._settings.lobby_days * DAY, None if keep_days is None else now - keep_days * DAY
        codes = await self._database.read(deleting.expired_rooms, *limits)
        for start in range(0, len(codes), ROOMS_A_DELETION):
            await self._database.transact(deleting.expire, codes[start : start + ROOMS_A_DELETION], *limits)
        await self._database.write(deleting.forget_the_distant_past, now)
        if codes:
            log.info("Deleted %d expired rooms.", len(codes))
