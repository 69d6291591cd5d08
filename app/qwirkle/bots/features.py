"""A position after a move, in the numbers that the network reads.

No number names a colour, a shape or a cell. There is a row for each of the most promising empty cells, and one for each
of the twelve possible Qwirkles; each says who holds, or may come to hold, the pieces that it lacks.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from qwirkle.bots.odds import Floats, Odds, draws_after, tally
from qwirkle.bots.thumb import Option
from qwirkle.rules.board import Board
from qwirkle.rules.grid import ACROSS, DOWN
from qwirkle.rules.pieces import COLOUR_MASKS, EXTENSIONS, HAND_SIZE, PIECES, QWIRKLES
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Play

CELLS = 28
ROWS = CELLS + len(QWIRKLES)
ROW_SIZE = 40
SUMMARY_SIZE = 20

_LINES = np.array(sorted(EXTENSIONS))
_MISSING = np.array([EXTENSIONS[line] for line in sorted(EXTENSIONS)])
_BOARD_SPAN = DOWN * DOWN
_NEVER = 1e-4


class Features(NamedTuple):
    rows: Floats
    summary: Floats


def describe(sight: Sight, odds: Odds, options: Sequence[Option]) -> Features:
    count = len(options)
    boards = [option.board_after(sight.board) for option in options]
    fits, missing, shape = _cells(sight.board, boards)
    playable = np.bitwise_or.reduce(fits, axis=1)
    fits[:, CELLS:], missing[:, CELLS:] = playable[:, None] & QWIRKLES, QWIRKLES

    kept = tally([option.kept for option in options])
    draws = np.array([draws_after(sight, option.kept) for option in options], np.float32)
    held, mine, theirs = kept > 0, odds.mine(kept, draws), odds.theirs
    # Summed over a row's pieces, the first six are the logarithms of chances and the rest are counts.
    by_piece = np.empty((count, 14, len(PIECES)), np.float32)
    by_piece[:, 0], by_piece[:, 1], by_piece[:, 2], by_piece[:, 3] = 1 - theirs, 1 - mine, theirs, mine
    by_piece[:, 4] = np.where(held, 1, theirs)
    by_piece[:, 5] = np.where(held, 1, np.maximum(1 - 0.6**odds.supply, np.maximum(theirs, mine)))
    by_piece[:, :6] = np.log(np.maximum(by_piece[:, :6], _NEVER))
    by_piece[:, 6], by_piece[:, 7], by_piece[:, 8] = held, held * (1 - theirs), held * (theirs == 0)
    by_piece[:, 9], by_piece[:, 10] = odds.shown > 0 if odds.shown.any() else odds.supply / 3, theirs
    by_piece[:, 11], by_piece[:, 12], by_piece[:, 13] = odds.sources(kept), odds.sources(odds.shown), mine > 0.15
    by_piece = by_piece.transpose(0, 2, 1)
    fitting, lacking = _bits(fits) @ by_piece, _bits(missing) @ by_piece

    rows = np.empty((count, ROWS, ROW_SIZE), np.float32)
    rows[..., :16] = shape
    rows[..., 16:18] = 1 - np.exp(fitting[..., :2])
    rows[..., 18:20] = fitting[..., 6:8].clip(max=2)
    rows[..., 20:26] = np.exp(lacking[..., :6])
    rows[..., 26:31] = lacking[..., 6:11] / 2
    lacks = np.maximum(np.bitwise_count(missing), 1).astype(np.float32)
    rows[..., 31:34] = lacking[..., 11:] / lacks[..., None]
    rows[..., 34] = np.exp(lacking[..., 5] / 4)
    rows[..., 35] = rows[..., 22] * shape[..., 6]
    rows[..., 36] = rows[..., 16] * shape[..., 8]
    rows[..., 37] = (fitting[..., 6] > 0) * shape[..., 8]
    rows[..., 38] = lacks - lacking[..., 6] == 1
    rows[..., 39] = np.bitwise_count(missing[..., None] & COLOUR_MASKS).max(axis=2) > 1 if odds.cubes else 0
    rows *= (np.arange(ROWS) >= CELLS)[:, None] | (fits != 0)[..., None]
    return Features(rows, _summary(sight, odds, options, kept, draws, _bits(playable)))


def _bits(masks: np.ndarray) -> Floats:
    octets = masks.astype("<u8")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=len(PIECES), bitorder="little").astype(np.float32)


def _extensions(lines: np.ndarray) -> np.ndarray:
    return _MISSING[np.searchsorted(_LINES, lines)]


def _cells(before: Board, boards: Sequence[Board]) -> tuple[np.ndarray, np.ndarray, Floats]:
    """For each board's rows: what fits, what the longer line there lacks, and the lie of the land."""
    every = [*boards, before]
    sizes = [len(board.spots) for board in every]
    owner = np.repeat(np.arange(len(every)), sizes)
    keys = np.fromiter(chain.from_iterable([board.spots for board in every]), np.int64) + owner * _BOARD_SPAN
    runs = chain.from_iterable(chain.from_iterable([board.spots.values() for board in every]))
    order = np.argsort(keys)
    all_keys, spots = keys[order], np.fromiter(runs, np.int64, 5 * len(keys)).reshape(-1, 5)[order]
    all_fits, all_rows, all_columns = spots[:, 0], spots[:, 1] | spots[:, 2], spots[:, 3] | spots[:, 4]

    def find(wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        places = np.minimum(np.searchsorted(all_keys, wanted), len(all_keys) - 1)
        return places, all_keys[places] == wanted

    live = np.flatnonzero(all_fits[: len(keys) - sizes[-1]])
    keys, owner, fits, row, column = all_keys[live], owner[live], all_fits[live], all_rows[live], all_columns[live]
    old, existed = find(keys + (len(boards) - owner) * _BOARD_SPAN)
    width, height = np.bitwise_count(row), np.bitwise_count(column)
    major, minor = np.maximum(width, height), np.minimum(width, height)
    across = width >= height
    line = np.where(across, row, column)
    new_line = ~existed | (np.where(across, all_rows[old], all_columns[old]) != line)
    changed = ~existed | (all_fits[old] != fits)
    missing = _extensions(line)

    # The next empty cells along the longer line, and those on either side of it.
    lengths = np.bitwise_count(spots[live, 1:]).astype(np.int64) + 1
    steps = (lengths * (-ACROSS, ACROSS, -DOWN, DOWN)).T
    beside, touching = find(keys + np.where(across, steps, steps[::-1]))
    along = np.where(touching[:2], np.bitwise_count(all_fits[beside[:2]] & missing), 5)
    joiners = np.zeros_like(fits)
    for qwirkle in QWIRKLES:
        joiners |= np.where(fits & qwirkle, qwirkle, 0)
    pairs = touching[2:] & (all_fits[beside[2:]] & joiners != 0)
    pair_length = (pairs * np.maximum(np.bitwise_count(all_rows), np.bitwise_count(all_columns))[beside[2:]]).max(0)

    shape = np.zeros((len(live), 16), np.float32)
    shape[np.arange(len(live)), major] = 1
    shape[:, 6], shape[:, 7] = new_line, changed
    shape[:, 8] = (major + 1 + 6 * (major == 5) + (minor + 1) * (minor > 0) + 6 * (minor == 5)) / 8
    shape[:, 9], shape[:, 10], shape[:, 11] = minor > 0, minor / 2, (along > 0).sum(0) / 2
    shape[:, 12], shape[:, 13] = (~touching[2:]).sum(0) / 2, pair_length / 3
    shape[:, 14], shape[:, 15] = fits == missing, np.bitwise_count(fits) / 6

    promise = np.minimum(2 * major + 2 * minor + 3 * changed + pair_length, 31)
    ranked = np.argsort(owner * 32 - promise, kind="stable")
    rank = np.arange(len(live)) - np.searchsorted(owner, owner)
    chosen, places = ranked[rank < CELLS], (owner[rank < CELLS], rank[rank < CELLS])
    masks = np.zeros((2, len(boards), ROWS), np.int64)
    shapes = np.zeros((len(boards), ROWS, 16), np.float32)
    masks[0][places], masks[1][places], shapes[places] = fits[chosen], missing[chosen], shape[chosen]
    shapes[:, CELLS:, 0] = 1
    return masks[0], masks[1], shapes


def _summary(
    sight: Sight, odds: Odds, options: Sequence[Option], kept: Floats, draws: Floats, playable: Floats
) -> Floats:
    trades = np.array([not isinstance(option.move, Play) for option in options])
    bag, size = sight.bag_size - draws * ~trades, kept.sum(axis=1)
    rivals = [count for seat, count in enumerate(sight.hand_sizes) if seat != sight.seat]
    columns = (
        bag / 50,
        np.minimum(bag, 16) / 16,
        np.minimum(bag, 6) / 6,
        np.minimum(bag, 3) / 3,
        bag == 0,
        (HAND_SIZE - size - draws) / 3,
        (HAND_SIZE - min(rivals)) / 3,
        min(rivals) == 1,
        size + draws == 1,
        size / 3,
        size - (kept > 0).sum(axis=1),
        (kept * playable).sum(axis=1) / 3,
        (kept * odds.supply).sum(axis=1) / 6,
        (odds.sources(kept) > 0).sum(axis=1) / (18 if odds.cubes else 3),
        playable @ odds.theirs / 6,
        trades,
        len(rivals) > 1,
        len(rivals) > 2,
        sight.rules.open_hands and not odds.cubes,
        min(len(sight.board.pieces), 20) / 20,
    )
    summary = np.empty((len(options), SUMMARY_SIZE), np.float32)
    for index, column in enumerate(columns):
        summary[:, index] = column
    return summary
