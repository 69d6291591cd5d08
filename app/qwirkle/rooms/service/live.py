"""A room that this process holds in memory: a cache of the database, and the sockets that follow it."""

import asyncio
from typing import Protocol

import orjson

from qwirkle.core.logic.times import ONLINE, Outages, Presence
from qwirkle.core.service.shares import Asker
from qwirkle.identity.logic.model import Membership, Roster
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.rooms.logic.clock import RECONNECT_SECONDS, audience
from qwirkle.rooms.logic.state import Room, empty_room
from qwirkle.rooms.logic.view import Views
from qwirkle.rooms.logic.ways_out import KnownWaysOut
from qwirkle.rules.refusal import Refusal

# A program without a socket is there for this long after each command. It is less than any turn's time.
VISIT_SECONDS = 25


class Follower(Protocol):
    looking: bool

    @property
    def person(self) -> str: ...

    def wake(self) -> None:
        """There is a new view to send."""

    def close_with(self, refusal: Refusal) -> None: ...


class LiveRoom:
    def __init__(self, code: str, outages: Outages = ()) -> None:
        self.code = code
        self.outages = outages
        self.room = empty_room(code)
        self.roster = Roster()
        self.presence: Presence = {}
        self.attendance = 0
        self.followers: list[Follower] = []
        self.visits: dict[int, float] = {}
        self.lock = asyncio.Lock()
        self.back_at = 0.0
        self.used_at = 0.0
        self.read_at = 0.0
        self.asker = Asker("", code)  # Whoever last sent a command. The bots think in their share of the time.
        self._seen_here: dict[int, float] = {}
        self._seen_elsewhere: Presence = {}
        self._ways_out = KnownWaysOut()
        self._views: tuple[Views, bytes] | None = None

    def holds(self, person: str) -> Membership | None:
        held = self.roster.open_to(person)
        return held if held and held.member in self.room.members else None

    def membership(self, person: str) -> Membership:
        if (held := self.holds(person)) is None:
            raise Refusal(Stranger.BAD_TOKEN)
        return held

    def view_json(self, person: str) -> bytes:
        if self._views is None:
            views = Views(self.room, self.roster, self.presence, self.outages, self.back_at, self._ways_out)
            self._views = views, orjson.dumps(views.shared())[:-1] + b","
        views, shared = self._views
        return shared + orjson.dumps(views.own(self.membership(person)))[1:]

    def advance(self, room: Room, roster: Roster) -> None:
        """Only ever with what is committed."""
        if room.version > self.room.version or roster.version > self.roster.version:
            self.room = room if room.version > self.room.version else self.room
            self.roster = roster if roster.version > self.roster.version else self.roster
            self._publish()

    def note_outages(self, outages: Outages) -> None:
        self.outages = outages
        self._publish()

    def looking(self) -> dict[int, bool]:
        """The members who have a socket here, and whether any of theirs is in sight."""
        looking: dict[int, bool] = {}
        for follower in self.followers:
            if held := self.holds(follower.person):
                looking[held.member] = looking.get(held.member, False) or follower.looking
        return looking

    def note_sockets(self, seen: Presence, now: float) -> None:
        """Who has just come or gone. The first player to come after a while is `back_at` an empty table."""
        players = list(audience(self.room))
        was_empty = all(self._seen_here.get(member, 0) <= now - VISIT_SECONDS for member in players)
        if was_empty and any(seen.get(member) == ONLINE for member in players):
            self.back_at, self._views = now, None
        self.note_here(seen)

    def note_here(self, seen: Presence) -> None:
        self._seen_here = {
            member: at for member, at in {**self._seen_here, **seen}.items() if member in self.room.members
        }
        self._merge_presence()

    def note_elsewhere(self, attendance: int, seen: Presence) -> None:
        if attendance > self.attendance:
            self.attendance, self._seen_elsewhere = attendance, seen
            self._merge_presence()

    def is_watched(self, now: float) -> bool:
        return any(seen > now - VISIT_SECONDS for seen in self.presence.values())

    def is_attended_here(self, now: float) -> bool:
        return any(
            self._seen_here.get(member) == ONLINE or self.visits.get(member, 0) > now - VISIT_SECONDS
            for member in audience(self.room)
        )

    def is_attended(self, now: float) -> bool:
        """Just after an outage, what the database says of other processes may be the word of a dead one."""
        in_doubt = bool(self.outages) and now < self.outages[-1][1] + RECONNECT_SECONDS
        elsewhere = any(self._seen_elsewhere.get(member) == ONLINE for member in audience(self.room))
        return self.is_attended_here(now) or (elsewhere and not in_doubt)

    def _merge_presence(self) -> None:
        here, elsewhere = self._seen_here, self._seen_elsewhere
        presence = {member: max(here.get(member, 0), elsewhere.get(member, 0)) for member in {*here, *elsewhere}}
        if presence != self.presence:
            self.presence = presence
            self._publish()

    def _publish(self) -> None:
        self._views = None
        for follower in self.followers:
            follower.wake()
