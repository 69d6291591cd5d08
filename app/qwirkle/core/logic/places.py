"""A place is what people can belong to and be connected to: a room, by its code, or a circle, by its id."""

from typing import Literal, NamedTuple

PlaceKind = Literal["room", "circle"]


class Place(NamedTuple):
    kind: PlaceKind
    id: str
