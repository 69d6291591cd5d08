"""Whether this process could serve a move and a visit now."""

import asyncio
from collections.abc import Awaitable

from qwirkle.core.storage.database import Database
from qwirkle.core.storage.processes import has_peers
from qwirkle.rooms.storage.appending import probe

PROBE_PAUSE_SECONDS = 0.05


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._probe: asyncio.Task[None] | None = None

    def check(self) -> Awaitable[None]:
        """Fails as those would. All who ask at about the same time share one probe."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._write_and_read())
        return asyncio.shield(self._probe)

    async def _write_and_read(self) -> None:
        await asyncio.sleep(PROBE_PAUSE_SECONDS)
        await self._database.write(probe, self._database.process)
        await self._database.read(has_peers, self._database.process)
