"""Brings what other processes commit to this one. `NOTIFY` makes it quick, and polling makes it right."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from qwirkle.core.storage.database import Database
from qwirkle.core.storage.notifications import listen
from qwirkle.core.storage.processes import has_peers

SHARED_FILE_SECONDS = 0.1
NOTIFIED_SECONDS = 1
ALONE_SECONDS = 5


class Source(Protocol):
    """A feature's part of the feed."""

    def topics(self) -> set[str]:
        """What it wants to be notified of."""

    def hear(self, topic: str, news: str) -> None:
        """Any source's topic. The news may be empty."""

    async def catch_up(self) -> None:
        """Looks in the database for what it has not heard."""


class Feed:
    def __init__(self, database: Database, sources: Sequence[Source]) -> None:
        self._database, self._sources = database, sources
        self._peer_arrived = asyncio.Event()

    async def listen(self) -> None:
        await listen(self._database.engine, self._database.process, self._topics, self._hear)

    async def look_for_peers(self) -> None:
        self._database.has_peers = await self._database.read(has_peers, self._database.process)
        if self._database.has_peers:
            self._peer_arrived.set()

    async def poll(self) -> None:
        """Even a process on its own polls now and then: a commit of its own can lose its answer."""
        if self._database.has_peers:
            await asyncio.sleep(NOTIFIED_SECONDS if self._database.can_notify else SHARED_FILE_SECONDS)
        else:
            self._peer_arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._peer_arrived.wait(), ALONE_SECONDS)
        await self.catch_up()

    async def catch_up(self) -> None:
        for source in self._sources:
            await source.catch_up()

    def _topics(self) -> set[str]:
        return set().union(*(source.topics() for source in self._sources if self._database.has_peers))

    def _hear(self, topic: str, news: str) -> None:
        for source in self._sources:
            source.hear(topic, news)
