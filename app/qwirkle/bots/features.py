"""A position after a move, in the numbers that the network reads.

No number names a colour, a shape or a cell. There is a row for each of the most promising empty cells, and one for each
of the twelve possible Qwirkles; each says who holds, or may come to hold, the pieces that it lacks. The weights were
learned with the columns in this order and at these scales.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qwirkle.bots.cells import Cells, survey
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.odds import MISSED_FACE, Floats, draws_after, sources, tally, with_rolls
from qwirkle.rules.pieces import COLOUR_MASKS, HAND_SIZE, PIECES
from qwirkle.rules.state import Play

ROW_SIZE = 40
SUMMARY_SIZE = 20

_NEVER = 1e-4

# One seat's position, and the moves in it that are to be described.
Choice = tuple[Heuristic, Sequence[Option]]


class Features(NamedTuple):
    rows: Floats
    summary: Floats


class _Stock(NamedTuple):
    """Where the pieces are after each move. See `Odds`."""

    rolls: bool
    kept: Floats
    draws: Floats
    shown: Floats
    supply: Floats
    theirs: Floats
    pool: Floats


class _ByPiece(NamedTuple):
    """Made to be summed over a row's pieces: logarithms of chances, and then counts."""

    log_not_theirs: Floats
    log_not_mine: Floats
    log_theirs: Floats
    log_mine: Floats
    log_held_or_theirs: Floats
    log_to_be_had: Floats
    held: Floats
    held_and_not_theirs: Floats
    held_and_never_theirs: Floats
    around: Floats
    theirs: Floats
    my_sources: Floats
    their_sources: Floats
    likely_mine: Floats


def describe(choices: Sequence[Choice]) -> Features:
    """Every option of every choice, in order. Many at once cost little more than one."""
    heuristics = [heuristic for heuristic, _ in choices]
    moves = [(heuristic.sight, option) for heuristic, options in choices for option in options]
    origins = np.repeat(np.arange(len(choices)), [len(options) for _, options in choices])
    boards = [option.board_after(sight.board) for sight, option in moves]
    cells = survey(boards, [heuristic.sight.board for heuristic in heuristics], origins)
    stock = _Stock(
        rolls=heuristics[0].odds.rolls,
        kept=tally([option.kept for _, option in moves]),
        draws=np.array([draws_after(sight, option.kept) for sight, option in moves], np.float32),
        shown=np.array([heuristic.odds.shown for heuristic in heuristics])[origins],
        supply=np.array([heuristic.odds.supply for heuristic in heuristics])[origins],
        theirs=np.array([heuristic.odds.theirs for heuristic in heuristics])[origins],
        pool=np.array([[heuristic.odds.pool] for heuristic in heuristics], np.float32)[origins],
    )
    return Features(_rows(cells, stock), _summary(choices, origins, cells, stock))


def _bits(masks: np.ndarray) -> Floats:
    octets = masks.astype("<u8")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=len(PIECES), bitorder="little").astype(np.float32)


def _by_piece(stock: _Stock) -> _ByPiece:
    rolls, kept, draws, shown, supply, theirs, pool = stock
    held, tries = kept > 0, draws[:, None] * (1 + MISSED_FACE * rolls)
    mine = 1 - (1 - with_rolls(kept, rolls)) * (1 - supply / pool) ** tries

    def log(chances: np.ndarray) -> Floats:
        logarithms: Floats = np.log(np.maximum(chances, _NEVER))
        return logarithms

    return _ByPiece(
        log_not_theirs=log(1 - theirs),
        log_not_mine=log(1 - mine),
        log_theirs=log(theirs),
        log_mine=log(mine),
        log_held_or_theirs=log(np.where(held, 1, theirs)),
        log_to_be_had=log(np.where(held, 1, np.maximum(1 - 0.6**supply, np.maximum(theirs, mine)))),
        held=held.astype(np.float32),
        held_and_not_theirs=held * (1 - theirs),
        held_and_never_theirs=held * (theirs == 0),
        around=np.where(shown.any(axis=1, keepdims=True), shown > 0, supply / 3),
        theirs=theirs,
        my_sources=sources(kept, rolls),
        their_sources=sources(shown, rolls),
        likely_mine=mine > 0.15,
    )


def _rows(cells: Cells, stock: _Stock) -> Floats:
    by_piece, land = np.array(_by_piece(stock), np.float32).transpose(1, 2, 0), cells.land
    fitting, lacking = (
        _ByPiece(*(_bits(masks) @ by_piece).transpose(2, 0, 1)) for masks in (cells.fits, cells.missing)
    )
    lacks = np.maximum(np.bitwise_count(cells.missing), 1).astype(np.float32)
    they_fit, they_finish = 1 - np.exp(fitting.log_not_theirs), np.exp(lacking.log_theirs)
    columns = land._asdict() | {
        "they_fit": they_fit,
        "i_will_fit": 1 - np.exp(fitting.log_not_mine),
        "held_fitting": fitting.held.clip(max=2),
        "held_alone_fitting": fitting.held_and_not_theirs.clip(max=2),
        "they_have_none": np.exp(lacking.log_not_theirs),
        "i_will_have_none": np.exp(lacking.log_not_mine),
        "they_finish": they_finish,
        "i_will_finish": np.exp(lacking.log_mine),
        "we_finish_together": np.exp(lacking.log_held_or_theirs),
        "can_be_finished": np.exp(lacking.log_to_be_had),
        "held": lacking.held / 2,
        "held_and_not_theirs": lacking.held_and_not_theirs / 2,
        "held_and_never_theirs": lacking.held_and_never_theirs / 2,
        "around": lacking.around / 2,
        "theirs": lacking.theirs / 2,
        "my_sources": lacking.my_sources / lacks,
        "their_sources": lacking.their_sources / lacks,
        "likely_mine": lacking.likely_mine / lacks,
        "might_be_finished": np.exp(lacking.log_to_be_had / 4),
        "they_finish_a_new_line": they_finish * land.line_is_new,
        "their_points": they_fit * land.points,
        "my_points": (fitting.held > 0) * land.points,
        "i_lack_one": lacks - lacking.held == 1,
        "lacks_two_of_a_colour": stock.rolls
        & (np.bitwise_count(cells.missing[..., None] & COLOUR_MASKS).max(axis=2) > 1),
    }
    rows = np.array(list(columns.values()), np.float32)
    rows *= (land.is_qwirkle > 0) | (cells.fits != 0)
    return np.ascontiguousarray(rows.transpose(1, 2, 0))


def _summary(choices: Sequence[Choice], origins: np.ndarray, cells: Cells, stock: _Stock) -> Floats:
    sights = [heuristic.sight for heuristic, _ in choices]
    trades = np.array([not isinstance(option.move, Play) for _, options in choices for option in options])
    bag = np.array([sight.bag_size for sight in sights])[origins] - stock.draws * ~trades
    rivals = np.array([len(sight.rivals) for sight in sights])[origins]
    fewest = np.array([min([sight.hand_sizes[seat] for seat in sight.rivals]) for sight in sights])[origins]
    kept, size, playable = stock.kept, stock.kept.sum(axis=1), _bits(np.bitwise_or.reduce(cells.fits, axis=1))
    columns = {
        "bag": bag / 50,
        "bag_up_to_16": np.minimum(bag, 16) / 16,
        "bag_up_to_6": np.minimum(bag, 6) / 6,
        "bag_up_to_3": np.minimum(bag, 3) / 3,
        "bag_is_empty": bag == 0,
        "my_hand_lacks": (HAND_SIZE - size - stock.draws) / 3,
        "smallest_rival_hand_lacks": (HAND_SIZE - fewest) / 3,
        "a_rival_has_one_left": fewest == 1,
        "i_have_one_left": size + stock.draws == 1,
        "kept": size / 3,
        "twins": size - (kept > 0).sum(axis=1),
        "kept_playable": (kept * playable).sum(axis=1) / 3,
        "kept_copies_unseen": (kept * stock.supply).sum(axis=1) / 6,
        "kept_faces": (sources(kept, stock.rolls) > 0).sum(axis=1) / (18 if stock.rolls else 3),
        "their_playable": (playable * stock.theirs).sum(axis=1) / 6,
        "is_trade": trades,
        "three_play": rivals > 1,
        "four_play": rivals > 2,
        "hands_are_opened": np.full(len(bag), sights[0].rules.open_hands and sights[0].variant.secret_hands),
        "board_up_to_20": np.array([min(len(sight.board.pieces), 20) for sight in sights])[origins] / 20,
    }
    return np.array(list(columns.values()), np.float32).T
