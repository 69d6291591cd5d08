"""What a move leaves behind, in facts that can be pointed at."""

from collections.abc import Iterator
from itertools import chain

from qwirkle.bots import ending
from qwirkle.bots.foresight import goes_out
from qwirkle.bots.heuristic import LONG_LINE, Heuristic, Option, sides
from qwirkle.rules.board import FITS, Board
from qwirkle.rules.grid import ACROSS, DOWN, Placement
from qwirkle.rules.lines import FULL_LINE, count_qwirkles, judge, points
from qwirkle.rules.pieces import EXTENSIONS, Hand, Piece, largest_set_size, pieces_in
from qwirkle.rules.plays import Placements, ScoredPlay, legal_plays
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Play

GOOD_SET = 3


def laid(option: Option) -> Placements:
    return option.move.placements if isinstance(option.move, Play) else ()


def qwirkles(board: Board, placed: Placements) -> int:
    return count_qwirkles(judge(board, placed)) if placed else 0


def top_play(board: Board, hand: Hand) -> ScoredPlay:
    return max(legal_plays(board, hand), default=(0, ()))


def qwirkle_plays(board: Board, hand: Hand) -> list[ScoredPlay]:
    return [play for play in legal_plays(board, hand) if play[0] >= points(FULL_LINE) and qwirkles(board, play[1])]


def shortest_qwirkle(board: Board, hand: Hand) -> Placements:
    return min(
        [placed for _, placed in qwirkle_plays(board, hand)], key=lambda placed: (len(placed), placed), default=()
    )


def passed_up(board: Board, hand: Hand, made: int) -> int:
    """The top score of the plays that make more Qwirkles than this, or 0."""
    return max([score for score, placed in qwirkle_plays(board, hand) if qwirkles(board, placed) > made], default=0)


def set_size(kept: Hand) -> int:
    return largest_set_size(kept) if kept else 0


def gaps(board: Board) -> list[Placement]:
    """Where which piece would make a Qwirkle by itself."""
    return sorted(
        (cell, piece)
        for cell, (fits, left, right, above, below) in board.spots.items()
        if FULL_LINE - 1 in ((left | right).bit_count(), (above | below).bit_count())
        for piece in pieces_in(fits)
    )


def known_hands(sight: Sight) -> list[Hand]:
    """Those of the rivals that are open, or that the unseen tiles give away."""
    hands = [hand for seat in sight.rivals if (hand := sight.hands[seat])]
    return hands or ([sight.unseen()] if ending.is_known(sight) else [])


def held_qwirkle(sight: Sight, option: Option) -> Placements:
    """One that a rival is known to have in hand after a move."""
    if goes_out(sight, option):
        return ()
    board = option.board_after(sight.board)
    return min(filter(None, [shortest_qwirkle(board, hand) for hand in known_hands(sight)]), key=len, default=())


def threats(heuristic: Heuristic, option: Option) -> list[Placement]:
    """The gaps after a move that a rival may be able to fill, and any longer Qwirkle that one is known to hold."""
    sight = heuristic.sight
    if goes_out(sight, option):
        return []
    possible = [(cell, piece) for cell, piece in gaps(option.board_after(sight.board)) if heuristic.theirs[piece]]
    return sorted({*possible, *held_qwirkle(sight, option)})


def hopes(sight: Sight, option: Option) -> Placements:
    """A Qwirkle that the kept pieces make, if the board stays as this move leaves it."""
    return shortest_qwirkle(option.board_after(sight.board), option.kept)


def near_qwirkles(sight: Sight, option: Option) -> Iterator[tuple[Placement, range]]:
    """Where a kept piece would join a line of four or five that can still become a Qwirkle, and that line's cells."""
    board, variant = option.board_after(sight.board), sight.variant
    to_be_had = variant.faces(chain(sight.unseen(), *known_hands(sight), option.kept))
    for cell, spot in sorted(board.spots.items()):
        for step in (ACROSS, DOWN):
            behind, ahead, _ = sides(spot, step)
            if (behind | ahead).bit_count() < LONG_LINE:
                continue
            line = range(cell - step * behind.bit_count(), cell + step * (ahead.bit_count() + 1), step)
            for piece in set(pieces_in(spot[FITS])).intersection(option.kept):
                last = EXTENSIONS[behind | ahead | 1 << piece]
                if not last or (last & to_be_had and _can_end(board.place([(cell, piece)]), line)):
                    yield (cell, piece), line


def _can_end(board: Board, five: range) -> bool:
    return any(board.spots[end][FITS] for end in (five.start - five.step, five.stop))


def went_into(board: Board, placed: Placements, piece: Piece, line: range) -> bool:
    """Whether a play lays this piece in that line, and not merely across it."""
    cells = [cell for cell, each in placed if each == piece]
    along = [own for own in judge(board, placed) if cells[0] in own and own.step == line.step] if cells else []
    return any(cell in line for own in along for cell in own)
