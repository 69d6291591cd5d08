"""For pages that are read from the database as a whole. A cheap summary tells when another process has changed one."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection

from qwirkle.core.storage.database import Database

TOPICS_A_QUERY = 500

# For each of these topics that it knows, something that changes when the topic's page does.
Stamper = Callable[[Connection, Sequence[str], float], Mapping[str, object]]


class Stamps:
    def __init__(self, database: Database, stampers: Sequence[Stamper]) -> None:
        self._database, self._stampers = database, stampers
        self._watched: Counter[str] = Counter()
        self._known: dict[str, list[object]] = {}

    @contextmanager
    def watching(self, topic: str) -> Iterator[None]:
        self._watched[topic] += 1
        try:
            yield
        finally:
            self._watched[topic] -= 1
            if not self._watched[topic]:
                del self._watched[topic]

    def topics(self) -> set[str]:
        return set(self._watched)

    def hear(self, topic: str, news: str) -> None:
        if topic in self._watched:
            self._database.followers.wake(topic)

    async def catch_up(self) -> None:
        """`poll` does it, at a slower pace than moves need."""

    async def poll(self) -> None:
        topics, known, stamps = list(self._watched), self._known, dict[str, list[object]]()
        for start in range(0, len(topics), TOPICS_A_QUERY):
            stamps |= await self._database.read(self._stamp, topics[start : start + TOPICS_A_QUERY])
        self._known = stamps
        self._database.followers.wake(*(topic for topic, stamp in stamps.items() if known.get(topic) != stamp))

    def _stamp(self, connection: Connection, topics: Sequence[str]) -> dict[str, list[object]]:
        found = [stamper(connection, topics, self._database.clock()) for stamper in self._stampers]
        return {topic: [each.get(topic) for each in found] for topic in topics}
