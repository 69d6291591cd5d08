"""Every legal play of a hand, each once, with its score.

A play is found from its anchor: the first of its cells, reading along its line, that touches an old piece. From there
it grows forwards over anything, and backwards only over cells that touch nothing.
"""

from itertools import permutations

from qwirkle.rules.board import Board, Spot
from qwirkle.rules.grid import ACROSS, DOWN, ORIGIN, Cell, Placement
from qwirkle.rules.lines import FULL_LINE, points
from qwirkle.rules.pieces import EXTENSIONS, QWIRKLES, Hand, Mask, mask_of, pieces_in

Placements = tuple[Placement, ...]
ScoredPlay = tuple[int, Placements]

# What the line through a new piece scores, by the old pieces that it meets there.
_MEETING = {line: points(line.bit_count() + 1) if line else 0 for line in EXTENSIONS if line.bit_count() < FULL_LINE}
_POINTS = {line: points(line.bit_count()) for line in EXTENSIONS}


def legal_plays(board: Board, hand: Hand) -> list[ScoredPlay]:
    """In no particular order. On an empty board, the plays that start at the origin and run to the right."""
    held = mask_of(hand)
    if not board.pieces:
        return _first_plays(held)
    spots = board.spots
    plays: list[ScoredPlay] = []
    for cell, spot in spots.items():
        if not (candidates := spot[0] & held):
            continue
        _, left, right, above, below = spot
        row, column = left | right, above | below
        row_points, column_points = _MEETING[row], _MEETING[column]
        while candidates:
            piece = candidates.bit_length() - 1
            bit = 1 << piece
            candidates ^= bit
            placed = ((cell, piece),)
            plays.append((row_points + column_points, placed))
            if EXTENSIONS[row | bit] & held:
                ahead, behind = cell + ACROSS * (right.bit_count() + 1), None if left else cell - ACROSS
                _grow(plays, spots, held, ACROSS, row | bit, column_points, placed, ahead, behind)
            if EXTENSIONS[column | bit] & held:
                ahead, behind = cell + DOWN * (below.bit_count() + 1), None if above else cell - DOWN
                _grow(plays, spots, held, DOWN, column | bit, row_points, placed, ahead, behind)
    return plays


def _grow(
    plays: list[ScoredPlay],
    spots: dict[Cell, Spot],
    held: Mask,
    step: int,
    line: Mask,
    crossing_points: int,
    placed: Placements,
    ahead: Cell | None,
    behind: Cell | None,
) -> None:
    """Adds the plays that lengthen `placed`. Once one has grown backwards it has no `ahead`, so none is found twice."""
    joiners = EXTENSIONS[line] & held
    if behind is not None and behind not in spots:
        candidates = joiners
        while candidates:
            piece = candidates.bit_length() - 1
            candidates ^= 1 << piece
            longer, play = line | 1 << piece, ((behind, piece), *placed)
            plays.append((_POINTS[longer] + crossing_points, play))
            if EXTENSIONS[longer] & held:
                _grow(plays, spots, held, step, longer, crossing_points, play, None, behind - step)
    if ahead is None:
        return
    beyond = ahead + step
    if spot := spots.get(ahead):
        fits, left, right, above, below = spot
        run, crossing = (right, above | below) if step == ACROSS else (below, left | right)
        if line & run or not (joiners := EXTENSIONS.get(line | run, 0) & held & fits):
            return
        line |= run
        crossing_points += _MEETING[crossing]
        beyond += step * run.bit_count()
    while joiners:
        piece = joiners.bit_length() - 1
        joiners ^= 1 << piece
        longer, play = line | 1 << piece, (*placed, (ahead, piece))
        plays.append((_POINTS[longer] + crossing_points, play))
        if EXTENSIONS[longer] & held:
            _grow(plays, spots, held, step, longer, crossing_points, play, beyond, behind)


def _first_plays(held: Mask) -> list[ScoredPlay]:
    rows = {
        row
        for qwirkle in QWIRKLES
        for size in range(1, (held & qwirkle).bit_count() + 1)
        for row in permutations(pieces_in(held & qwirkle), size)
    }
    return [(points(len(row)), tuple(enumerate(row, ORIGIN))) for row in sorted(rows)]
