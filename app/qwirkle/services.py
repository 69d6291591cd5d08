"""The one place that wires the features' services together, and their life from start to stop."""

import asyncio
import time
from collections.abc import Callable
from random import Random, SystemRandom

from qwirkle.circles.storage import circles, scene
from qwirkle.circles.storage import rooms as circle_rooms
from qwirkle.core.logic.settings import Settings
from qwirkle.core.logic.times import DAY
from qwirkle.core.service.background import Background, survive
from qwirkle.core.service.children import stop_with_supervisor
from qwirkle.core.service.feed import Feed
from qwirkle.core.service.heartbeat import Heartbeat
from qwirkle.core.service.limits import Limits
from qwirkle.core.service.presence import PresenceReporter
from qwirkle.core.service.shares import SpareTime
from qwirkle.core.service.signs import SPREAD_SECONDS, Signs
from qwirkle.core.service.site import Site
from qwirkle.core.service.stamps import Stamps
from qwirkle.core.storage.checkpoints import LOOK_SECONDS, Checkpoints
from qwirkle.core.storage.database import Database
from qwirkle.core.storage.engines import parse_url
from qwirkle.core.storage.processes import BEAT_SECONDS, Beat
from qwirkle.hosting.health import Health
from qwirkle.identity.service.admission import Admission
from qwirkle.identity.service.changes import CredentialChanges
from qwirkle.identity.service.gate import Gate
from qwirkle.identity.service.notices import Notices
from qwirkle.identity.storage import links, requests
from qwirkle.people.service.board import Board
from qwirkle.people.storage import listing, marks
from qwirkle.push.service.sender import Sender
from qwirkle.push.service.subscriptions import Subscriptions
from qwirkle.push.storage import pushes
from qwirkle.puzzle.service import Puzzles
from qwirkle.review.service.hints import Hints
from qwirkle.review.service.reviews import Reviews
from qwirkle.rooms.routes.rooms import PastTurns
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.expiry import Expiry
from qwirkle.rooms.service.feed import RoomFeed
from qwirkle.rooms.service.loader import Loader
from qwirkle.rooms.service.old_cards import renew_cards
from qwirkle.rooms.service.rooms import Rooms
from qwirkle.rooms.service.seen import SeenMarks
from qwirkle.rooms.service.thinkers import Thinkers, share_of_cores
from qwirkle.rooms.service.timers import Timers
from qwirkle.rooms.service.write_path import WritePath

BOT_PAUSE_SECONDS = 1.3
BOT_PATIENCE_SECONDS = 4


class Services:
    """Made on the event loop, on a database that has been migrated."""

    def __init__(
        self, settings: Settings, clock: Callable[[], float] = time.time, chance: Random | None = None
    ) -> None:
        self.settings, chance = settings, chance or SystemRandom()
        self.database = database = Database(parse_url(settings.database), clock)
        self.followers = database.followers
        self.background = background = Background()
        self.limits, self.spare_time, self.site = Limits(settings), SpareTime(), Site(database, settings)
        self.presence = PresenceReporter(database)
        self.heartbeat = Heartbeat(database, self.presence, self._after_beat)
        self.health, self.signs = Health(database), Signs(database)

        self.gate, self.notices = Gate(database, self.limits), Notices(self.followers)
        self.admission = Admission(database, settings, self.limits, self.site)

        self.loader = loader = Loader(database, background)
        self.cache = cache = RoomCache(database, loader, self.presence, settings.max_rooms)
        side_effects = [marks.follow_changes, pushes.owe_for_changes, circle_rooms.follow_changes]
        self.writes = writes = WritePath(database, cache, chance, settings.bot_pace * BOT_PAUSE_SECONDS, side_effects)
        self.rooms = Rooms(database, self.gate, cache, writes, self.heartbeat, chance, [circle_rooms.require_welcome])
        patience = BOT_PATIENCE_SECONDS if settings.bot_pace else None
        self.thinkers = Thinkers(patience, share_of_cores(settings.workers), chance, settings.group_size)
        self.timers = Timers(database, cache, writes, self.thinkers, self.heartbeat, background, chance)
        writes.after_commit, cache.on_change = self.timers.plan, self.timers.notice
        self.seen = SeenMarks(database, background, [pushes.forget_call])
        self.expiry = Expiry(database, settings)

        self.hints, self.reviews = Hints(self.thinkers), Reviews(database, background, settings.group_size)
        self.puzzles = Puzzles(database, self.reviews.thinker, self.limits, settings.group_size)
        self.subscriptions = Subscriptions(database, settings, listing.places_on_agenda)
        self.sender = Sender(database, cache, loader, self.subscriptions)
        self.board = Board(database, self.notices)

        self.stamps = Stamps(database, [listing.stamps, scene.stamps])
        sources = CredentialChanges(database, background), RoomFeed(database, cache, background)
        self.feed = Feed(database, [*sources, self.stamps, self.board, self.signs.peers])

    def by_class(self) -> dict[type, object]:
        return {type(service): service for service in vars(self).values()} | {PastTurns: self.reviews}

    async def start(self) -> None:
        stop_with_supervisor()
        repeat = self.background.repeat
        await survive(self.heartbeat.beat())
        await survive(self.database.write(circles.recount_outdated))
        repeat(self.heartbeat.beat, every=BEAT_SECONDS)
        repeat(Checkpoints(self.database.engine.url).run_if_due, every=LOOK_SECONDS)
        repeat(self.feed.look_for_peers, every=1)
        repeat(self.feed.poll, every=0)
        repeat(self.presence.report, every=0)
        repeat(self.signs.spread, every=SPREAD_SECONDS)
        repeat(self.signs.tidy, every=1)
        repeat(self.timers.pick_up_overdue, every=1)
        repeat(self.stamps.poll, every=1)
        repeat(self.board.watch, every=1, first_after=0)
        repeat(self.cache.drop_idle, every=10)
        repeat(self.sweep, every=3600, first_after=60)
        repeat(lambda: renew_cards(self.database, self.loader), every=DAY, first_after=0)
        if self.database.can_notify:
            repeat(self.feed.listen, every=1, first_after=0)
        else:
            repeat(self.signs.peers.exchange_addresses, every=1, first_after=0)
        if self.subscriptions.offered:
            repeat(self.sender.send_all_due, every=1)
        if self.settings.share:
            await survive(self.site.look_for_tunnel())
            repeat(self.site.look_for_tunnel, every=0.5)

    async def stop(self) -> None:
        await self.background.stop()
        self.timers.close()
        self.signs.peers.close()
        await self.sender.finish()
        await self.subscriptions.close()
        await self.heartbeat.sign_off()
        await asyncio.gather(self.thinkers.close(), self.reviews.thinker.close())
        await self.database.close()

    async def sweep(self) -> None:
        await self.expiry.sweep()
        await self.puzzles.sweep()
        await self.database.write(links.forget_expired, self.database.clock())
        await self.database.write(circle_rooms.forget_stale_invitations, self.database.clock())
        await self.database.transact(requests.forget_old)

    def _after_beat(self, beat: Beat) -> None:
        self.cache.note_outages(beat.outages)
        if beat.upheaval:
            self.background.start(self.timers.after_outage)
