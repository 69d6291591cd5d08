"""Acts for rooms whose `due_at` has come: a bot's turn, or a clock that has run out.

The process that commits a change sets a timer. Any process picks up what is overdue, and the write path sees to it
that only one move counts. A live game that would go on without its people is put to rest until one returns.
"""

import asyncio
from random import Random

from qwirkle.core.service.background import Background, survive
from qwirkle.core.service.heartbeat import Heartbeat
from qwirkle.core.storage.database import Database
from qwirkle.rooms.logic import clock
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.side_effects import with_side_effects
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.turns import MODEST, bot_on_turn, move_when_due, people_at
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.service.thinkers import Thinkers
from qwirkle.rooms.service.write_path import WritePath
from qwirkle.rooms.storage.appending import reschedule
from qwirkle.rooms.storage.loading import due_before, quick_rooms_with_plans

OVERDUE_SECONDS = 3
RETRY_SECONDS = 10
ROOMS_AT_ONCE = 200
LONGEST_TIMER_SECONDS = 3600  # What is further off takes no memory, and is picked up as overdue.


class Timers:
    def __init__(
        self,
        database: Database,
        cache: RoomCache,
        writes: WritePath,
        thinkers: Thinkers,
        heartbeat: Heartbeat,
        background: Background,
        chance: Random,
    ) -> None:
        self._database, self._cache, self._writes, self._chance = database, cache, writes, chance
        self._thinkers, self._background, self._heartbeat, self._clock = thinkers, background, heartbeat, database.clock
        self._handles: dict[str, asyncio.TimerHandle] = {}
        self._attending: set[str] = set()
        self._failed_at: dict[str, float] = {}

    def plan(self, room: Room) -> None:
        if timer := self._handles.pop(room.code, None):
            timer.cancel()
        if (due := self._due_at(room)) is not None and due < self._clock() + LONGEST_TIMER_SECONDS:
            delay = max(0, due - self._clock())
            self._handles[room.code] = asyncio.get_running_loop().call_later(delay, self._ring, room.code)

    def notice(self, live: LiveRoom, someone_went: bool) -> None:
        """After each change to a room, or to who is connected to it here."""
        if ("away" in live.room.rests or someone_went) and self._rest_or_return(live, self._clock()):
            self._background.start(self.follow_presence, live)

    async def follow_presence(self, live: LiveRoom) -> None:
        if self._rest_or_return(live, self._clock()):
            await self._writes.change(live, lambda _, now: self._rest_or_return(live, now))

    async def pick_up_overdue(self) -> None:
        now = self._clock()
        self._failed_at = {code: at for code, at in self._failed_at.items() if at > now - RETRY_SECONDS}
        for code in await self._database.read(due_before, now - (OVERDUE_SECONDS if self._database.has_peers else 0)):
            if code not in self._failed_at and len(self._attending) < ROOMS_AT_ONCE:
                self._background.start(self.attend, code)
                await asyncio.sleep(0)

    async def after_outage(self) -> None:
        """Live games may have lost their people. Slow ones are too many to load, and in no hurry."""
        for code in await self._database.read(quick_rooms_with_plans):
            await survive(self.attend(code))

    async def attend(self, code: str) -> None:
        if code in self._attending:
            return
        self._attending.add(code)
        try:
            live = await self._cache.open(code)
            await self._act(live)
        except Exception:
            self._failed_at[code] = self._clock()
            raise
        finally:
            self._attending.discard(code)
        self.plan(live.room)

    def close(self) -> None:
        for timer in self._handles.values():
            timer.cancel()

    def _ring(self, code: str) -> None:
        del self._handles[code]
        self._background.start(self.attend, code)

    def _due_at(self, room: Room) -> float | None:
        due = clock.due_at(room, self._writes.bot_pause, self._cache.outages)
        if due is not None and bot_on_turn(room) and room.turn.since > self._clock():
            return self._clock()  # The clock was set back during the bot's pause.
        return due

    def _is_due(self, room: Room) -> bool:
        due = self._due_at(room)
        return due is not None and due <= self._clock()

    def _rest_or_return(self, live: LiveRoom, now: float) -> Events:
        room = live.room
        if "away" in room.rests:
            return clock.someone_returned(room) if live.is_attended_here(now) else []
        if not clock.would_go_on_without_them(room) or live.is_attended(now):
            return []
        last_seen = max((live.presence.get(member, 0) for member in clock.audience(room)), default=0)
        return clock.everyone_went(room, min(now, last_seen), live.outages)

    async def _act(self, live: LiveRoom) -> None:
        if self._is_due(live.room) and not bot_on_turn(live.room):
            await self._heartbeat.beat()  # It finds an outage that has only just ended.
        await self.follow_presence(live)
        room = live.room
        if not self._is_due(room):
            await self._database.write(reschedule, room, self._due_at(room), self._clock())
            return
        level, watched = bot_on_turn(room), live.is_watched(self._clock())
        move = await self._thinkers.move(level or MODEST, room.running_game(), live.asker, watched, people_at(room))

        def if_still_wanted(latest: Room, now: float) -> Events:
            same_turn = latest.turn.number == room.turn.number and latest.game == room.game
            if not (same_turn and self._is_due(latest) and bot_on_turn(latest) == level):
                return []
            return with_side_effects(
                latest, move_when_due(latest, move, self._chance), now, self._chance, live.presence
            )

        await self._writes.change(live, if_still_wanted)
