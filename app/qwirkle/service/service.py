"""What the web layer can ask for, and the wiring of the parts that answer."""

import asyncio
import time
from collections.abc import Callable, Sequence
from random import Random, SystemRandom

from sqlalchemy import Connection

from qwirkle.persons.devices import Device
from qwirkle.rooms import door
from qwirkle.rooms.codes import new_code
from qwirkle.rooms.commands import BaseCommand, ClaimHost, Mind, Pause, PutOff, Reroll, Skip
from qwirkle.rooms.decide import decide
from qwirkle.rooms.events import Adopted, Events, RoomEvent
from qwirkle.rooms.people import Arrival, arrive
from qwirkle.rooms.refusals import Closed, Forbidden
from qwirkle.rooms.schema import Pace
from qwirkle.rooms.state import CREATOR, Occasion, Room, empty_room
from qwirkle.rooms.turns import game_for_hint
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import VariantName
from qwirkle.service.background import Background, survive
from qwirkle.service.cache import RoomCache
from qwirkle.service.children import stop_with_supervisor
from qwirkle.service.circles import Circles
from qwirkle.service.expiry import Expiry
from qwirkle.service.feed import Feed
from qwirkle.service.heartbeat import Heartbeat
from qwirkle.service.hints import Hint, think_of_hint
from qwirkle.service.homes import Homes
from qwirkle.service.identity import hash_token, new_token, receipt_for
from qwirkle.service.live import LiveRoom
from qwirkle.service.loader import Loader
from qwirkle.service.people import People
from qwirkle.service.presence import PresenceReporter
from qwirkle.service.pushing import Pushing
from qwirkle.service.refusals import Unavailable
from qwirkle.service.reviews import Reviews
from qwirkle.service.sign_outs import SignOuts
from qwirkle.service.site import Site
from qwirkle.service.subscriptions import Subscriptions
from qwirkle.service.thinkers import Thinkers, share_of_cores
from qwirkle.service.timers import Timers
from qwirkle.service.visits import REPORT_SECONDS, Visits
from qwirkle.service.write_path import ATTEMPTS, WritePath
from qwirkle.settings import Settings
from qwirkle.store.database import Database
from qwirkle.store.deleting import delete_room, note_closed
from qwirkle.store.engines import parse_url
from qwirkle.store.heartbeats import BEAT_SECONDS
from qwirkle.store.loading import created_with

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
        self.cache = cache = RoomCache(database, loader, self.presence, clock)
        patience = BOT_PATIENCE_SECONDS if settings.bot_pace else None
        self.thinkers = Thinkers(patience, share_of_cores(settings.workers), self.chance)
        self.reviews = Reviews(database, Thinkers(None, 1, self.chance), background)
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
        self.people = People(
            database, cache, self.writes, homes, self.sign_outs, background, clock, self.chance, self._delete
        )
        self.circles = Circles(
            database, self.writes, homes, self.people, background, clock, self.chance, self._require_space
        )
        self.visits = Visits(database, homes)

    async def start(self) -> None:
        stop_with_supervisor()
        await survive(self.heartbeat.beat())
        self.background.repeat(self.heartbeat.beat, every=BEAT_SECONDS)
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

    async def create(
        self,
        name: str,
        variant: VariantName,
        key: str | None = None,
        pace: Pace | None = None,
        device: Device | None = None,
        then: Sequence[RoomEvent] = (),
    ) -> tuple[str, str]:
        """The new room's code, and its creator's token. `then` is part of its first change."""
        self._require_space()
        token = new_token(key, "create")
        token_hash = hash_token(token)
        events = [*door.create(name, variant, token_hash, pace), *then]
        if device:
            events.append(Adopted(token_hash, device.person))
        for _ in range(ATTEMPTS):
            code = new_code(self.chance)
            also = self.people.holding(device, name, code, token_hash) if device else None
            if room := await self.writes.commit(empty_room(code), events, self.clock(), also=also):
                self.cache.slot(code).advance(room)
                self.timers.plan(room)
                return code, token
            if earlier := await self.database.read(created_with, token_hash):
                return earlier, token
        raise Refusal(Unavailable.SERVER_BUSY)

    async def join(
        self,
        live: LiveRoom,
        name: str,
        watch: bool = False,
        key: str | None = None,
        device: Device | None = None,
        seat: int | None = None,
    ) -> str:
        token = new_token(key, live.code)
        arrival = Arrival(name, hash_token(token), watch, device.person if device else None, seat)
        also = self.people.holding(device, name, live.code, arrival.token_hash) if device else None
        await self.writes.change(live, lambda room, now: arrive(room, arrival, live.presence, now), also=also)
        return token

    async def command(
        self, live: LiveRoom, token_hash: str, command: BaseCommand, secret_hash: str | None = None
    ) -> int:
        """A person's devices share their key to the room, but each has its own secret, and so its own ids."""

        def decision(room: Room, now: float) -> Events:
            sender = live.member(token_hash)
            return decide(Occasion(room, sender, now, self.chance, live.presence, token_hash, live.outages), command)

        if live.room.turn_seconds and isinstance(command, Pause | PutOff | Reroll):
            # These keep the turn's clock but move its start, and no outage before that is given back.
            await self.timers.give_back_downtime(live)
        elif isinstance(command, Skip | Mind | ClaimHost):
            await self.heartbeat.beat()  # It finds an outage that has only just ended, which is no part of any wait.
        return await self.writes.change(live, decision, receipt_for(secret_hash or token_hash, command))

    async def hint(self, live: LiveRoom, member: int) -> Hint:
        game = game_for_hint(live.room, member)
        if live.hint is None or live.hint[0] is not game:  # Asking again must not keep the thinkers busy.
            live.hint = game, asyncio.create_task(think_of_hint(self.thinkers, game))
        return await asyncio.shield(live.hint[1])

    async def delete(self, live: LiveRoom, token_hash: str) -> None:
        if live.member(token_hash) != CREATOR or token_hash in live.room.lent:
            raise Refusal(Forbidden.NOT_CREATOR)
        await self._delete(live)

    async def _delete(self, live: LiveRoom) -> None:
        def delete_and_tell(connection: Connection) -> None:
            delete_room(connection, live.code)
            note_closed(connection, live.code, Closed.ROOM_DELETED, self.clock())
            self.database.tell_peers(connection, [live.code])

        await self.database.write(delete_and_tell)
        self.cache.drop(live, Closed.ROOM_DELETED)
        self._after_commit(live.room, empty_room(live.code))

    def _require_space(self) -> None:
        if len(self.cache.rooms) >= self.settings.max_rooms:
            raise Refusal(Unavailable.SERVER_FULL)

    def _after_commit(self, before: Room, after: Room) -> None:
        """Only what makes things prompt. What must not be lost to a kill is a row: see `store/following.py`."""
        self.homes.note_change(before, after)
        self.timers.plan(after)

    def _after_outage(self) -> None:
        self.background.start(self.timers.after_outage)
