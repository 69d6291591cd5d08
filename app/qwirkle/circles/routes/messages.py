"""The bodies and answers of a circle's routes."""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from qwirkle.circles.logic.zones import ZoneName
from qwirkle.core.logic.schema import Flag, documented
from qwirkle.core.logic.texts import Name
from qwirkle.identity.logic.secrets import DeviceSecret

CIRCLE_ID_PATTERN = r"^[0-9a-f]{24}$"


class NewCircle(BaseModel):
    name: Name
    utc_offset: Annotated[int, Field(strict=True, ge=-900, le=900, description="In minutes, east of Greenwich.")] = 0
    time_zone: Annotated[
        ZoneName | None,
        Field(description="Such as `Europe/Berlin`. If the server doesn't know it, `utc_offset` holds."),
    ] = None
    password: Annotated[str, Field(max_length=200)] | None = None


class NewCircleMember(BaseModel):
    name: Name
    device: DeviceSecret
    screen: Annotated[Flag, Field(description="A television: it sees the circle, and is dealt to no table.")] = False


@documented
class CircleDoor(TypedDict):
    id: str
    code: str
    name: str
    locked: bool
    inside: bool
    """The asking device is a member."""


@documented
class RoomCircle(TypedDict):
    circle: CircleDoor | None
    """Shown to its members, and while its first link is open to the players of the room that it was made from."""
    knock: NotRequired[Literal["waiting", "refused"]]
    """How it stands, if the caller has asked to come in."""
    members_seat: NotRequired[bool]
    """The caller has borrowed a member's seat here, and can ask for that member's place in the circle too."""
    round: NotRequired[int]
    """Of the latest night, if the room was opened for one. The game after its first is at another table."""
    gave_way: NotRequired[bool]
    """The circle was made in this lobby, and its game nights have taken the lobby's place."""
    members_only: NotRequired[bool]
    """Since a member was removed, the room's link lets in only members of the circle."""


@documented
class CircleAnswer(TypedDict):
    room: str | None
    """The code of the room that `new_game` opened."""
