"""A cell is one number, so that its neighbours are an addition away."""

from qwirkle.rules.pieces import Piece

Cell = int
Placement = tuple[Cell, Piece]

LIMIT = 1000
ORIGIN: Cell = 0
ACROSS = 1
DOWN = 4096  # Wider than the grid within LIMIT, so that no row runs into the next.
HALF_A_ROW = DOWN // 2


def cell_at(x: int, y: int) -> Cell:
    return x * ACROSS + y * DOWN


def position(cell: Cell) -> tuple[int, int]:
    y = (cell + HALF_A_ROW) // DOWN
    return cell - y * DOWN, y
