"""How this process tells the others that it is alive, and learns when none was."""

from collections.abc import Callable

from qwirkle.core.service.background import survive
from qwirkle.core.service.presence import PresenceReporter
from qwirkle.core.storage import processes
from qwirkle.core.storage.database import Database
from qwirkle.core.storage.processes import Beat


class Heartbeat:
    def __init__(self, database: Database, presence: PresenceReporter, after_beat: Callable[[Beat], object]) -> None:
        self._database, self._presence, self._after_beat = database, presence, after_beat

    async def beat(self) -> None:
        # The time is read in the writer's thread, since a wait for the database is part of an outage.
        beat = await self._database.transact(lambda tx: processes.beat(tx.connection, self._database.process, tx.now))
        if beat.newcomer:
            self._presence.report_again()
        self._after_beat(beat)

    async def sign_off(self) -> None:
        await survive(self._database.write(processes.sign_off, self._database.process, self._database.clock()))
