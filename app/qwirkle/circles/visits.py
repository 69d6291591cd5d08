"""Tells the database, a moment later and in bulk, who has a circle's page open here."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from qwirkle.circles.storage.rooms import Visit, note_visits
from qwirkle.core.database import Database
from qwirkle.core.feed import Homes

REPORT_SECONDS = 0.25
# Someone on their way between the circle's page and a table is still here.
LINGER_SECONDS = 4
# A process that was given up for dead has lost its rows.
REFRESH_SECONDS = 30


class Visits:
    def __init__(self, database: Database, homes: Homes) -> None:
        self._database, self._homes = database, homes
        self._open: Counter[Visit] = Counter()
        self._closed_at: dict[Visit, float] = {}
        self._reported: set[Visit] = set()
        self._reported_at = 0.0

    @contextmanager
    def during(self, visit: Visit) -> Iterator[None]:
        self._open[visit] += 1
        try:
            yield
        finally:
            self._open -= Counter([visit])
            self._closed_at[visit] = time.monotonic()

    async def report(self) -> None:
        now = time.monotonic()
        self._closed_at = {visit: at for visit, at in self._closed_at.items() if at > now - LINGER_SECONDS}
        visits = {*self._open, *self._closed_at}
        if (changed := visits ^ self._reported) or (visits and now > self._reported_at + REFRESH_SECONDS):
            await self._database.write(note_visits, self._database.process, visits)
            self._reported, self._reported_at = visits, now
            self._homes.wake(*{circle for circle, _ in changed})
