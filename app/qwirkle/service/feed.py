"""Brings what other processes commit to the sockets of this one."""

import asyncio
from contextlib import suppress

from qwirkle.service.background import Background, survive
from qwirkle.service.cache import RoomCache
from qwirkle.service.live import LiveRoom
from qwirkle.service.sign_outs import NEWS, SignOuts
from qwirkle.store.database import Database
from qwirkle.store.heartbeats import has_peers
from qwirkle.store.loading import Head, heads

SHARED_FILE_SECONDS = 0.1
NOTIFIED_SECONDS = 1
ALONE_SECONDS = 5


class Feed:
    def __init__(self, database: Database, cache: RoomCache, sign_outs: SignOuts, background: Background) -> None:
        self._database = database
        self._cache = cache
        self._sign_outs = sign_outs
        self._background = background
        self._peer_arrived = asyncio.Event()

    def hear(self, codes: list[str]) -> None:
        self._note_peers(True)
        if NEWS in codes:
            self._background.start(self._sign_outs.look)
        for code in codes:
            if (live := self._cache.rooms.get(code)) and live.followers:
                self._background.start(self._cache.refresh, live)

    async def look_for_peers(self) -> None:
        self._note_peers(await self._database.read(has_peers, self._database.process))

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
        if not followed:
            return
        before = [live.room.version for live in followed]
        stored = await self._database.read(heads, [live.code for live in followed])
        stale = [live for live, version in zip(followed, before, strict=True) if _is_stale(live, version, stored)]
        await asyncio.gather(*(survive(self._cache.refresh(live)) for live in stale))

    def _note_peers(self, present: bool) -> None:
        self._database.has_peers = present
        if present:
            self._peer_arrived.set()


def _is_stale(live: LiveRoom, version_before: int, stored: dict[str, Head]) -> bool:
    """Memory may have moved on during the read. Only a restored backup is older than what memory had before it."""
    head = stored.get(live.code)
    return head is None or not version_before <= head.version <= live.room.version or head.attendance > live.attendance
