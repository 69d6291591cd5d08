"""What the owner is shown. None of it names a piece or quotes a message."""

from typing import Literal

from typing_extensions import TypedDict

from qwirkle.core.logic.schema import Link, documented
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.schema import DeviceView
from qwirkle.rooms.logic.schema import Phase


@documented
class ServerView(TypedDict):
    link: Link
    """To the home page."""
    tunnel: Literal["none", "open", "renewing"]
    open_to_all: bool
    has_password: bool
    """`QWIRKLE_CREATE_PASSWORD` is set."""
    people: int
    rooms: int
    duplicates: int
    """How many groups may each be one person."""
    database: Literal["sqlite", "postgres"]
    backup_at: float | None
    """When the newest automatic copy was made."""


@documented
class PersonView(TypedDict):
    id: str
    name: str
    look: Look
    owner: bool
    you: bool
    created_at: float
    seen_at: float | None
    """Null if they have no device."""
    devices: list[DeviceView]
    rooms: int
    circles: list[str]
    guests: list[str]
    company: list[str]
    """Some of those with whom they have played lately."""
    reported_lost: bool
    """A borrower says that their devices are lost. Merging the two signs those out."""


class PeoplePage(TypedDict):
    people: list[PersonView]
    total: int


@documented
class Duplicates(TypedDict):
    why: Literal["name", "loan"]
    """Their names look alike, or the second has borrowed a place of the first."""
    people: list[PersonView]
    """The best one to keep comes first. At most 20."""


class DuplicatesPage(TypedDict):
    groups: list[Duplicates]
    total: int


@documented
class MergeView(TypedDict):
    id: str
    name: str
    """Of the person who is gone."""
    into: str
    """The name of the one who remains."""
    at: float
    places: int
    """How many rooms and circles they brought."""


class MergesPage(TypedDict):
    merges: list[MergeView]
    total: int


@documented
class RoomPerson(TypedDict):
    member: int
    name: str
    guest_of: str | None
    seated: bool


@documented
class RoomSummary(TypedDict):
    code: str
    changed_at: float
    state: Phase | Literal["damaged"]
    people: list[RoomPerson]


class RoomsPage(TypedDict):
    rooms: list[RoomSummary]
    total: int


@documented
class WayBack(Link):
    name: str
    """Whom it signs in. A guest's seat leads to the person with whom they play."""
