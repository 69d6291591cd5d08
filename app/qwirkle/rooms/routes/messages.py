"""The bodies and answers of a room's routes, and the messages of its socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from qwirkle.bots import Level
from qwirkle.core.logic.schema import Flag, Number, documented
from qwirkle.core.logic.texts import CommandId, Name
from qwirkle.core.routes.messages import AddressMessage, Error, ErrorMessage, Hello, Ping, PongMessage
from qwirkle.identity.logic.schema import RequestsMessage
from qwirkle.identity.logic.secrets import SECRET_PATTERN, DeviceSecret
from qwirkle.rooms.logic.commands import AnyCommand, Placements
from qwirkle.rooms.logic.schema import GameSummary, HistoryEntry, MessageView, Pace, Phase, View
from qwirkle.rooms.logic.seen import Seen
from qwirkle.rooms.logic.signs import Lay, PointAt, SignsMessage
from qwirkle.rules.notation import PieceName, Position, WrittenPlacement
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.state import VariantName

Key = Annotated[
    str,
    Field(
        pattern=SECRET_PATTERN,
        description="A random secret. A request sent again with the same key gets the same answer and adds nothing.",
    ),
]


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


class Looking(BaseModel):
    """A page says when it goes into the background, and when it is back. Whoever is looking gets no push."""

    type: Literal["looking"]
    looking: Flag


class HasSeen(BaseModel):
    """A page says how far its person has followed the room, and which version they have looked at."""

    type: Literal["seen"]
    seen: Seen
    version: Number


class Draft(BaseModel):
    """Asks, in turn or out of it, what a play would score and how it could go on. It changes nothing."""

    type: Literal["draft"]
    id: CommandId
    seat: Number
    placements: Placements


ClientMessage = Annotated[
    AnyCommand | Hello | Ping | Looking | HasSeen | Draft | Lay | PointAt, Field(discriminator="type")
]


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
    bot_seats: int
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
class Admission(TypedDict):
    obstacle: str | None
    """The error's code that creating a room with no password would get."""
    lasting: bool
    """False if the server gets another address whenever it is started."""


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
class Unfinished(TypedDict):
    missing: list[Position]
    """The fewest empty cells that would join the draft up."""
    score: int
    """The draft's score with those cells filled."""
    steps: dict[str, list[Position]]
    """For each piece that can help to join it up, the cells where it would."""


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
    unfinished: Unfinished | None
    """Set if the draft has a gap or touches nothing, and the rest of the hand can mend that."""


@documented
class ViewMessage(TypedDict):
    type: Literal["view"]
    view: View
    mark: str
    """Names this version in this past of the room. Give it as `?since=` to be told if that past has been undone."""
    now: float
    """The server's clock."""
    build: str
    """Changes when the page's files do."""


class AckMessage(TypedDict):
    type: Literal["ack"]
    id: str
    version: int


@documented
class VerdictMessage(Verdict):
    type: Literal["verdict"]
    id: str
    version: int
    """The version that the draft was judged on."""


class SeenMessage(TypedDict):
    type: Literal["seen"]
    seen: Seen


ServerMessage = (
    ViewMessage
    | SeenMessage
    | AckMessage
    | ErrorMessage
    | PongMessage
    | AddressMessage
    | VerdictMessage
    | RequestsMessage
    | SignsMessage
)
