"""The rooms in memory. The database is the truth, so any of them may be behind, and can be dropped at any time."""

import logging
import time
from collections.abc import Callable

from qwirkle.core.database import Database
from qwirkle.core.unavailable import Unavailable
from qwirkle.rooms.logic.refusals import Missing
from qwirkle.rooms.logic.state import Outages, Room
from qwirkle.rooms.service.live import Follower, LiveRoom
from qwirkle.rooms.service.loader import Loader
from qwirkle.rooms.service.presence import PresenceReporter
from qwirkle.rooms.storage.deleting import why_closed
from qwirkle.rooms.storage.loading import Known, Rewound, Unreadable
from qwirkle.rules.refusal import Reason, Refusal

IDLE_SECONDS = 120

log = logging.getLogger(__name__)


class RoomCache:
    def __init__(
        self,
        database: Database,
        loader: Loader,
        presence: PresenceReporter,
        clock: Callable[[], float],
        most_rooms: int,
    ) -> None:
        self.rooms: dict[str, LiveRoom] = {}
        self.outages: Outages = []
        self._database = database
        self._loader = loader
        self._presence = presence
        self._clock = clock
        self._most_rooms = most_rooms

    def require_space(self) -> None:
        if len(self.rooms) >= self._most_rooms:
            raise Refusal(Unavailable.SERVER_FULL)

    def slot(self, code: str) -> LiveRoom:
        live = self.rooms.get(code) or self.rooms.setdefault(code, LiveRoom(code, self.outages))
        live.used_at = self._clock()
        return live

    async def open(self, code: str) -> LiveRoom:
        live = self.slot(code)
        if live.room.version == 0:
            asked = time.monotonic()
            async with live.lock:  # So that players who come back together read their room once.
                try:
                    if live.read_at <= asked:
                        await self.refresh(live)
                finally:
                    if live.room.version == 0:
                        self.drop(live, Missing.ROOM_NOT_FOUND)
        else:
            await self.refresh(live)
        # It can have been dropped while this waited, and a socket must never follow a dropped one.
        return live if self.rooms.get(code) is live else await self.open(code)

    async def refresh(self, live: LiveRoom) -> None:
        try:
            latest = await self._loader.latest(Known(live.room, live.attendance))
        except Unreadable as error:
            log.error("Room %s can't be read: %s.", live.code, error)
            self.drop(live, Unavailable.ROOM_UNREADABLE)
            raise Refusal(Unavailable.ROOM_UNREADABLE) from None
        except Rewound:
            self.drop(live, Unavailable.SERVER_BUSY)
            raise Refusal(Unavailable.SERVER_BUSY) from None
        if latest is None:
            reason = await self._database.read(why_closed, live.code) or Missing.ROOM_NOT_FOUND
            self.drop(live, reason)
            raise Refusal(reason)
        self.advance(live, latest.room)
        live.read_at = latest.began
        if latest.elsewhere is not None:
            live.note_elsewhere(latest.attendance, latest.elsewhere)

    def advance(self, live: LiveRoom, room: Room) -> None:
        tokens = live.room.tokens
        live.advance(room)
        if live.room.tokens is not tokens:
            self._presence.recount(live)

    def note_outages(self, outages: Outages) -> None:
        if outages != self.outages:
            self.outages = outages
            for live in self.rooms.values():
                live.note_outages(outages)

    def follow(self, live: LiveRoom, follower: Follower) -> None:
        live.followers.append(follower)
        self._presence.recount(live)
        follower.wake()

    def unfollow(self, live: LiveRoom, follower: Follower) -> None:
        live.followers.remove(follower)
        live.used_at = self._clock()
        self._presence.recount(live)

    def drop(self, live: LiveRoom, reason: Reason) -> None:
        if self.rooms.get(live.code) is live:
            del self.rooms[live.code]
        for follower in live.followers:
            follower.dismiss(reason)

    async def drop_idle(self) -> None:
        idle_since = self._clock() - IDLE_SECONDS
        for live in list(self.rooms.values()):
            if not live.followers and live.used_at < idle_since and not live.lock.locked():
                del self.rooms[live.code]
