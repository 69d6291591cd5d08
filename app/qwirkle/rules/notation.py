"""Pieces and placements as they are written outside the engine: `[x, y, "red circle"]`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, Field, WithJsonSchema
from pydantic_core import PydanticCustomError

from qwirkle.rules.grid import DOWN, HALF_A_ROW, LIMIT, Cell, Placement, cell_at, position
from qwirkle.rules.pieces import BY_NAME, NAMES, Piece


def _known_piece(name: str) -> str:
    if name in BY_NAME:
        return name
    tidied = " ".join(name.lower().split())
    if tidied not in BY_NAME:
        # No example and no echo: an error must never name a piece that its reader doesn't hold.
        raise PydanticCustomError("unknown_piece", "A piece is a colour, a space and a shape")
    return tidied


PieceName = Annotated[str, AfterValidator(_known_piece), WithJsonSchema({"type": "string", "enum": list(NAMES)})]
Coordinate = Annotated[int, Field(strict=True, ge=-LIMIT, le=LIMIT)]
Position = tuple[int, int]
WrittenPlacement = tuple[Coordinate, Coordinate, PieceName]


def read_pieces(names: Iterable[str]) -> tuple[Piece, ...]:
    return tuple([BY_NAME[name] for name in names])


def write_pieces(pieces: Iterable[Piece]) -> list[str]:
    return [NAMES[piece] for piece in pieces]


def read_placements(placements: Iterable[WrittenPlacement]) -> tuple[Placement, ...]:
    return tuple([(cell_at(x, y), BY_NAME[name]) for x, y, name in placements])


def write_placements(placements: Iterable[Placement]) -> list[WrittenPlacement]:
    # `position` without the call, since every view writes out the whole board.
    return [(cell - (y := (cell + HALF_A_ROW) // DOWN) * DOWN, y, NAMES[piece]) for cell, piece in placements]


def write_cells(cells: Iterable[Cell]) -> list[Position]:
    return [position(cell) for cell in cells]


def describe(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first of pydantic's errors as a sentence that says where, and never repeats the input."""
    error = errors[0]
    where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"]).lstrip(".")
    cause = "There is no such type" if error["type"] == "union_tag_invalid" else error["msg"]
    return f"{where}: {cause}." if where else f"{cause}."
