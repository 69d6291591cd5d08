"""The bodies of requests and answers, and the messages of the socket."""

from typing import Annotated, Literal, NotRequired

from pydantic import AfterValidator, BaseModel, Field, HttpUrl
from typing_extensions import TypedDict

from qwirkle.bots import Level
from qwirkle.rooms.logic.commands import AnyCommand, Flag, Number, Placements
from qwirkle.rooms.logic.schema import GameSummary, HistoryEntry, MessageView, Pace, Phase, View, documented, means
from qwirkle.rooms.logic.texts import CommandId, Name
from qwirkle.rules.notation import PieceName, Position, WrittenPlacement
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.state import VariantName

SECRET_PATTERN = r"^[A-Za-z0-9_-]{22,64}$"
LONGEST_ROOT = 200

Key = Annotated[
    str,
    Field(
        pattern=SECRET_PATTERN,
        description="A random secret. A request sent again with the same key gets the same answer and adds nothing.",
    ),
]
DeviceSecret = Annotated[
    str,
    Field(pattern=SECRET_PATTERN, description="A random secret that the device keeps. A new one makes a new person."),
]


def _short_root(page: HttpUrl) -> HttpUrl:
    if len(str(page)) > LONGEST_ROOT:  # A large QR code takes long to make.
        raise ValueError(f"It has more than {LONGEST_ROOT} characters once escaped")
    return page


SiteRoot = Annotated[HttpUrl, AfterValidator(_short_root)]


class Continuation(BaseModel):
    """A turn of a finished game. The new room goes on from just before it, with bots in the other seats."""

    code: Annotated[str, Field(max_length=200)]
    token: Annotated[str, Field(max_length=200, description="One that the game's room knows.")]
    game: Number
    turn: Annotated[Number, Field(description="An index into the review's turns.")]
    level: Level = "even"


class NewRoom(BaseModel):
    name: Name
    variant: VariantName
    pace: Pace | None = None
    key: Key | None = None
    device: DeviceSecret | None = None
    password: Annotated[str, Field(max_length=200)] | None = None
    continues: Continuation | None = None


class NewMember(BaseModel):
    name: Name
    watch: Flag = False
    key: Key | None = None
    device: DeviceSecret | None = None
    seat: Annotated[Number | None, Field(description="They come in as a watcher who asks for this seat back.")] = None


class Exercise(BaseModel):
    """A draft on a made-up board, as in the introduction."""

    board: Annotated[list[WrittenPlacement], Field(max_length=40)]
    hand: Annotated[list[PieceName], Field(max_length=HAND_SIZE)]
    placements: Placements


class Hello(BaseModel):
    type: Literal["hello"]
    token: Annotated[str, Field(max_length=200)]


class Ping(BaseModel):
    type: Literal["ping"]


class Looking(BaseModel):
    """A page says when it goes into the background, and when it is back. Whoever is looking gets no push."""

    type: Literal["looking"]
    looking: Flag


class Draft(BaseModel):
    """Asks, in turn or out of it, what a play would score and how it could go on. It changes nothing."""

    type: Literal["draft"]
    id: CommandId
    seat: Number
    placements: Placements


ClientMessage = Annotated[AnyCommand | Hello | Ping | Looking | Draft, Field(discriminator="type")]


class Error(TypedDict):
    # Not `documented`: every route names this for every status, and its docstrings would be parsed anew each time.
    code: str
    message: str
    cause: NotRequired[
        Annotated[
            str,
            means(
                "More exact than the code: `room_deleted` or `room_expired` for `room_not_found`, "
                "`removed` for `bad_token`."
            ),
        ]
    ]
    by: NotRequired[Annotated[str, means("The name of whoever removed them.")]]
    cells: NotRequired[Annotated[list[Position], means("Where on the board the rule is broken.")]]
    piece: NotRequired[PieceName]
    count: NotRequired[Annotated[int, means("The number that the message speaks of.")]]
    index: NotRequired[Annotated[int, means("Which of the command's pieces or placements is meant, from 0.")]]
    retry_after: NotRequired[Annotated[int, means("The seconds until a limit lets the same request through.")]]


# A model keeps its schema. Of a TypedDict, each start would make one for every status of every route.
class ErrorBody(BaseModel):
    error: Error


class Created(TypedDict):
    code: str
    token: str


class Joined(TypedDict):
    token: str


class Committed(TypedDict):
    version: int


class Door(TypedDict):
    """What someone with the code may know before they come in."""

    code: str
    variant: VariantName
    phase: Phase
    free_seats: int
    locked: bool
    games: int


@documented
class DoorPlayer(TypedDict):
    seat: int
    name: str
    guests: list[str]
    """The names of those who play on the same device, and come back with them."""
    online: bool


class DoorPlayers(TypedDict):
    players: list[DoorPlayer]


@documented
class Invite(TypedDict):
    url: str
    reach: Literal["computer", "network", "world"]
    """Who can open the link."""
    lasting: bool
    """False if the server gets another address whenever it is started."""
    renewing: bool
    """The server's tunnel is being started again. An `address` message says when there is a new link."""
    qr: str
    """The link's QR code, as a `data:` URL."""


class RememberedSeat(TypedDict):
    code: str
    token: str
    variant: VariantName
    phase: Phase
    names: list[str]
    your_turn: bool


class RememberedSeats(TypedDict):
    seats: list[RememberedSeat]


class History(TypedDict):
    game: int
    entries: list[HistoryEntry]


class Chat(TypedDict):
    messages: list[MessageView]


class Games(TypedDict):
    games: list[GameSummary]


@documented
class Opening(TypedDict):
    size: int
    pieces: list[PieceName]
    """The pieces of the hand that belong to a set of that size with the draft. None do, if it is a dead end."""


@documented
class Verdict(TypedDict):
    score: int | None
    """Null unless the draft could be played as it is."""
    error: Error | None
    lines: list[list[Position]]
    """The lines that score. One of six cells is a Qwirkle."""
    next: dict[str, list[tuple[int, int, int]]]
    """For each piece still in the hand, `[x, y, score of the draft with it]` wherever it may go next."""
    opening: Opening | None
    """What the opening play has to be."""


@documented
class ViewMessage(TypedDict):
    type: Literal["view"]
    view: View
    now: float
    """The server's clock."""
    build: str
    """Changes when the page's files do."""


class AckMessage(TypedDict):
    type: Literal["ack"]
    id: str
    version: int


class ErrorMessage(TypedDict):
    type: Literal["error"]
    id: str | None
    error: Error


class PongMessage(TypedDict):
    type: Literal["pong"]


class AddressMessage(TypedDict):
    """The site's public address has changed, so links should be fetched again."""

    type: Literal["address"]


@documented
class VerdictMessage(Verdict):
    type: Literal["verdict"]
    id: str
    version: int
    """The version that the draft was judged on."""


ServerMessage = ViewMessage | AckMessage | ErrorMessage | PongMessage | AddressMessage | VerdictMessage
