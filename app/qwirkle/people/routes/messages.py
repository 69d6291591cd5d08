"""The bodies and answers of a person's routes, and the messages of their socket."""

from typing import Annotated, Literal

from fastapi import Path
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from qwirkle.circles.logic.schema import CircleView
from qwirkle.core.logic.schema import Flag, Link, Number, documented
from qwirkle.core.logic.texts import Name
from qwirkle.core.routes.messages import AddressMessage, ErrorMessage, PongMessage, SiteRoot
from qwirkle.identity.logic.looks import ChosenLook, Look
from qwirkle.identity.logic.model import Outcome
from qwirkle.identity.logic.schema import RequestsMessage
from qwirkle.identity.logic.secrets import DeviceSecret
from qwirkle.people.logic.schema import MOST_CHOICES, Chosen, Home, HomeChanges
from qwirkle.rooms.logic.schema import Phase
from qwirkle.rooms.service.entering import Adoption as SeatOutcome
from qwirkle.rules.state import VariantName

SEATS_A_REQUEST = 20
ID_PATTERN = r"^[0-9a-f]{1,64}$"

Id = Annotated[str, Path(pattern=ID_PATTERN)]


class NewName(BaseModel):
    name: Name
    look: ChosenLook | None = None


class GameMarks(BaseModel):
    """A field that is left out stays as it is."""

    away: Flag | None = None
    read: Flag = False


class Choices(BaseModel):
    choices: Annotated[Chosen, Field(max_length=MOST_CHOICES)]


class HeldSeat(BaseModel):
    code: Annotated[str, Field(max_length=200)]
    token: Annotated[str, Field(max_length=200)]


class HeldSeats(BaseModel):
    seats: Annotated[list[HeldSeat], Field(max_length=SEATS_A_REQUEST)]


class NewLink(BaseModel):
    page: SiteRoot | None = None


class TypedCode(BaseModel):
    code: Annotated[str, Field(max_length=2000, description="As it was typed or pasted: digits, or a whole link.")]


class NewDevice(TypedCode):
    device: DeviceSecret


class JoinAnswer(BaseModel):
    agree: Flag


@documented
class Adoption(TypedDict):
    code: str
    outcome: SeatOutcome
    """`other_seat`: you have another one in that room. `unknown`: this database has no such room or token."""


class Adoptions(TypedDict):
    seats: list[Adoption]


class RememberedSeat(TypedDict):
    code: str
    token: str
    variant: VariantName
    phase: Phase
    names: list[str]
    your_turn: bool


class RememberedSeats(TypedDict):
    seats: list[RememberedSeat]


class NewRequest(BaseModel):
    member: Number
    lost: Annotated[Flag, Field(description="That person's other devices are lost, and should be shut out.")] = False


class Answers(BaseModel):
    ids: Annotated[list[Annotated[str, Field(pattern=ID_PATTERN)]], Field(min_length=1, max_length=100)]
    agree: Flag


@documented
class Face(TypedDict):
    member: int
    name: str
    look: Look
    guests: list[str]
    """The names of those who play on the same device, and come back with them."""
    online: bool
    host: bool
    """They run the room, or keep the circle."""


class Profile(TypedDict):
    name: str
    look: Look


@documented
class Faces(TypedDict):
    faces: list[Face]
    you: Profile | None
    """The caller, if they are a device of somebody."""


@documented
class OwnRequest(TypedDict):
    id: str
    name: str
    pictures: list[str]
    """The approver's screen shows the same two."""
    outcome: Outcome | None
    """`let_in`: the secret is a device of that person. `borrowed`: it opens this one place. Null while it waits."""
    by: str | None
    """The name of whoever answered."""
    approvers: list[str]
    """The names of those who can answer now, apart from that person's own devices."""
    here: list[str]
    """Those of them who have that room or circle open. The others may have lost their own way in."""


class DeviceCode(Link):
    code: str
    expires_at: float


@documented
class JoinOutcome(TypedDict):
    joined: bool
    """False until the other side agrees."""


@documented
class KeptDevices(TypedDict):
    devices: list[str]
    """Their secrets, the current one first."""


class HomeMessage(TypedDict):
    type: Literal["home"]
    home: Home
    now: float
    build: str


class HomeChangesMessage(TypedDict):
    type: Literal["home_changes"]
    changes: HomeChanges
    now: float


class CircleMessage(TypedDict):
    type: Literal["circle"]
    circle: CircleView
    now: float
    build: str


HomeServerMessage = (
    HomeMessage | HomeChangesMessage | CircleMessage | ErrorMessage | PongMessage | AddressMessage | RequestsMessage
)
