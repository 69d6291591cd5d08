"""A play in the making: what it is worth so far, where each piece could go next, and what it still lacks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from qwirkle.rules.board import FITS, Board
from qwirkle.rules.game import judge_play
from qwirkle.rules.grid import ACROSS, DOWN, ORIGIN, Cell, Placement, position
from qwirkle.rules.lines import Line, score
from qwirkle.rules.pieces import EXTENSIONS, Hand, Piece, largest_sets, mask_of, pieces_in, without
from qwirkle.rules.refusal import Refusal, Rule


class Unfinished(NamedTuple):
    """A draft that the hand's other pieces can join up, to itself and to the board."""

    missing: list[Cell]
    """The fewest cells that do it."""
    score: int
    """With those cells filled."""
    steps: dict[Piece, list[Cell]]
    """For each piece, the cells that it could take on any way of joining up."""


class Assessment(NamedTuple):
    lines: list[Line]
    refusal: Refusal | None
    next_steps: dict[Piece, list[tuple[Cell, int]]]
    """For each piece, the cells that it could take, with the draft's score then."""
    unfinished: Unfinished | None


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
    is_apart = refusal is not None and refusal.reason in (Rule.GAP, Rule.NOT_TOUCHING)
    return Assessment(lines, refusal, steps, _unfinished(board, hand, draft, fewest) if is_apart else None)


def opening_pieces(hand: Hand, laid: Sequence[Piece]) -> set[Piece]:
    """The pieces of those largest sets that an opening begun with `laid` could still become."""
    return {piece for whole in largest_sets(hand) if not mask_of(laid) & ~whole for piece in pieces_in(whole)}


def _unfinished(board: Board, hand: Hand, draft: Sequence[Placement], fewest: int) -> Unfinished | None:
    laid = [piece for _, piece in draft]
    joiners = pieces_in(mask_of(without(hand, laid)) & EXTENSIONS.get(mask_of(laid), 0))
    ways: list[tuple[list[Cell], int]] = []
    steps: dict[Piece, set[Cell]] = {}
    for cells in _bridges(board, sorted(cell for cell, _ in draft), len(joiners)):
        for pieces in permutations(joiners, len(cells)):
            if fewest > 1 and not opening_pieces(hand, [*laid, *pieces]):
                continue
            bridge = list(zip(cells, pieces, strict=True))
            with suppress(Refusal):
                ways.append((cells, score(judge_play(board, hand, [*draft, *bridge]))))
                for cell, piece in bridge:
                    steps.setdefault(piece, set()).add(cell)
    if not ways:
        return None
    missing, worth = min(ways, key=lambda way: (len(way[0]), -way[1]))
    return Unfinished(missing, worth, {piece: sorted(cells) for piece, cells in steps.items()})


def _bridges(board: Board, cells: Sequence[Cell], longest: int) -> Iterator[list[Cell]]:
    """The empty cells between these, which are in one line, and from there to the first that touches the board.

    Every legal play that holds the draft holds one of these bridges, and is still legal when cut down to it.
    """
    first, last = cells[0], cells[-1]
    along = ACROSS if position(first)[1] == position(last)[1] else DOWN
    span = range(first, last + 1, along)
    gaps = [cell for cell in span if cell not in cells and cell not in board.pieces]
    anchors = board.spots.keys() or {ORIGIN}
    if not anchors.isdisjoint(span):
        yield gaps
        return
    for step in (ACROSS, DOWN) if first == last else (along,):
        for end, outwards in ((first, -step), (last, step)):
            beyond = []
            for distance in range(1, longest - len(gaps) + 1):
                beyond.append(end + outwards * distance)
                if beyond[-1] in anchors:
                    yield sorted(gaps + beyond)
                    break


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
