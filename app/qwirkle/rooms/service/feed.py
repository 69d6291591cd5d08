"""Brings what other processes commit to the rooms that have sockets here."""

import asyncio

from qwirkle.core.service.background import Background, survive
from qwirkle.core.storage.database import Database
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.storage.formats import read_news
from qwirkle.rooms.storage.loading import Head, heads

ROOMS_A_POLL = 200  # So that no move waits behind thousands.


class RoomFeed:
    def __init__(self, database: Database, cache: RoomCache, background: Background) -> None:
        self._database, self._cache, self._background = database, cache, background

    def topics(self) -> set[str]:
        return {code for code, live in self._cache.rooms.items() if live.followers}

    def hear(self, topic: str, news: str) -> None:
        if (live := self._cache.rooms.get(topic)) and not self._advance(live, news):
            self._background.start(self._cache.refresh, live)

    async def catch_up(self) -> None:
        followed = [live for live in self._cache.rooms.values() if live.followers]
        for start in range(0, len(followed), ROOMS_A_POLL):
            await self._refresh_stale(followed[start : start + ROOMS_A_POLL])

    async def _refresh_stale(self, rooms: list[LiveRoom]) -> None:
        before = [live.room.version for live in rooms]
        stored = await self._database.read(heads, [live.code for live in rooms])
        stale = [live for live, version in zip(rooms, before, strict=True) if _is_stale(live, version, stored)]
        await asyncio.gather(*(survive(self._cache.refresh(live)) for live in stale))

    def _advance(self, live: LiveRoom, news: str) -> bool:
        """Whether the news is enough to go by, so that nothing has to be read."""
        try:
            version, roster, at, events = read_news(news)
        except ValueError:  # It is empty, or from a newer server.
            return False
        # On an older roster it could be shown to somebody who has just lost their place.
        if version == live.room.version + 1 and roster <= live.roster.version:
            self._cache.advance(live, apply(live.room, events, at))
        return version <= live.room.version


def _is_stale(live: LiveRoom, version_before: int, stored: dict[str, Head]) -> bool:
    """Memory may have moved on during the read. Only a restored backup is older than what memory had before it."""
    if (head := stored.get(live.code)) is None or not version_before <= head.version <= live.room.version:
        return True
    return head.roster > live.roster.version or head.attendance > live.attendance
