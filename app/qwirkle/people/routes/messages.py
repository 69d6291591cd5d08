"""The bodies and answers of a person's routes, and the messages of their socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from qwirkle.circles.logic.schema import CircleView
from qwirkle.core.addresses import Reach
from qwirkle.people.logic.schema import Home
from qwirkle.people.service.people import SeatOutcome
from qwirkle.rooms.logic.commands import Flag
from qwirkle.rooms.logic.schema import documented
from qwirkle.rooms.logic.texts import Name
from qwirkle.rooms.routes.messages import AddressMessage, DeviceSecret, ErrorMessage, PongMessage, SiteRoot

SEATS_A_REQUEST = 20


class NewName(BaseModel):
    name: Name


class GameMarks(BaseModel):
    """A field that is left out stays as it is."""

    away: Flag | None = None
    read: Flag = False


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


@documented
class PersonLink(TypedDict):
    url: str
    qr: str
    """The link's QR code, as a `data:` URL."""
    reach: Reach
    lasting: bool
    """False if the server gets another address whenever it is started."""


class DeviceCode(PersonLink):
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


class CircleMessage(TypedDict):
    type: Literal["circle"]
    circle: CircleView
    now: float
    build: str


HomeServerMessage = HomeMessage | CircleMessage | ErrorMessage | PongMessage | AddressMessage
