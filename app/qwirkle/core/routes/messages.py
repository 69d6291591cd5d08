"""What the routes and sockets of all features have in common."""

from typing import Annotated, Literal, NotRequired

from fastapi import Query
from pydantic import AfterValidator, BaseModel, Field, HttpUrl
from typing_extensions import TypedDict

from qwirkle.core.logic.schema import LARGEST_NUMBER, documented
from qwirkle.rules.notation import PieceName, Position

LONGEST_ROOT = 200

Before = Annotated[int, Query(ge=0, le=LARGEST_NUMBER)]


def _short_root(page: HttpUrl) -> HttpUrl:
    if len(str(page)) > LONGEST_ROOT:  # A large QR code takes long to make.
        raise ValueError(f"It has more than {LONGEST_ROOT} characters once escaped")
    return page


SiteRoot = Annotated[HttpUrl, AfterValidator(_short_root)]


@documented
class Error(TypedDict):
    code: str
    message: str
    cause: NotRequired[str]
    """More exact than the code, where a person would want to know."""
    by: NotRequired[str]
    """The name of whoever brought it about."""
    cells: NotRequired[list[Position]]
    """Where on the board the rule is broken."""
    piece: NotRequired[PieceName]
    count: NotRequired[int]
    """The number that the message speaks of."""
    index: NotRequired[int]
    """Which of the command's pieces or placements is meant, from 0."""
    retry_after: NotRequired[int]
    """The seconds until a limit lets the same request through."""


# A model keeps its schema. Of a TypedDict, each start would make one for every status of every route.
class ErrorBody(BaseModel):
    error: Error


class Hello(BaseModel):
    type: Literal["hello"]
    token: Annotated[str, Field(max_length=200)]


class Ping(BaseModel):
    type: Literal["ping"]


class ErrorMessage(TypedDict):
    type: Literal["error"]
    id: str | None
    error: Error


class PongMessage(TypedDict):
    type: Literal["pong"]


class AddressMessage(TypedDict):
    """The site's public address has changed, so links should be fetched again."""

    type: Literal["address"]
