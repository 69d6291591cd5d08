"""Brings what other processes commit to the sockets of this one."""

import asyncio
from contextlib import suppress

from qwirkle.core.background import Background, survive
from qwirkle.core.database import Database
from qwirkle.core.feed import Homes
from qwirkle.core.notifications import listen
from qwirkle.core.processes import has_peers
from qwirkle.identity.service.sign_outs import NEWS, SignOuts
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.state import PERSON
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.storage.formats import read_news
from qwirkle.rooms.storage.loading import Head, heads

SHARED_FILE_SECONDS = 0.1
NOTIFIED_SECONDS = 1
ALONE_SECONDS = 5
ROOMS_A_POLL = 200  # So that no move waits behind thousands.


class Feed:
    def __init__(
        self, database: Database, cache: RoomCache, homes: Homes, sign_outs: SignOuts, background: Background
    ) -> None:
        self._database, self._cache, self._homes = database, cache, homes
        self._sign_outs, self._background = sign_outs, background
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
        await self._sign_outs.look()
        followed = [live for live in self._cache.rooms.values() if live.followers]
        for start in range(0, len(followed), ROOMS_A_POLL):
            await self._refresh_stale(followed[start : start + ROOMS_A_POLL])

    async def _refresh_stale(self, rooms: list[LiveRoom]) -> None:
        before = [live.room.version for live in rooms]
        stored = await self._database.read(heads, [live.code for live in rooms])
        stale = [live for live, version in zip(rooms, before, strict=True) if _is_stale(live, version, stored)]
        await asyncio.gather(*(survive(self._cache.refresh(live)) for live in stale))

    def _topics(self) -> set[str]:
        if not self._database.has_peers:
            return set()
        circles = (followed for followed in self._homes.followers if not followed.startswith(PERSON))
        return {NEWS, *circles, *(code for code, live in self._cache.rooms.items() if live.followers)}

    def _hear(self, topic: str, news: str) -> None:
        if topic == NEWS:
            self._background.start(self._sign_outs.look)
        elif live := self._cache.rooms.get(topic):
            if not self._advance(live, news):
                self._background.start(self._cache.refresh, live)
        else:
            self._homes.wake(topic)

    def _advance(self, live: LiveRoom, news: str) -> bool:
        """Whether the news is enough to go by, so that nothing has to be read."""
        try:
            version, at, events = read_news(news)
        except ValueError:  # It is empty, or from a newer server.
            return False
        if version == live.room.version + 1:
            self._cache.advance(live, apply(live.room, events, at))
        return version <= live.room.version


def _is_stale(live: LiveRoom, version_before: int, stored: dict[str, Head]) -> bool:
    """Memory may have moved on during the read. Only a restored backup is older than what memory had before it."""
    head = stored.get(live.code)
    return head is None or not version_before <= head.version <= live.room.version or head.attendance > live.attendance
