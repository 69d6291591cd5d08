"""The empty cells that matter most after a move, and the lie of the land around each."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from qwirkle.rules.board import ABOVE, BELOW, FITS, LEFT, NO_SPOT, RIGHT, Board
from qwirkle.rules.grid import ACROSS, DOWN
from qwirkle.rules.lines import FULL_LINE, points
from qwirkle.rules.pieces import EXTENSIONS, QWIRKLES

CELLS = 28
ROWS = CELLS + len(QWIRKLES)

_LINES = np.array(sorted(EXTENSIONS))
_MISSING = np.array([EXTENSIONS[line] for line in sorted(EXTENSIONS)])
_JOINING = np.array([points(length + 1) if length else 0 for length in range(FULL_LINE)])
_BOARD_SPAN = DOWN * DOWN
_MOST_PROMISE = 31


class Land(NamedTuple):
    """The network's first columns, in order. A cell's line is the longer of the two through it."""

    is_qwirkle: np.ndarray
    """The row stands for one of the twelve Qwirkles, not for a cell."""
    line_of_1: np.ndarray
    line_of_2: np.ndarray
    line_of_3: np.ndarray
    line_of_4: np.ndarray
    line_of_5: np.ndarray
    line_is_new: np.ndarray
    fit_has_changed: np.ndarray
    points: np.ndarray
    is_crossed: np.ndarray
    crossing_length: np.ndarray
    room_along: np.ndarray
    free_sides: np.ndarray
    pairing_length: np.ndarray
    """The longest line that a second piece, laid beside this cell, could join."""
    is_unhindered: np.ndarray
    pieces_fitting: np.ndarray


class Cells(NamedTuple):
    """Each array has a board for its first axis, and a row for its second."""

    fits: np.ndarray
    missing: np.ndarray
    """What the line lacks."""
    land: Land


def survey(boards: Sequence[Board], earlier: Sequence[Board], origins: np.ndarray) -> Cells:
    """`origins` says which of the earlier boards each board came from."""
    every = [*boards, *earlier]
    sizes = [len(board.spots) for board in every]
    owner = np.repeat(np.arange(len(every)), sizes)
    keys = np.fromiter(chain.from_iterable([board.spots for board in every]), np.int64) + owner * _BOARD_SPAN
    runs = chain.from_iterable(chain.from_iterable([board.spots.values() for board in every]))
    order = np.argsort(keys)
    all_keys, spots = keys[order], np.fromiter(runs, np.int64).reshape(-1, len(NO_SPOT))[order]
    all_fits = spots[:, FITS]
    all_rows, all_columns = spots[:, LEFT] | spots[:, RIGHT], spots[:, ABOVE] | spots[:, BELOW]

    def find(wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        places = np.minimum(np.searchsorted(all_keys, wanted), len(all_keys) - 1)
        return places, all_keys[places] == wanted

    live = np.flatnonzero(all_fits[: sum(sizes[: len(boards)])])
    keys, owner, fits, row, column = all_keys[live], owner[live], all_fits[live], all_rows[live], all_columns[live]
    old, existed = find(keys + (len(boards) + origins[owner] - owner) * _BOARD_SPAN)
    width, height = np.bitwise_count(row), np.bitwise_count(column)
    major, minor = np.maximum(width, height), np.minimum(width, height)
    across = width >= height
    line = np.where(across, row, column)
    changed = ~existed | (all_fits[old] != fits)
    missing = _MISSING[np.searchsorted(_LINES, line)]

    # The next empty cells along the longer line, and those on either side of it.
    lengths = np.bitwise_count(spots[live, LEFT:]).astype(np.int64) + 1
    steps = (lengths * (-ACROSS, ACROSS, -DOWN, DOWN)).T
    beside, touching = find(keys + np.where(across, steps, steps[::-1]))
    joiners = np.zeros_like(fits)
    for qwirkle in QWIRKLES:
        joiners |= np.where(fits & qwirkle, qwirkle, 0)
    pairs = touching[2:] & (all_fits[beside[2:]] & joiners != 0)
    pairing = (pairs * np.maximum(np.bitwise_count(all_rows), np.bitwise_count(all_columns))[beside[2:]]).max(0)

    land = Land(
        is_qwirkle=np.zeros(len(live), np.float32),
        line_of_1=major == 1,
        line_of_2=major == 2,
        line_of_3=major == 3,
        line_of_4=major == 4,
        line_of_5=major == 5,
        line_is_new=~existed | (np.where(across, all_rows[old], all_columns[old]) != line),
        fit_has_changed=changed,
        points=(_JOINING[major] + _JOINING[minor]) / 8,
        is_crossed=minor > 0,
        crossing_length=minor / 2,
        room_along=(~touching[:2] | (all_fits[beside[:2]] & missing != 0)).sum(0) / 2,
        free_sides=(~touching[2:]).sum(0) / 2,
        pairing_length=pairing / 3,
        is_unhindered=fits == missing,
        pieces_fitting=np.bitwise_count(fits) / 6,
    )
    promise = np.minimum(2 * major + 2 * minor + 3 * changed + pairing, _MOST_PROMISE)
    ranked = np.argsort(owner * (_MOST_PROMISE + 1) - promise, kind="stable")
    return _in_rows(Cells(fits, missing, land), owner, ranked, len(boards))


def _in_rows(cells: Cells, owner: np.ndarray, ranked: np.ndarray, boards: int) -> Cells:
    """Each board's most promising cells, and then its Qwirkles."""
    rank = np.arange(len(owner)) - np.searchsorted(owner, owner)
    chosen, (board, row) = ranked[rank < CELLS], (owner[rank < CELLS], rank[rank < CELLS])
    fits, missing = np.zeros((2, boards, ROWS), np.int64)
    fits[board, row], missing[board, row] = cells.fits[chosen], cells.missing[chosen]
    fits[:, CELLS:], missing[:, CELLS:] = np.bitwise_or.reduce(fits, axis=1)[:, None] & QWIRKLES, QWIRKLES
    columns = np.zeros((len(cells.land), boards, ROWS), np.float32)
    columns[:, board, row] = np.array(cells.land, np.float32)[:, chosen]
    land = Land(*columns)
    land.is_qwirkle[:, CELLS:] = 1
    return Cells(fits, missing, land)
