"""The rooms in memory. The database is the truth, so any of them may be behind, and can be dropped at any time."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from qwirkle.core.logic.refusals import Unavailable
from qwirkle.core.logic.times import ONLINE, Outages
from qwirkle.core.service.presence import PresenceReporter
from qwirkle.core.storage.database import Database
from qwirkle.core.storage.places import DEPARTED
from qwirkle.identity.logic.model import Roster
from qwirkle.rooms.logic.refusals import Missing
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.service.live import Follower, LiveRoom
from qwirkle.rooms.service.loader import Loader
from qwirkle.rooms.storage.deleting import why_closed
from qwirkle.rooms.storage.loading import Known, Rewound, Unreadable
from qwirkle.rules.refusal import Reason, Refusal

VISITS_NOTED_EVERY = 10
IDLE_SECONDS = 120

log = logging.getLogger(__name__)


class RoomCache:
    def __init__(self, database: Database, loader: Loader, presence: PresenceReporter, most_rooms: int) -> None:
        self.rooms: dict[str, LiveRoom] = {}
        self.outages: Outages = []
        self.on_change: Callable[[LiveRoom, bool], object] = lambda live, someone_went: None
        self._database = database
        self._loader = loader
        self._presence = presence
        self._clock = database.clock
        self._most_rooms = most_rooms

    def require_space(self) -> None:
        if len(self.rooms) >= self._most_rooms:
            raise Refusal(Unavailable.SERVER_FULL)

    def slot(self, code: str) -> LiveRoom:
        live = self.rooms.get(code) or self.rooms.setdefault(code, LiveRoom(code, self.outages))
        live.used_at = self._clock()
        return live

    def peek(self, code: str) -> LiveRoom:
        """What memory has, if anything. Any thread may ask."""
        return self.rooms.get(code) or LiveRoom(code, self.outages)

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
            latest = await self._loader.latest(Known(live.room, live.roster, live.attendance))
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
        self.advance(live, latest.room, latest.roster)
        live.read_at = latest.began
        if latest.elsewhere is not None:
            live.note_elsewhere(latest.attendance, latest.elsewhere)

    def advance(self, live: LiveRoom, room: Room, roster: Roster | None = None) -> None:
        former = live.roster
        live.advance(room, roster or former)
        if live.roster is not former:
            self.recount(live)
        self.on_change(live, False)

    def note_outages(self, outages: Outages) -> None:
        if outages != self.outages:
            self.outages = outages
            for live in self.rooms.values():
                live.note_outages(outages)

    @contextmanager
    def following(self, live: LiveRoom, follower: Follower) -> Iterator[None]:
        live.followers.append(follower)
        self.recount(live)
        follower.wake()
        try:
            yield
        finally:
            live.followers.remove(follower)
            live.used_at = self._clock()
            self.recount(live)

    def recount(self, live: LiveRoom) -> None:
        if self.rooms.get(live.code) is live and (seen := self._presence.set_connected(live.code, live.looking())):
            gone = [member for member, moment in seen.items() if moment != ONLINE]
            live.visits = {member: at for member, at in live.visits.items() if member not in gone}
            self._presence.note(live.code, {member: DEPARTED for member in gone if member not in live.room.members})
            live.note_sockets(seen, self._clock())
            self.on_change(live, bool(gone))

    def note_visit(self, live: LiveRoom, member: int) -> None:
        """A program without a socket is there for as long as it sends commands."""
        live.visits[member] = now = self._clock()
        if live.presence.get(member, 0) <= now - VISITS_NOTED_EVERY:
            live.note_here({member: now})
            self._presence.note(live.code, {member: now})

    def drop(self, live: LiveRoom, reason: Reason) -> None:
        if self.rooms.get(live.code) is live:
            del self.rooms[live.code]
            self._presence.set_connected(live.code, {})
        for follower in live.followers:
            follower.close_with(Refusal(reason))

    async def drop_idle(self) -> None:
        idle_since = self._clock() - IDLE_SECONDS
        for live in list(self.rooms.values()):
            if not live.followers and live.used_at < idle_since and not live.lock.locked():
                del self.rooms[live.code]
