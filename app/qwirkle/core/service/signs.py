"""What people show each other for a moment, such as a draft or a pointing finger. It lives only in memory.

Every process holds every sign, so whoever connects sees at once what the others do. A sign that has no end of its own
is repeated by its process, and lapses elsewhere if that falls silent.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple

import orjson

from qwirkle.core.storage.database import Database
from qwirkle.core.storage.peers import Peers
from qwirkle.core.storage.processes import DEAD_AFTER_SECONDS

# Changes that come faster are merged.
SPREAD_SECONDS = 0.1


class _Held(NamedTuple):
    sign: Any
    until: float


class Signs:
    """A sign is any JSON but null. Its key is its sender's own, and a new sign with that key replaces it."""

    def __init__(self, database: Database) -> None:
        self.peers = Peers(database, self._hear)
        self._followers, self._clock = database.followers, database.clock
        self._by_topic: dict[str, dict[str, _Held]] = {}
        self._untold: dict[tuple[str, str], tuple[Any, float]] = {}
        self._changed: set[str] = set()
        self._waiting = asyncio.Event()

    def has_any(self, topics: Iterable[str]) -> bool:
        return not self._by_topic.keys().isdisjoint(topics)

    def of(self, topic: str) -> dict[str, Any]:
        """By key, the latest last."""
        return {key: held.sign for key, held in self._by_topic.get(topic, {}).items()}

    def show(self, topic: str, key: str, sign: object, seconds: float = inf) -> None:
        """None takes it down."""
        if self._hold(topic, key, sign, seconds):
            self._untold[topic, key] = sign, min(seconds, DEAD_AFTER_SECONDS)

    async def spread(self) -> None:
        await self._waiting.wait()
        self._waiting.clear()
        changed, self._changed = self._changed, set()
        self._followers.wake(*changed)
        untold, self._untold = self._untold, {}
        if untold:
            await self.peers.send([orjson.dumps([*where, *what]).decode() for where, what in untold.items()])

    async def tidy(self) -> None:
        """Takes down what has lapsed, and repeats what stands."""
        now = self._clock()
        for topic, signs in list(self._by_topic.items()):
            for key, (sign, until) in list(signs.items()):
                if until <= now:
                    self._hold(topic, key, None, 0)
                elif until == inf:
                    self._untold[topic, key] = sign, DEAD_AFTER_SECONDS
                    self._waiting.set()

    def _hear(self, line: str) -> None:
        with suppress(ValueError, TypeError):  # It is from a newer server.
            self._hold(*orjson.loads(line))

    def _hold(self, topic: str, key: str, sign: object, seconds: float) -> bool:
        """Whether that changed anything."""
        signs = self._by_topic.setdefault(topic, {})
        is_news = sign != (signs[key].sign if key in signs else None)
        if is_news:
            signs.pop(key, None)
            self._changed.add(topic)
            self._waiting.set()
        if sign is not None:
            signs[key] = _Held(sign, self._clock() + seconds)
        if not signs:
            del self._by_topic[topic]
        return is_news
