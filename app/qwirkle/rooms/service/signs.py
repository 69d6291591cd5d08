"""One socket's part in its room's signs: what it shows, and what it has been told."""

import secrets

from qwirkle.core.service.signs import Signs
from qwirkle.rooms.logic import signs
from qwirkle.rooms.logic.state import Room


class Signer:
    def __init__(self, board: Signs, code: str) -> None:
        self.topics = self._drafts, self._points = f"drafts {code}", f"points {code}"
        self._board, self._key = board, secrets.token_hex(6)
        self._told = signs.NO_SIGNS

    def lay(self, room: Room, member: int, message: signs.Lay) -> None:
        draft = None
        try:
            draft = signs.laying(room, member, message)
        finally:  # If it is refused, the one before it is out of date all the same.
            self._board.show(self._drafts, self._key, draft)

    def point(self, room: Room, member: int, message: signs.PointAt, now: float) -> None:
        self._board.show(self._points, self._key, signs.pointing(room, member, message, now), signs.POINT_SECONDS)

    def withdraw(self) -> None:
        for topic in self.topics:
            self._board.show(topic, self._key, None)

    @property
    def may_have_news(self) -> bool:
        return self._told != signs.NO_SIGNS or self._board.has_any(self.topics)

    def news(self, room: Room) -> signs.SignsMessage | None:
        """A page knows its own draft. Its own pointing comes back, to show that the others see it."""
        drafts = [draft for key, draft in self._board.of(self._drafts).items() if key != self._key]
        former, self._told = self._told, signs.still_true(room, drafts, self._board.of(self._points).values())
        return None if self._told == former else self._told
