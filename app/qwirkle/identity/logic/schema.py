"""The shape of devices, and of requests to be let in, as those whom they concern are shown them."""

from typing import Literal

from typing_extensions import TypedDict

from qwirkle.core.logic.schema import documented
from qwirkle.identity.logic.model import Outcome


@documented
class RequestView(TypedDict):
    id: str
    name: str
    """Whom they say they are."""
    label: str
    """Their system and browser, or empty."""
    pictures: list[str]
    """The names of two animals. The asker's screen shows the same two."""
    at: float
    lost: bool
    """They say that their other devices are lost, so letting them in shuts those out."""
    mine: bool
    """They say that they are you."""
    gives: Literal["person", "room", "circle"]
    """What letting them in gives, or gave: all of that person's games, or this one place."""
    rivals: bool
    """Another device asks to be the same person."""
    outcome: Outcome | None
    """Null while it waits for an answer. Otherwise it can be undone."""
    by: str | None
    """The name of whoever let them in. Null if you did."""


@documented
class RequestsMessage(TypedDict):
    type: Literal["requests"]
    requests: list[RequestView]
    """All that you can answer or undo."""


@documented
class DeviceView(TypedDict):
    id: str
    label: str
    """Its system and browser, or empty if they are not known."""
    added_at: float
    seen_at: float
    """When it last looked at its games, to within an hour."""
    this: bool
