"""Sends the pushes that are owed. Any process may; a claim in the row sees to it that only one does."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection

from qwirkle.core.logic.times import Outages
from qwirkle.core.service.background import survive
from qwirkle.core.storage.database import Database
from qwirkle.core.storage.places import is_looking
from qwirkle.identity.logic.model import Roster
from qwirkle.identity.storage import memberships, persons
from qwirkle.push.logic import timing
from qwirkle.push.logic.owed import FROM_THE_AGENDA
from qwirkle.push.logic.schema import Answer
from qwirkle.push.logic.texts import Words, payload, text_of, text_of_requests
from qwirkle.push.logic.timing import Stage, Step
from qwirkle.push.service.subscriptions import Agenda, Subscriptions
from qwirkle.push.storage import pushes
from qwirkle.push.storage.pushes import Push, PushId, Settlement
from qwirkle.rooms.logic.clock import deadline_of
from qwirkle.rooms.service.cache import RoomCache
from qwirkle.rooms.service.loader import Loader
from qwirkle.rooms.storage.loading import Known, Latest, Unreadable

AT_ONCE = 192
AT_ONCE_A_SERVICE = 64  # So that one that hangs holds up no other.
BREATH_SECONDS = 0.01
# Moves wait while a round is stored, so many small ones are better than a large one.
IN_A_ROUND, BUSY_ROUND_SECONDS = 16, 0.1
FAREWELL_SECONDS = 3
NOBODY = -1  # The member of someone who is only invited, or has left.


class Letter(NamedTuple):
    stage: Stage
    payload: bytes
    lifetime: int
    version: int = 0
    """Of the room that it speaks of."""


class Sender:
    def __init__(
        self,
        database: Database,
        cache: RoomCache,
        loader: Loader,
        subscriptions: Subscriptions,
    ) -> None:
        self.accepted = self.failures = 0
        self._database, self._cache, self._subscriptions, self._clock = database, cache, subscriptions, database.clock
        self._loader = loader
        self._claimed: dict[PushId, Push] = {}
        self._settlements: list[Settlement] = []
        self._flights: set[asyncio.Task[None]] = set()
        # One is written at a time, with a breath between them, so that no move waits behind a batch.
        self._desk = asyncio.Lock()

    async def send_all_due(self) -> None:
        while await self.send_due() or self._flights:
            await asyncio.sleep(BUSY_ROUND_SECONDS)

    async def send_due(self) -> bool:
        """One round: it stores what became of earlier pushes, and sets off those that are due. False if none was."""
        load = Counter(push.to.service for push in self._claimed.values())
        load -= Counter(each.push.to.service for each in self._settlements)
        busy = [service for service, count in load.items() if count >= AT_ONCE_A_SERVICE]
        wanted = []
        limit = len(self._claimed) + IN_A_ROUND
        found = await self._database.read(pushes.due, self._database.process, self._clock(), busy, limit)
        due = [push for push in found if push.id not in self._claimed][:IN_A_ROUND]
        for push in due:
            if self._is_overtaken(push):
                self._claimed[push.id] = push
                self._settlements.append(Settlement(push))
            elif load[push.to.service] < AT_ONCE_A_SERVICE and load.total() < AT_ONCE:
                load[push.to.service] += 1
                wanted.append(push)
        for push in await self._settle_and_claim(wanted):
            self._claimed[push.id] = push
            flight = asyncio.create_task(self._send(push))
            self._flights.add(flight)
            flight.add_done_callback(self._flights.discard)
        return bool(due)

    def _is_overtaken(self, push: Push) -> bool:
        """In a lively game most are. If they queued for a slow service, the others would be stale by their turn too."""
        live = self._cache.rooms.get(push.id.place)
        if live is None or push.id.topic == "settled" or not 0 < push.id.version <= live.room.version:
            return False
        return not timing.still_true(live.room, _member(live.roster, push), push.id.topic)

    async def finish(self, patience: float | None = FAREWELL_SECONDS) -> None:
        """What is still under way after that is left to the next process."""
        if self._flights:
            await asyncio.wait(self._flights, timeout=patience)
        for flight in self._flights:
            flight.cancel()
        await asyncio.gather(*self._flights, return_exceptions=True)
        await survive(self._settle_and_claim([]))

    async def _settle_and_claim(self, wanted: list[Push]) -> list[Push]:
        done = self._settlements.copy()
        if not done and not wanted:
            return []
        claimed = await self._database.write(pushes.settle_and_claim, self._database.process, done, wanted)
        del self._settlements[: len(done)]
        for each in done:
            del self._claimed[each.push.id]
        return claimed

    async def _send(self, push: Push) -> None:
        async def attempt() -> None:
            self._settlements.append(await self._deliver(push))

        if not await survive(attempt()):
            self._settlements.append(self._again(push, push.stage, Answer("unreachable"), None))

    async def _deliver(self, push: Push) -> Settlement:
        letter, following = await self._letter(push)
        if letter is None:
            return Settlement(push, following)
        answer = await self._subscriptions.post(push.to, letter.payload, letter.lifetime)
        self.accepted += answer.outcome == "accepted"
        self.failures += answer.outcome != "accepted"
        if answer.outcome == "unreachable":
            return self._again(push, letter.stage, answer, following)
        if push.id.topic == "nudge":
            following = Step("quiet", self._clock() + timing.NUDGE_QUIET_SECONDS)
        shown = letter.version if answer.outcome == "accepted" else 0
        return Settlement(push, following, gone=answer.outcome == "gone", shown=shown)

    async def _letter(self, push: Push) -> tuple[Letter | None, Step | None]:
        """What to say now, if anything, and when to look again."""
        agenda = self._subscriptions.agenda
        if push.id.topic == "request":
            return await self._database.read(_of_requests, push, agenda), None
        if push.stage == "quiet" or (latest := await self._room(push.id.place)) is None:
            return None, None
        async with self._desk:
            written = await self._database.read(_of_room, push, latest, agenda, self._cache.outages, self._clock())
            await asyncio.sleep(BREATH_SECONDS)
        return written

    async def _room(self, code: str) -> Latest | None:
        """It is read for this alone, and not kept."""
        live = self._cache.peek(code)
        with suppress(Unreadable):
            return await self._loader.latest(Known(live.room, live.roster))
        return None

    def _again(self, push: Push, stage: Stage, answer: Answer, following: Step | None) -> Settlement:
        moment = timing.retry_at(push.attempts, answer.retry_after, self._clock())
        return (
            Settlement(push, following) if moment is None else Settlement(push, Step(stage, moment), push.attempts + 1)
        )


def _member(roster: Roster, push: Push) -> int:
    return held.member if (held := roster.open_to(push.person)) else NOBODY


def _of_room(
    connection: Connection, push: Push, latest: Latest, agenda: Agenda, outages: Outages, now: float
) -> tuple[Letter | None, Step | None]:
    room, member, topic = latest.room, _member(latest.roster, push), push.id.topic
    if not timing.still_true(room, member, topic):
        return None, Step("first", timing.NEVER) if topic == "settled" else None
    stage, following = timing.now_or_later(room, push.stage, outages, now) if topic == "turn" else ("first", None)
    if stage is None or (topic != "settled" and is_looking(connection, room.code, member)):
        return None, following
    places = agenda(connection, push.person)
    if topic in FROM_THE_AGENDA and room.code not in places:
        return None, following
    text = text_of(Words(push.to.language, room), room, member, topic, stage, (deadline_of(room, outages) or now) - now)
    url = f"{push.to.root}r/{room.code}"
    content = payload(text, push.to.language, url, room.code, len(places), silent=topic == "settled")
    return Letter(stage, content, timing.lifetime(room, topic, outages, now), room.version), following


def _of_requests(connection: Connection, push: Push, agenda: Agenda) -> Letter | None:
    """It leads to the home page, since every page shows the requests, and the owner may not be in that place."""
    roster = memberships.roster(connection, push.id.place)
    is_welcome = roster.open_to(push.person) or push.person in persons.owners(connection)
    if not (roster.requests and is_welcome) or is_looking(connection, push.id.place, _member(roster, push)):
        return None
    text = text_of_requests(Words(push.to.language), list(dict.fromkeys(each.name for each in roster.requests))[:4])
    waiting = len(agenda(connection, push.person))
    return Letter("first", payload(text, push.to.language, push.to.root, "requests", waiting), timing.HOUR)
