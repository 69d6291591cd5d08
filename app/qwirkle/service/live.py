"""A room that this process holds in memory: a cache of the database, and the sockets that follow it."""

import asyncio
from collections.abc import Iterable
from typing import Protocol

import orjson

from qwirkle.rooms.state import ONLINE, Outages, Presence, Room, empty_room
from qwirkle.rooms.view import Views
from qwirkle.rules.refusal import Reason, Refusal
from qwirkle.rules.state import Game
from qwirkle.service.hints import Hint
from qwirkle.service.refusals import Unavailable
from qwirkle.store.attendance import HIDDEN

VISIT_SECONDS = 10


class Follower(Protocol):
    token_hash: str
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
        self.hint: tuple[Game, asyncio.Task[Hint]] | None = None
        self.seen_here: dict[int, float] = {}
        self._hidden: set[int] = set()
        self._seen_elsewhere: Presence = {}
        self._views: tuple[Views, bytes] | None = None

    def member(self, token_hash: str) -> int:
        if (member := self.room.tokens.get(token_hash)) is None:
            raise self.why_not_in(token_hash)
        return member

    def why_not_in(self, token_hash: str) -> Refusal:
        if token_hash in self.room.joined_away:  # Their device is let in again, as the person that it now is.
            return Refusal(Unavailable.SERVER_BUSY)
        return self.room.why_not_in(token_hash)

    def view_json(self, token_hash: str) -> bytes:
        if self._views is None:
            views = Views(self.room, self.presence, self.outages)
            self._views = views, orjson.dumps(views.shared())[:-1] + b","
        views, shared = self._views
        return shared + orjson.dumps(views.own(self.member(token_hash), token_hash))[1:]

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
        self.seen_here = {device: seen for device, seen in self.seen_here.items() if device in self.room.members}
        online = {tokens[follower.token_hash] for follower in self.followers if follower.token_hash in tokens}
        arrived = {device: ONLINE for device in online if self.seen_here.get(device) != ONLINE}
        gone = {device: now for device, seen in self.seen_here.items() if seen == ONLINE and device not in online}
        self.seen_here |= arrived | gone
        self._merge_presence()
        looking = {tokens.get(follower.token_hash) for follower in self.followers if follower.looking}
        hidden, self._hidden = self._hidden, online - looking
        return self.attendance_here({*arrived, *gone, *(hidden ^ self._hidden)} & self.seen_here.keys())

    def attendance_here(self, devices: Iterable[int]) -> Presence:
        """As the database is told it."""
        return {device: HIDDEN if device in self._hidden else self.seen_here[device] for device in devices}

    def note_visit(self, device: int, now: float) -> Presence:
        """A program without a socket is there for as long as it sends commands. Returns what changed."""
        if self.presence.get(device, 0) > now - VISIT_SECONDS:
            return {}
        self.seen_here[device] = now
        self._merge_presence()
        return {device: now}

    def _merge_presence(self) -> None:
        here, elsewhere = self.seen_here, self._seen_elsewhere
        presence = {device: max(here.get(device, 0), elsewhere.get(device, 0)) for device in {*here, *elsewhere}}
        if presence != self.presence:
            self.presence = presence
            self._publish()

    def _publish(self) -> None:
        self._views = None
        for follower in self.followers:
            follower.wake()
