"""What a decision about a circle is given, and what it gives."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from qwirkle.circles.logic.refusals import Denied
from qwirkle.circles.logic.state import Circle, Member
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.refusals import Forbidden
from qwirkle.rules.refusal import Refusal


class Context(NamedTuple):
    circle: Circle
    person: str
    now: float
    chance: Random
    here: Collection[str]
    """The persons who have the circle or one of its tables open."""
    unused_code: Callable[[], str]

    @property
    def sender(self) -> Member:
        return self.circle.member_of(self.person)

    def require_keeper(self) -> None:
        if not self.sender.keeper:
            raise Refusal(Denied.NOT_KEEPER)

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
    declined: str | None = None
