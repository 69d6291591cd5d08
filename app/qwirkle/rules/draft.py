"""A play in the making: what it is worth so far, and where each piece could go next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from qwirkle.rules.board import FITS, Board
from qwirkle.rules.game import judge_play
from qwirkle.rules.grid import ACROSS, DOWN, ORIGIN, Cell, Placement
from qwirkle.rules.lines import Line, score
from qwirkle.rules.pieces import Hand, Piece, largest_sets, mask_of, pieces_in
from qwirkle.rules.refusal import Refusal


class Assessment(NamedTuple):
    lines: list[Line]
    refusal: Refusal | None
    next_steps: dict[Piece, list[tuple[Cell, int]]]
    """For each piece, the cells that it could take, with the draft's score then."""


def assess(board: Board, hand: Hand, draft: Sequence[Placement], fewest: int = 1) -> Assessment:
    lines: list[Line] = []
    refusal = None
    try:
        lines = judge_play(board, hand, draft)
        judge_play(board, hand, draft, fewest)
    except Refusal as found:
        refusal = found
    steps: dict[Piece, list[tuple[Cell, int]]] = {}
    cells = _cells_to_try(board, draft)
    laid = [piece for _, piece in draft]
    for piece in dict.fromkeys(hand):
        if hand.count(piece) <= laid.count(piece):
            continue
        steps[piece] = []
        if fewest > 1 and piece not in opening_pieces(hand, laid):
            continue
        for cell in cells:
            if cell not in board.spots or board.spots[cell][FITS] >> piece & 1:
                with suppress(Refusal):
                    steps[piece].append((cell, score(judge_play(board, hand, [*draft, (cell, piece)]))))
    return Assessment(lines, refusal, steps)


def opening_pieces(hand: Hand, laid: Sequence[Piece]) -> set[Piece]:
    """The pieces of those largest sets that an opening begun with `laid` could still become."""
    return {piece for whole in largest_sets(hand) if not mask_of(laid) & ~whole for piece in pieces_in(whole)}


def _cells_to_try(board: Board, draft: Sequence[Placement]) -> list[Cell]:
    if not draft:
        return sorted(board.spots) or [ORIGIN]
    taken = board.pieces | dict(draft)
    cells = []
    for step in (-DOWN, -ACROSS, ACROSS, DOWN):
        cell = draft[0][0]
        while cell in taken:
            cell += step
        cells.append(cell)
    return cells
