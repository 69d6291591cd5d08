"""A room that this process holds in memory: a cache of the database, and the sockets that follow it."""

import asyncio
from collections.abc import Iterable
from typing import Protocol

import orjson

from qwirkle.core.presence import HIDDEN
from qwirkle.core.shares import Asker
from qwirkle.core.unavailable import Unavailable
from qwirkle.rooms.logic.state import ONLINE, Outages, Presence, Room, empty_room
from qwirkle.rooms.logic.view import Views
from qwirkle.rules.refusal import Reason, Refusal

VISIT_SECONDS = 10


class Follower(Protocol):
    key: str
    looking: bool

    def wake(self) -> None:
        """There is a new view to send."""

    def note_new_address(self) -> None:
        """Links to the site have changed."""

    def dismiss(self, reason: Reason) -> None: ...


class LiveRoom:
    def __init__(self, code: str, outages: Outages = ()) -> None:
        self.code = code
        self.outages = outages
        self.room = empty_room(code)
        self.presence: Presence = {}
        self.attendance = 0
        self.followers: list[Follower] = []
        self.lock = asyncio.Lock()
        self.used_at = 0.0
        self.read_at = 0.0
        self.asker = Asker("", code)  # Whoever last sent a command. The bots think in their share of the time.
        self.seen_here: dict[int, float] = {}
        self._hidden: set[int] = set()
        self._seen_elsewhere: Presence = {}
        self._views: tuple[Views, bytes] | None = None

    def member(self, key: str) -> int:
        if (member := self.room.tokens.get(key)) is None:
            raise self.why_not_in(key)
        return member

    def why_not_in(self, key: str) -> Refusal:
        if key in self.room.joined_away:  # Their member is let in again, as the person that it now is.
            return Refusal(Unavailable.SERVER_BUSY)
        return self.room.why_not_in(key)

    def is_watched(self, now: float) -> bool:
        return any(seen > now - 2 * VISIT_SECONDS for seen in self.presence.values())

    def view_json(self, key: str) -> bytes:
        if self._views is None:
            views = Views(self.room, self.presence, self.outages)
            self._views = views, orjson.dumps(views.shared())[:-1] + b","
        views, shared = self._views
        return shared + orjson.dumps(views.own(self.member(key), key))[1:]

    def advance(self, room: Room) -> None:
        """Only ever with a committed room."""
        if room.version > self.room.version:
            self.room = room
            self._publish()

    def note_elsewhere(self, attendance: int, seen: Presence) -> None:
        if attendance > self.attendance:
            self.attendance, self._seen_elsewhere = attendance, seen
            self._merge_presence()

    def note_outages(self, outages: Outages) -> None:
        self.outages = outages
        self._publish()

    def count_followers(self, now: float) -> Presence:
        """Brings presence up to date with the sockets here, and returns what changed."""
        tokens = self.room.tokens
        self.seen_here = {member: seen for member, seen in self.seen_here.items() if member in self.room.members}
        online = {tokens[follower.key] for follower in self.followers if follower.key in tokens}
        arrived = {member: ONLINE for member in online if self.seen_here.get(member) != ONLINE}
        gone = {member: now for member, seen in self.seen_here.items() if seen == ONLINE and member not in online}
        self.seen_here |= arrived | gone
        self._merge_presence()
        looking = {tokens.get(follower.key) for follower in self.followers if follower.looking}
        hidden, self._hidden = self._hidden, online - looking
        return self.attendance_here({*arrived, *gone, *(hidden ^ self._hidden)} & self.seen_here.keys())

    def attendance_here(self, members: Iterable[int]) -> Presence:
        """As the database is told it."""
        return {member: HIDDEN if member in self._hidden else self.seen_here[member] for member in members}

    def note_visit(self, member: int, now: float) -> Presence:
        """A program without a socket is there for as long as it sends commands. Returns what changed."""
        if self.presence.get(member, 0) > now - VISIT_SECONDS:
            return {}
        self.seen_here[member] = now
        self._merge_presence()
        return {member: now}

    def _merge_presence(self) -> None:
        here, elsewhere = self.seen_here, self._seen_elsewhere
        presence = {member: max(here.get(member, 0), elsewhere.get(member, 0)) for member in {*here, *elsewhere}}
        if presence != self.presence:
            self.presence = presence
            self._publish()

    def _publish(self) -> None:
        self._views = None
        for follower in self.followers:
            follower.wake()
