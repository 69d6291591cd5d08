"""Why a move was the best, or why another was better: a code for the page to translate, and the same in English."""

from qwirkle.bots import ending
from qwirkle.bots.foresight import goes_out
from qwirkle.bots.thumb import Option, Thumb
from qwirkle.review.schema import Remark, RemarkCode
from qwirkle.rules.board import Board
from qwirkle.rules.lines import FULL_LINE, count_qwirkles, judge
from qwirkle.rules.pieces import NAMES, Mask, Piece, mask_of, pieces_in
from qwirkle.rules.state import Play, Trade

SENTENCES: dict[RemarkCode, str] = {
    "passed": "There was nothing to play.",
    "skipped": "This turn was skipped.",
    "only_move": "There was no other play.",
    "best": "Nothing was clearly better.",
    "best_qwirkle": "A Qwirkle, and the right moment for it.",
    "best_set_up": "Set up a Qwirkle, and kept the {piece} to finish it.",
    "best_restraint": "Rightly passed up a play for {count} points.",
    "close": "Nearly as good as the best.",
    "missed_qwirkle": "Missed a Qwirkle, for {count} points.",
    "missed_going_out": "Could have gone out, and taken the bonus.",
    "left_qwirkle_unseen": "Left a Qwirkle open; {number} {piece}{s_were} unseen.",
    "left_qwirkle_held": "Left a Qwirkle open, and an opponent had the {piece}.",
    "left_qwirkle_roll": "Left a Qwirkle open, and an opponent could roll the {piece}.",
    "missed_set_up": "Could have set up a Qwirkle, keeping the {piece} to finish it.",
    "missed_points": "Another play would have scored {count} points.",
    "better_hand": "Another play kept pieces with better prospects.",
    "safer_board": "Another play left a more favourable board.",
    "better_ending": "The last tiles were known, and another play led to a better finish.",
    "should_trade": "Trading promised more than this play.",
    "should_reroll": "The re-roll was free, and promised more.",
    "should_play": "A play for {count} points was worth more.",
    "other_cubes": "Re-rolling other cubes promised more.",
    "other_tiles": "Trading other tiles promised more.",
}
RESTRAINT = 2  # The points that a play has to give up for that to be worth a word.


def remark(code: RemarkCode, count: int | None = None, piece: Piece | None = None) -> Remark:
    name = None if piece is None else NAMES[piece]
    number = {1: "one", 2: "two", 3: "three"}.get(count or 0)
    text = SENTENCES[code].format(count=count, number=number, piece=name, s_were=" was" if count == 1 else "s were")
    found = Remark(code=code, text=text)
    if count is not None:
        found["count"] = count
    if name:
        found["piece"] = name
    return found


def praise(thumb: Thumb, made: Option) -> Remark:
    if _qwirkles(thumb, made):
        return remark("best_qwirkle")
    if set_up := _set_up(thumb, made):
        return remark("best_set_up", piece=pieces_in(set_up)[0])
    if (top := max(thumb.sight.plays(), default=(0, ()))[0]) >= made.score + RESTRAINT:
        return remark("best_restraint", top)
    return remark("best")


def fault(thumb: Thumb, made: Option, best: Option) -> Remark:
    """The plainest difference between the two that speaks for the better one."""
    if goes_out(thumb.sight, best) and not goes_out(thumb.sight, made):
        return remark("missed_going_out")
    if _qwirkles(thumb, best) > _qwirkles(thumb, made):
        return remark("missed_qwirkle", best.score)
    if isinstance(made.move, Trade):
        return remark("should_play", best.score) if isinstance(best.move, Play) else remark("other_tiles")
    if gift := _gift(thumb, made, best):
        return gift
    if isinstance(best.move, Trade):
        return remark("should_trade")
    if best.score - made.score >= (best.worth - made.worth) / 2:
        return remark("missed_points", best.score)
    if ending.is_known(thumb.sight):
        return remark("better_ending")
    if set_up := _set_up(thumb, best) & ~_set_up(thumb, made):
        return remark("missed_set_up", piece=pieces_in(set_up)[0])
    return remark("better_hand" if thumb.keeping(best.kept) > thumb.keeping(made.kept) + 0.5 else "safer_board")


def _gift(thumb: Thumb, made: Option, best: Option) -> Remark | None:
    """The likeliest Qwirkle that the move made left to the others, and the best would not have."""
    board = thumb.sight.board
    opened = _finishers(made.board_after(board)) & ~_finishers(best.board_after(board)) & ~mask_of(made.kept)
    piece = max(pieces_in(opened), key=lambda piece: thumb.theirs[piece], default=None)
    if piece is None or not thumb.theirs[piece] or goes_out(thumb.sight, made):
        return None
    if thumb.theirs[piece] == 1:
        return remark("left_qwirkle_held", piece=piece)
    if thumb.odds.rolls:
        return remark("left_qwirkle_roll", piece=piece)
    return remark("left_qwirkle_unseen", int(thumb.odds.supply[piece]), piece)


def _set_up(thumb: Thumb, option: Option) -> Mask:
    board = thumb.sight.board
    return _finishers(option.board_after(board)) & ~_finishers(board) & mask_of(option.kept)


def _finishers(board: Board) -> Mask:
    """The pieces that would make a Qwirkle by themselves."""
    pieces = 0
    for fits, left, right, above, below in board.spots.values():
        if FULL_LINE - 1 in ((left | right).bit_count(), (above | below).bit_count()):
            pieces |= fits
    return pieces


def _qwirkles(thumb: Thumb, option: Option) -> int:
    return count_qwirkles(judge(thumb.sight.board, option.move.placements)) if isinstance(option.move, Play) else 0
