"""Who is connected to each place through this process. The database is told a moment later, in bulk."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice

from qwirkle.core.logic.times import ONLINE, Presence
from qwirkle.core.storage.database import Database
from qwirkle.core.storage.places import HIDDEN, PLACES_A_WRITE, record_presence
from qwirkle.core.storage.transaction import Transaction

GATHER_SECONDS = 0.05


class PresenceReporter:
    def __init__(self, database: Database) -> None:
        self._database, self._clock = database, database.clock
        self._connected: dict[str, Presence] = {}
        self._sockets: dict[str, list[int]] = {}
        self._unreported: dict[str, dict[int, float]] = {}
        self._waiting = asyncio.Event()

    def set_connected(self, place: str, looking: Mapping[int, bool]) -> Presence:
        """Takes all members who have a socket here, and whether each is looking. Returns who came or went."""
        were = self._connected.pop(place, {})
        are = {member: ONLINE if looks else HIDDEN for member, looks in looking.items()}
        if are:
            self._connected[place] = are
        gone = {member: self._clock() for member in were if member not in are}
        self.note(place, gone | {member: state for member, state in are.items() if were.get(member) != state})
        return gone | {member: ONLINE for member in are if member not in were}

    @contextmanager
    def connected(self, place: str, member: int) -> Iterator[None]:
        """For a place whose sockets nothing else keeps count of."""
        sockets = self._sockets.setdefault(place, [])
        sockets.append(member)
        self.set_connected(place, dict.fromkeys(sockets, True))
        try:
            yield
        finally:
            sockets.remove(member)
            self.set_connected(place, dict.fromkeys(sockets, True))
            if not sockets:
                del self._sockets[place]

    def note(self, place: str, seen: Presence) -> None:
        if seen:
            self._unreported.setdefault(place, {}).update(seen)
            self._waiting.set()

    def report_again(self) -> None:
        """A process that was given up for dead has lost its rows."""
        for place, connected in self._connected.items():
            self.note(place, connected)

    async def report(self) -> None:
        await self._waiting.wait()
        await asyncio.sleep(GATHER_SECONDS)
        while self._unreported:
            batch = {place: seen.copy() for place, seen in islice(self._unreported.items(), PLACES_A_WRITE)}
            await self._database.transact(self._record, batch)
            for place, seen in batch.items():
                if self._unreported[place] == seen:
                    del self._unreported[place]
        self._waiting.clear()

    def _record(self, tx: Transaction, batch: dict[str, dict[int, float]]) -> None:
        record_presence(tx.connection, self._database.process, batch)
        tx.tell(*batch)
