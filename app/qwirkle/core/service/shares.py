"""Fair shares of what is scarce: who is next, and how much anyone may have waiting."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

from qwirkle.core.logic.refusals import TooMany, Unavailable
from qwirkle.rules.refusal import Refusal

JOBS_A_PERSON = 4
LONGEST_REST_SECONDS = 0.05


class Asker(NamedTuple):
    address: str
    who: str


class Quota:
    """How many jobs a person, an address with `people` behind it, and everybody together may have at once."""

    def __init__(self, people: int) -> None:
        self.an_address, self.in_all = 2 * people, 6 * people
        self._held: Counter[Asker] = Counter()

    def take(self, asker: Asker) -> None:
        mine = sum(count for other, count in self._held.items() if other.who == asker.who)
        ours = sum(count for other, count in self._held.items() if other.address == asker.address)
        if mine >= JOBS_A_PERSON or ours >= self.an_address:
            raise Refusal(TooMany.TOO_FAST, retry_after=1)
        if self._held.total() >= self.in_all:
            raise Refusal(Unavailable.SERVER_BUSY)
        self._held[asker] += 1

    def give_back(self, asker: Asker) -> None:
        self._held -= Counter([asker])

    @contextmanager
    def holding(self, asker: Asker) -> Iterator[None]:
        self.take(asker)
        try:
            yield
        finally:
            self.give_back(asker)


class _Line:
    """The addresses take turns, and so do the people at each. A dict keeps their order."""

    def __init__(self) -> None:
        self.waiting: dict[str, dict[str, deque[asyncio.Future[None]]]] = {}

    def join(self, asker: Asker, called: asyncio.Future[None]) -> None:
        self.waiting.setdefault(asker.address, {}).setdefault(asker.who, deque()).append(called)

    def leave(self, asker: Asker, called: asyncio.Future[None]) -> None:
        people = self.waiting[asker.address]
        people[asker.who].remove(called)
        if not people[asker.who]:
            del people[asker.who]
        if not people:
            del self.waiting[asker.address]

    def call_next(self) -> None:
        address = next(iter(self.waiting))
        people = self.waiting[address] = self.waiting.pop(address)
        who = next(iter(people))
        people[who] = people.pop(who)
        called = people[who][0]
        self.leave(Asker(address, who), called)
        called.set_result(None)


class FairQueue:
    """Lets `places` jobs run at once. After `urgent_in_a_row` urgent ones another gets a turn, so none starves."""

    def __init__(self, places: int, urgent_in_a_row: int = 1) -> None:
        self._free, self._urgent_in_a_row = places, urgent_in_a_row
        self._urgent, self._other = _Line(), _Line()
        self._overtaken = 0

    @asynccontextmanager
    async def turn(self, asker: Asker, urgent: bool = True, patience: float | None = None) -> AsyncIterator[None]:
        """Raises TimeoutError if the turn has not come in `patience` seconds."""
        line, called = self._urgent if urgent else self._other, asyncio.get_running_loop().create_future()
        line.join(asker, called)
        self._fill_places()
        try:
            async with asyncio.timeout(patience):
                await asyncio.shield(called)  # So that it is done only if it was given a place.
            yield
        finally:
            if called.done():
                self._free += 1
                self._fill_places()
            else:
                line.leave(asker, called)

    def _fill_places(self) -> None:
        while self._free and (self._urgent.waiting or self._other.waiting):
            self._free -= 1
            if self._other.waiting and (not self._urgent.waiting or self._overtaken >= self._urgent_in_a_row):
                self._overtaken = 0
                self._other.call_next()
            else:
                self._overtaken += bool(self._other.waiting)
                self._urgent.call_next()


class SpareTime:
    """For jobs of a few milliseconds on the event loop itself. Together they get half of it at most."""

    def __init__(self) -> None:
        self._queue = FairQueue(1)

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[None]:
        async with self._queue.turn(asker):
            began = time.perf_counter()
            try:
                yield
            finally:
                await asyncio.sleep(min(time.perf_counter() - began, LONGEST_REST_SECONDS))
