"""The pieces on the table, and what fits in each empty cell beside them."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from qwirkle.rules.grid import ACROSS, DOWN, Cell, Placement
from qwirkle.rules.pieces import EXTENSIONS, Mask, Piece

# What fits in an empty cell, then the runs of pieces to its left, to its right, above it and below it.
# A plain tuple, since Python makes and unpacks a named one much more slowly, and every move does little else.
Spot = tuple[Mask, Mask, Mask, Mask, Mask]
FITS: Final = 0
LEFT: Final = 1
RIGHT: Final = 2
ABOVE: Final = 3
BELOW: Final = 4
NO_SPOT: Spot = (0, 0, 0, 0, 0)


class Board(NamedTuple):
    """Every line on it is legal. Its dictionaries are never changed."""

    pieces: dict[Cell, Piece]
    spots: dict[Cell, Spot]

    def fits(self, wanted: Mask) -> bool:
        """Whether any of these pieces has a cell to go to."""
        if not self.pieces:
            return wanted != 0
        return any(spot[FITS] & wanted for spot in self.spots.values())

    def place(self, placements: Iterable[Placement]) -> "Board":
        """The board after a play that has been judged legal."""
        pieces, spots = self.pieces.copy(), self.spots.copy()
        for cell, piece in placements:
            pieces[cell] = piece
            _, left, right, above, below = spots.pop(cell, NO_SPOT)
            row, column = left | right | 1 << piece, above | below | 1 << piece

            end = cell - ACROSS * (left.bit_count() + 1)
            _, west, _, north, south = spots.get(end, NO_SPOT)
            spots[end] = _spot(west, row, north, south)

            end = cell + ACROSS * (right.bit_count() + 1)
            _, _, east, north, south = spots.get(end, NO_SPOT)
            spots[end] = _spot(row, east, north, south)

            end = cell - DOWN * (above.bit_count() + 1)
            _, west, east, north, _ = spots.get(end, NO_SPOT)
            spots[end] = _spot(west, east, north, column)

            end = cell + DOWN * (below.bit_count() + 1)
            _, west, east, _, south = spots.get(end, NO_SPOT)
            spots[end] = _spot(west, east, column, south)
        return Board(pieces, spots)


def _spot(left: Mask, right: Mask, above: Mask, below: Mask) -> Spot:
    if left & right or above & below:
        return 0, left, right, above, below
    return EXTENSIONS.get(left | right, 0) & EXTENSIONS.get(above | below, 0), left, right, above, below


EMPTY_BOARD = Board({}, {})
