"""The wiring of the service's parts, and their life from start to stop."""

import asyncio
import time
from collections.abc import Callable
from random import Random, SystemRandom

from qwirkle.circles.service import Circles
from qwirkle.circles.visits import REPORT_SECONDS, Visits
from qwirkle.core import checkpoints
from qwirkle.core.background import Background, survive
from qwirkle.core.children import stop_with_supervisor
from qwirkle.core.database import Database
from qwirkle.core.engines import parse_url
from qwirkle.core.feed import Homes
from qwirkle.core.heartbeat import Heartbeat
from qwirkle.core.processes import BEAT_SECONDS
from qwirkle.core.settings import Settings
from qwirkle.core.shares import SpareTime
from qwirkle.core.site import Site
from qwirkle.identity.service.sign_outs import SignOuts
from qwirkle.people.service.people import People
from qwirkle.push.service.sender import Pushing
from qwirkle.push.service.subscriptions import Subscriptions
from qwirkle.review.service.hints import Hints
from qwirkle.review.service.reviews import Reviews
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.expiry import Expiry
from qwirkle.rooms.service.feed import Feed
from qwirkle.rooms.service.loader import Loader
from qwirkle.rooms.service.presence import PresenceReporter
from qwirkle.rooms.service.rooms import Rooms
from qwirkle.rooms.service.thinkers import Thinkers, share_of_cores
from qwirkle.rooms.service.timers import Timers
from qwirkle.rooms.service.write_path import WritePath

BOT_PAUSE_SECONDS = 1.3
BOT_PATIENCE_SECONDS = 4


class Service:
    """Made on the event loop, on a database that has been migrated."""

    def __init__(
        self, settings: Settings, clock: Callable[[], float] = time.time, chance: Random | None = None
    ) -> None:
        self.settings, self.clock, self.chance = settings, clock, chance or SystemRandom()
        self.database = database = Database(parse_url(settings.database))
        self.background = background = Background()
        self.presence = PresenceReporter(database, clock)
        loader = Loader(database, background)
        self.cache = cache = RoomCache(database, loader, self.presence, clock, settings.max_rooms)
        patience = BOT_PATIENCE_SECONDS if settings.bot_pace else None
        self.thinkers = Thinkers(patience, share_of_cores(settings.workers), self.chance, settings.group_size)
        self.hints, self.spare_time = Hints(self.thinkers), SpareTime()
        self.reviews = Reviews(database, background, settings.group_size)
        self.homes = homes = Homes(database, clock)
        self.sign_outs = SignOuts(database, clock)
        self.writes = WritePath(database, cache, clock, settings.bot_pace * BOT_PAUSE_SECONDS, self._after_commit)
        self.feed = Feed(database, cache, homes, self.sign_outs, background)
        self.site = Site(database, cache, homes, settings)
        self.heartbeat = Heartbeat(database, cache, self.presence, clock, self._after_outage)
        self.expiry = Expiry(database, settings, clock)
        self.timers = Timers(
            database, cache, self.writes, self.thinkers, background, clock, self.chance, self.heartbeat.beat
        )
        self.subscriptions = Subscriptions(database, settings, clock)
        self.pushing = Pushing(database, cache, loader, self.subscriptions, clock)
        self.rooms = Rooms(cache, self.writes, database, self.timers, self.heartbeat, clock, self.chance)
        self.people = People(database, cache, self.writes, homes, self.sign_outs, background, clock, self.chance)
        self.circles = Circles(database, cache, self.writes, homes, self.people, background, clock, self.chance)
        self.visits = Visits(database, homes)

    async def start(self) -> None:
        stop_with_supervisor()
        await survive(self.heartbeat.beat())
        self.background.repeat(self.heartbeat.beat, every=BEAT_SECONDS)
        self.background.repeat(checkpoints.Checkpoints(self.database.engine.url).run_if_due, checkpoints.LOOK_SECONDS)
        self.background.repeat(self.feed.look_for_peers, every=1)
        self.background.repeat(self.feed.poll, every=0)
        self.background.repeat(self.presence.report, every=0)
        self.background.repeat(self.timers.pick_up_overdue, every=1)
        self.background.repeat(self.homes.poll, every=1)
        self.background.repeat(self.people.settle, every=10)
        self.background.repeat(self.circles.evict, every=10)
        self.background.repeat(self.visits.report, every=REPORT_SECONDS)
        self.background.repeat(self.cache.drop_idle, every=10)
        self.background.repeat(self.expiry.sweep, every=3600, first_after=60)
        if self.database.can_notify:
            self.background.repeat(self.feed.listen, every=1, first_after=0)
        if self.subscriptions.offered:
            self.background.repeat(self.pushing.send_all_due, every=1)
        if self.settings.share:
            await survive(self.site.look_for_tunnel())
            self.background.repeat(self.site.look_for_tunnel, every=0.5)

    async def stop(self) -> None:
        await self.background.stop()
        self.timers.close()
        await self.pushing.finish()
        await self.subscriptions.close()
        await self.heartbeat.sign_off()
        await asyncio.gather(self.thinkers.close(), self.reviews.thinker.close())
        await self.database.close()

    def _after_commit(self, before: Room, after: Room) -> None:
        """Only what makes things prompt. What must not be lost to a kill is a row: see `rooms/storage/following.py`."""
        self.homes.note_change(before, after)
        self.timers.plan(after)

    def _after_outage(self) -> None:
        self.background.start(self.timers.after_outage)
