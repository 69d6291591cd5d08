"""A device's subscription to pushes, and the one way from this process to a push service."""

import asyncio
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from qwirkle.core.logic.settings import Settings
from qwirkle.core.storage.database import Database
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.storage import credentials
from qwirkle.push.logic.schema import Answer, BadSubscription, Delivery, NoPush, Subscription, SubscriptionState
from qwirkle.push.logic.services import service_of
from qwirkle.push.logic.texts import Text, Words, payload
from qwirkle.push.storage import pushes
from qwirkle.rooms.logic.waiting import awaited
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.storage.listing import waiting_for
from qwirkle.rules.refusal import Refusal

if TYPE_CHECKING:
    from qwirkle.push.service.courier import Courier

TEST_LIFETIME_SECONDS = 300
TEST_PATIENCE_SECONDS = 10  # Less than the page's, which would otherwise take the silence for this server's.

# The place of each matter on a person's agenda.
Agenda = Callable[[Connection, str], Sequence[str]]


class Subscriptions:
    def __init__(self, database: Database, settings: Settings, agenda: Agenda) -> None:
        self.agenda = agenda
        self.offered = settings.push and all(map(find_spec, ("aiohttp", "http_ece", "py_vapid")))
        self._database, self._services = database, settings.push_services
        self._courier: Courier | None = None
        self._preparing = asyncio.Lock()

    async def public_key(self) -> str | None:
        return (await self._ready()).public_key if self.offered else None

    async def state(self, device: Credential) -> SubscriptionState:
        return (await self._database.read(pushes.subscription_of, device.id))[0]

    async def subscribe(
        self, device: Credential, endpoint: str, p256dh: str, auth: str, language: str, root: str
    ) -> SubscriptionState:
        courier = await self._ready()
        if (service := service_of(endpoint, self._services)) is None:
            raise Refusal(BadSubscription.UNKNOWN_PUSH_SERVICE)
        if not courier.takes_keys(p256dh, auth):
            raise Refusal(BadSubscription.BAD_PUSH_KEYS)
        subscription = Subscription(endpoint, service, p256dh, auth, language, root)
        state, known = await self._database.read(pushes.subscription_of, device.id)
        if known == subscription:  # A page sends it again on each visit.
            return state

        def store(tx: Transaction) -> SubscriptionState:
            credentials.lock(tx, device)
            state = pushes.subscribe(tx.connection, device.id, subscription)
            if state == "on" and not known:
                pushes.remind(tx.connection, device.id, waiting_for(tx.connection, device.person), tx.now)
            return state

        return await self._database.transact(store)

    async def unsubscribe(self, device: Credential) -> None:
        await self._database.write(pushes.unsubscribe, device.id)

    async def send_test(self, device: Credential) -> Delivery:
        await self._ready()
        _, to = await self._database.read(pushes.subscription_of, device.id)
        if to is None:
            raise Refusal(NoPush.NOT_SUBSCRIBED)
        words = Words(to.language)
        waiting = len(await self._database.read(self.agenda, device.person))
        content = payload(Text(words.say("works"), words.say("works.body")), to.language, to.root, "test", waiting)
        try:
            answer = await asyncio.wait_for(self.post(to, content, TEST_LIFETIME_SECONDS), TEST_PATIENCE_SECONDS)
        except TimeoutError:
            return "unreachable"
        if answer.outcome == "gone":
            await self._database.write(pushes.drop, device.id, to.endpoint)
        return answer.outcome

    async def would_hear_a_nudge(self, live: LiveRoom) -> bool:
        mover = awaited(live.room)
        theirs = [person for person, held in live.roster.holders.items() if held.is_open and held.member == mover]
        return self.offered and await self._database.read(pushes.can_be_nudged, live.code, theirs)

    async def post(self, to: Subscription, content: bytes, lifetime: int) -> Answer:
        if service_of(to.endpoint, self._services) is None:  # The operator has taken it off the list since.
            return Answer("gone")
        return await (await self._ready()).post(to, content, lifetime)

    async def close(self) -> None:
        if self._courier:
            await self._courier.close()

    async def _ready(self) -> "Courier":
        """On first use, so that a server on which nobody wants pushes pays nothing for them."""
        if not self.offered:
            raise Refusal(NoPush.PUSH_OFF)
        async with self._preparing:
            if self._courier is None:
                module = await asyncio.to_thread(import_module, "qwirkle.push.service.courier")
                key = await self._database.read(pushes.private_key)
                key = key or await self._database.write(pushes.keep_private_key, module.new_private_key())
                self._courier = await asyncio.to_thread(module.Courier, key)
        assert self._courier
        return self._courier
