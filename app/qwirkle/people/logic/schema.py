"""The shape of what a person is shown of themselves. Times are seconds since 1970."""

from typing import Literal

from typing_extensions import TypedDict

from qwirkle.circles.logic.schema import CircleRow
from qwirkle.core.logic.schema import documented
from qwirkle.identity.logic.links import LinkKind
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.schema import DeviceView
from qwirkle.rooms.logic.schema import Pace, Phase, RowSeat
from qwirkle.rules.state import VariantName

Shelf = Literal["finished", "away"]


@documented
class JoinRequest(TypedDict):
    id: str
    name: str
    """The other person's."""
    asked: bool
    """They ask, and the answer is yours to give. Otherwise you wait for theirs."""


@documented
class Me(TypedDict):
    name: str
    """Empty for an owner who has not played yet."""
    look: Look
    owner: bool
    recovery_at: float | None
    """When the recovery link was made."""
    devices: list[DeviceView]
    joins: list[JoinRequest]


@documented
class GameRow(TypedDict):
    code: str
    variant: VariantName
    phase: Phase
    pace: Pace
    put_off: bool
    seats: list[RowSeat]
    yours: list[int]
    """Your seat and those of your guests."""
    turn: int | None
    """The seat on turn."""
    waiting: bool
    """It is your turn, or a question waits for your answer."""
    winners: list[int]
    at: float
    """The last move, which for a finished game is its date. In a lobby, the last change."""
    unread: int
    borrowed: bool
    """The others let you into this seat."""


@documented
class GameRows(TypedDict):
    games: list[GameRow]
    more: str | None
    """`after` for the next page, if there is one."""


@documented
class Home(TypedDict):
    me: Me
    games: list[GameRow]
    """Every lobby and running game: those that wait for you first, then the latest."""
    finished: list[GameRow]
    """The first page of finished games, latest first."""
    more: str | None
    """`after` for their next page, if there is one."""
    circles: list[CircleRow]


@documented
class CodeView(TypedDict):
    name: str
    """Whom the code leads to."""
    kind: LinkKind
    yours: bool
    """The asking device is that person already."""
    has_games: bool
    """The asking device's own person is in some room, so it should ask before it switches."""
