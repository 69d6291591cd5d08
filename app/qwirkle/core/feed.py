"""Tells open pages of persons and circles when to look again. It holds no room, so a hundred games cost one socket."""

from collections.abc import Callable
from typing import Protocol

from sqlalchemy import Connection

from qwirkle.circles.storage import rooms as gatherings
from qwirkle.core.database import Database
from qwirkle.people.storage import listing
from qwirkle.rooms.logic.state import Room
from qwirkle.rules.refusal import Reason

FOLLOWED_A_QUERY = 500


class HomeFollower(Protocol):
    def wake(self) -> None:
        """Their home may have changed."""

    def note_new_address(self) -> None: ...

    def dismiss(self, reason: Reason) -> None: ...


class Homes:
    """What is followed is a person or a circle, by its id."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.followers: dict[str, list[HomeFollower]] = {}
        self._database, self._clock = database, clock
        self._stamps: dict[str, object] = {}

    def follow(self, followed: str, follower: HomeFollower) -> None:
        self.followers.setdefault(followed, []).append(follower)
        follower.wake()

    def unfollow(self, followed: str, follower: HomeFollower) -> None:
        self.followers[followed].remove(follower)
        if not self.followers[followed]:
            del self.followers[followed]

    def wake(self, *followed: str) -> None:
        for each in followed:
            for follower in self.followers.get(each, ()):
                follower.wake()

    def note_change(self, before: Room, after: Room) -> None:
        if self.followers:
            self.wake(*before.persons() | after.persons(), *filter(None, {before.circle, after.circle}))

    def note_new_address(self) -> None:
        for followers in self.followers.values():
            for follower in followers:
                follower.note_new_address()

    async def poll(self) -> None:
        """For what other processes do."""
        if followed := list(self.followers):
            known, self._stamps = self._stamps, await self._database.read(self._look, followed)
            self.wake(*(each for each in followed if each not in known or self._stamps.get(each) != known[each]))

    def _look(self, connection: Connection, followed: list[str]) -> dict[str, object]:
        games, circles = listing.stamps(connection, followed, self._clock()), dict[str, list[object]]()
        for start in range(0, len(followed), FOLLOWED_A_QUERY):
            circles |= gatherings.stamps(connection, followed[start : start + FOLLOWED_A_QUERY])
        return {each: (games.get(each), circles.get(each)) for each in followed}
