"""The shape of what a person is shown of themselves. Times are seconds since 1970."""

from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from qwirkle.circles.logic.schema import CircleRow
from qwirkle.core.logic.schema import Flag, Number, documented
from qwirkle.identity.logic.links import LinkKind
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.schema import DeviceView
from qwirkle.rooms.logic.news import NewsKind
from qwirkle.rooms.logic.schema import Pace, Phase, RowSeat
from qwirkle.rooms.logic.waiting import Question
from qwirkle.rules.state import VariantName

Shelf = Literal["finished", "away"]

MOST_CHOICES = 40
Chosen = dict[
    Annotated[str, Field(pattern=r"^[a-z][a-z:-]{0,29}$")],
    Flag | Number | Annotated[str, Field(pattern=r"^[a-zA-Z-]{0,20}$")],
]


@documented
class Matter(TypedDict):
    kind: Literal["turn", Question, "invitation", NewsKind, "removed", "removed_from_circle", "replaced"]
    place: str
    """A room's code. For an invitation the circle's code, and for a removal an id that opens nothing."""
    by: str | None
    """The name of whoever asks, or did it. For a turn, that of the guest who has it."""


class Agenda(TypedDict):
    matters: list[Matter]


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
    call: Matter | None
    """Which of the two."""
    news: Matter | None
    """The latest that befell you there, until you have seen it."""
    deadline: float | None
    """When the clock of the seat on turn runs out."""
    practice: bool
    """It goes on from a turn of another game."""
    gave_way: bool
    """One of your circles was made in this lobby, and the home page shows that in its place."""
    board: str
    """Rows with `/` between them. A piece is `6 * colour + shape` in base 36, and an empty cell is `.`."""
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
    away: int
    """How many games are put away."""
    removals: list[Matter]
    """One for each who has removed you from somewhere, until you have taken note."""
    matters: int
    """The length of your agenda."""


@documented
class HomeChanges(TypedDict):
    rows: list[GameRow]
    """New and changed rows, of `games` and of `finished`."""
    gone: list[str]
    """The codes of those that are in neither any more."""
    rest: dict[str, Any]
    """The home's other fields, as far as they have changed."""


@documented
class CodeView(TypedDict):
    name: str
    """Whom the code leads to."""
    kind: LinkKind
    yours: bool
    """The asking device is that person already."""
    has_games: bool
    """The asking device's own person is in some room, so it should ask before it switches."""
