"""Acts for rooms whose `due_at` has come: a bot's turn, or a clock that has run out.

The process that commits a change sets a timer. Any process picks up what is overdue, and the write path sees to it
that only one move counts.
"""

import asyncio
from collections.abc import Awaitable, Callable
from random import Random

from qwirkle.core.background import Background, survive
from qwirkle.core.database import Database
from qwirkle.core.processes import outages_since
from qwirkle.rooms.logic.clock import credit_downtime, due_at
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.side_effects import with_side_effects
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.turns import MODEST, bot_on_turn, move_when_due, people_at
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.service.thinkers import Thinkers
from qwirkle.rooms.service.write_path import WritePath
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
        background: Background,
        clock: Callable[[], float],
        chance: Random,
        beat: Callable[[], Awaitable[None]],
    ) -> None:
        self._database, self._cache, self._writes, self._chance = database, cache, writes, chance
        self._thinkers, self._background, self._clock, self._beat = thinkers, background, clock, beat
        self._handles: dict[str, asyncio.TimerHandle] = {}
        self._attending: set[str] = set()
        self._failed_at: dict[str, float] = {}

    def plan(self, room: Room) -> None:
        if timer := self._handles.pop(room.code, None):
            timer.cancel()
        if (due := self._due_at(room)) is not None and due < self._clock() + LONGEST_TIMER_SECONDS:
            delay = max(0, due - self._clock())
            self._handles[room.code] = asyncio.get_running_loop().call_later(delay, self._ring, room.code)

    async def pick_up_overdue(self) -> None:
        now = self._clock()
        self._failed_at = {code: at for code, at in self._failed_at.items() if at > now - RETRY_SECONDS}
        for code in await self._database.read(due_before, now - (OVERDUE_SECONDS if self._database.has_peers else 0)):
            if code not in self._failed_at and len(self._attending) < ROOMS_AT_ONCE:
                self._background.start(self.attend, code)
                await asyncio.sleep(0)

    async def after_outage(self) -> None:
        """Puts the lost time back on the clocks of live games. Slow ones are too many to load, and in no hurry."""
        for code in await self._database.read(quick_rooms_with_plans):
            await survive(self._credit(code))

    async def give_back_downtime(self, live: LiveRoom) -> None:
        await self._beat()  # It finds an outage that has only just ended.
        await self._credit(live.code)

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
        due = due_at(room, self._writes.bot_pause)
        if due is not None and bot_on_turn(room) and room.turn.since > self._clock():
            return self._clock()  # The clock was set back during the bot's pause.
        return due

    def _is_due(self, room: Room) -> bool:
        due = self._due_at(room)
        return due is not None and due <= self._clock()

    async def _act(self, live: LiveRoom) -> None:
        if self._is_due(live.room) and not bot_on_turn(live.room):
            await self.give_back_downtime(live)
        room = live.room
        if not self._is_due(room):
            return
        level, watched = bot_on_turn(room), live.is_watched(self._clock())
        move = await self._thinkers.move(level or MODEST, room.running_game(), live.asker, watched, people_at(room))

        def if_still_wanted(latest: Room, now: float) -> Events:
            same_turn = latest.turn.number == room.turn.number and latest.game == room.game
            wanted = same_turn and self._is_due(latest) and bot_on_turn(latest) == level
            return (
                with_side_effects(latest, move_when_due(latest, move, self._chance), now, self._chance)
                if wanted
                else []
            )

        await self._writes.change(live, if_still_wanted)

    async def _credit(self, code: str) -> None:
        live = await self._cache.open(code)
        if live.room.turn.deadline is not None:
            outages = await self._database.read(outages_since, live.room.turn.since)
            await self._writes.change(live, lambda room, _: credit_downtime(room, outages))
        self.plan(live.room)
