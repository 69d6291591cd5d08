"""What a decision about a circle is given, and what it gives."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from qwirkle.circles.logic.refusals import Denied, Obstacle
from qwirkle.circles.logic.scene import Scene
from qwirkle.circles.logic.state import Circle, Deed, Happening, Member
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.refusals import Forbidden
from qwirkle.rules.refusal import Refusal

NEWS_KEPT = 20


class Context(NamedTuple):
    circle: Circle
    person: str
    now: float
    chance: Random
    scene: Scene
    unused_code: Callable[[], str]

    @property
    def sender(self) -> Member:
        return self.circle.member_of(self.person)

    def require_keeper(self) -> None:
        if not self.sender.keeper:
            raise Refusal(Denied.NOT_KEEPER)

    def require_round(self, rounds: int) -> None:
        if rounds != self.circle.rounds:
            raise Refusal(Obstacle.STALE_ROUND)

    def noting(self, circle: Circle, deed: Deed, whom: Member | None = None, room: str | None = None) -> Circle:
        """That the sender has done this."""
        by = self.sender
        happening = Happening(deed, self.now, by.id, by.name, room=room)
        if whom:
            happening = replace(happening, whom=whom.id, whom_name=whom.name)
        return replace(circle, news=(*circle.news, happening)[-NEWS_KEPT:])

    def is_own(self, member: Member) -> bool:
        return self.circle.played_by(member).id == self.sender.id

    def require_own(self, member: Member) -> None:
        if not self.is_own(member):
            raise Refusal(Forbidden.NOT_YOURS)


class NewTable(NamedTuple):
    code: str
    events: Events
    holders: dict[str, int]
    """Its persons, and which of its members each is."""
    invited: tuple[str, ...] = ()


class Outcome(NamedTuple):
    """All of it is stored, or none."""

    circle: Circle
    tables: tuple[NewTable, ...] = ()
    removed: tuple[str, ...] = ()
    """The persons who lose the circle's tables."""
    unseated: tuple[str, ...] = ()
    """The persons who lose the seats that a loan had got them."""
    declined: str | None = None
