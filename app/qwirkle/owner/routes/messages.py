"""The bodies and parameters of the owner's routes."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from qwirkle.core.logic.schema import Flag, Number
from qwirkle.identity.logic.model import PERSON
from qwirkle.people.routes.messages import NewLink

PersonId = Annotated[str, Field(pattern=f"^{PERSON}[0-9a-f]{{1,64}}$")]
Skip = Annotated[int, Query(ge=0, le=10_000_000, description="How many to leave out at the start.")]
Words = Annotated[str, Query(max_length=200, pattern=r"^[^\x00-\x1f]*$")]


class ServerSwitches(BaseModel):
    open_to_all: Flag


class Ownership(BaseModel):
    owner: Flag


class SeatLink(NewLink):
    member: Number


class NewMerge(BaseModel):
    people: Annotated[list[PersonId], Field(min_length=1, max_length=20)]
    into: PersonId


class Merged(TypedDict):
    merges: list[str]
