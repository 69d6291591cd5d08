"""Reads rooms: all that are waiting in one go, and one with a long past in steps that hold up no other."""

import asyncio
from contextlib import suppress
from itertools import islice

from qwirkle.core.service.background import Background
from qwirkle.core.storage.database import Database, DatabaseDown
from qwirkle.rooms.storage.appending import SNAPSHOT_EVERY, keep_replayed
from qwirkle.rooms.storage.loading import Known, Latest, Loaded, catch_up

ROOMS_A_READ = 50
CHANGES_A_STEP = 200


class Loader:
    def __init__(self, database: Database, background: Background) -> None:
        self._database, self._background = database, background
        self._waiting: dict[asyncio.Future[Loaded], Known] = {}
        self._reading: asyncio.Task[None] | None = None
        self._stepping = asyncio.Lock()

    async def latest(self, known: Known) -> Latest | None:
        """None if the room is gone. Raises `Unreadable` and `Rewound`."""
        outcome = await self._with_the_next_read(known)
        while isinstance(outcome, Latest) and outcome.is_behind:
            outcome = await self._step(known._replace(room=outcome.room, roster=outcome.roster))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _with_the_next_read(self, known: Known) -> asyncio.Future[Loaded]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting[answer] = known
        if self._reading is None or self._reading.done():
            self._reading = self._background.start(self._read_all)
        return answer

    async def _read_all(self) -> None:
        try:
            while batch := dict(islice(self._waiting.items(), ROOMS_A_READ)):
                outcomes = await self._read(list(batch.values()), SNAPSHOT_EVERY)
                for answer, outcome in zip(batch, outcomes, strict=True):
                    del self._waiting[answer]
                    if not answer.cancelled():
                        answer.set_result(outcome)
        except Exception as error:  # Those further back would only wait for the same.
            for answer in self._waiting:
                if not answer.cancelled():
                    answer.set_exception(error)
            self._waiting.clear()

    async def _step(self, known: Known) -> Loaded:
        """After an upgrade no snapshot fits. Each step leaves one, so that nobody ever has to take it again."""
        async with self._stepping:
            (outcome,) = await self._read([known], CHANGES_A_STEP)
            if isinstance(outcome, Latest):
                with suppress(DatabaseDown):  # A full disk must not keep anyone from looking at their game.
                    await self._database.write(keep_replayed, outcome.room)
        return outcome

    async def _read(self, wanted: list[Known], most_changes: int) -> list[Loaded]:
        return await self._database.read(catch_up, wanted, self._database.process, most_changes)
