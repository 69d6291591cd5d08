"""Every legal play of a hand, each once, with its score.

A play is found from its anchor: the first of its cells, reading along its line, that touches an old piece. From there
it grows forwards over anything, and backwards only over cells that touch nothing.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations

from qwirkle.rules.board import FITS, Board, Spot
from qwirkle.rules.grid import ACROSS, DOWN, ORIGIN, Cell, Placement
from qwirkle.rules.lines import FULL_LINE, points
from qwirkle.rules.pieces import EXTENSIONS, PIECES, QWIRKLES, Hand, Mask, Piece, mask_of, pieces_in

Placements = tuple[Placement, ...]
ScoredPlay = tuple[int, Placements]

# What the line through a new piece scores, by the old pieces that it meets there.
_MEETING = {line: points(line.bit_count() + 1) if line else 0 for line in EXTENSIONS if line.bit_count() < FULL_LINE}
_POINTS = {line: points(line.bit_count()) for line in EXTENSIONS}
_WITH_BIT = [(piece, 1 << piece) for piece in PIECES]


@cache
def _members(mask: Mask) -> tuple[tuple[Piece, Mask], ...]:
    """Each piece with its bit. Only what fits one cell is ever asked for, so the cache is bounded."""
    return tuple(_WITH_BIT[piece] for piece in pieces_in(mask))


def legal_plays(board: Board, hand: Hand) -> list[ScoredPlay]:
    """In no particular order. On an empty board, the plays that start at the origin and run to the right."""
    held = mask_of(hand)
    return _Search(board.spots, held).from_anchors(board.spots.items()) if board.pieces else _first_plays(held)


def legal_plays_lazily(board: Board, hand: Hand) -> Iterator[ScoredPlay]:
    """The same, found one anchor at a time, for a made-up board that may have more than memory holds."""
    if not board.pieces:
        yield from legal_plays(board, hand)
    for anchor in board.spots.items():
        yield from _Search(board.spots, mask_of(hand)).from_anchors([anchor])


class _Search:
    """`line` is the play's line so far, `joiners` the held pieces that could join it, `extra` its crossings' score."""

    def __init__(self, spots: dict[Cell, Spot], held: Mask) -> None:
        self.spots = spots
        self.held = held
        self.plays: list[ScoredPlay] = []

    def from_anchors(self, anchors: Iterable[tuple[Cell, Spot]]) -> list[ScoredPlay]:
        spots, held, plays = self.spots, self.held, self.plays
        for cell, spot in anchors:
            if not spot[FITS] & held:
                continue
            fits, left, right, above, below = spot
            row, column = left | right, above | below
            row_points, column_points = _MEETING[row], _MEETING[column]
            for piece, bit in _members(fits & held):
                placed = ((cell, piece),)
                plays.append((row_points + column_points, placed))
                if joiners := EXTENSIONS[line := row | bit] & held:
                    ahead = cell + ACROSS * (right.bit_count() + 1)
                    behind = None if left or cell - ACROSS in spots else cell - ACROSS
                    self.grow(ACROSS, line, joiners, column_points, placed, ahead, behind)
                if joiners := EXTENSIONS[line := column | bit] & held:
                    ahead = cell + DOWN * (below.bit_count() + 1)
                    behind = None if above or cell - DOWN in spots else cell - DOWN
                    self.grow(DOWN, line, joiners, row_points, placed, ahead, behind)
        return plays

    def grow(
        self,
        step: int,
        line: Mask,
        joiners: Mask,
        extra: int,
        placed: Placements,
        ahead: Cell | None,
        behind: Cell | None,
    ) -> None:
        """Once a play has grown backwards it has nothing `ahead`, so that none is found twice."""
        if behind is not None:
            for piece, bit in _members(joiners):
                longer, play = line | bit, ((behind, piece), *placed)
                self.plays.append((_POINTS[longer] + extra, play))
                if joiners != bit and behind - step not in self.spots and (more := EXTENSIONS[longer] & joiners):
                    self.grow(step, longer, more, extra, play, None, behind - step)
        if ahead is None:
            return
        beyond = ahead + step
        if ahead in self.spots:
            fits, left, right, above, below = self.spots[ahead]
            if not (joiners := joiners & fits):
                return
            run, crossing = (right, above | below) if step == ACROSS else (below, left | right)
            extra += _MEETING[crossing]
            if run:
                joiners &= 0 if line & run else EXTENSIONS.get(line | run, 0)
                line |= run
                beyond += step * run.bit_count()
        for piece, bit in _members(joiners):
            longer, play = line | bit, (*placed, (ahead, piece))
            self.plays.append((_POINTS[longer] + extra, play))
            if more := EXTENSIONS[longer] & self.held:
                self.grow(step, longer, more, extra, play, beyond, behind)


def _first_plays(held: Mask) -> list[ScoredPlay]:
    rows = {
        row
        for qwirkle in QWIRKLES
        for size in range(1, (held & qwirkle).bit_count() + 1)
        for row in permutations(pieces_in(held & qwirkle), size)
    }
    return [(points(len(row)), tuple(enumerate(row, ORIGIN))) for row in sorted(rows)]
