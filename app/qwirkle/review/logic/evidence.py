"""What a move leaves behind, in facts that can be pointed at."""

from collections import Counter
from statistics import median_low

from qwirkle.bots.foresight import goes_out
from qwirkle.bots.heuristic import LONG_LINE, Heuristic, Option
from qwirkle.review.logic.comparing import Side
from qwirkle.review.logic.schema import FinishingTurn, Outlook, ReviewedMove
from qwirkle.rules.board import Board
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.grid import Cell, Placement
from qwirkle.rules.lines import FULL_LINE, count_qwirkles, judge
from qwirkle.rules.notation import write_pieces, write_placements
from qwirkle.rules.pieces import Hand, Piece, largest_sets, pieces_in, without
from qwirkle.rules.plays import ScoredPlay, legal_plays
from qwirkle.rules.state import Play, Reroll, Trade


def gaps(board: Board, shortest: int = FULL_LINE - 1) -> list[Placement]:
    """Where which piece would make a Qwirkle by itself; or lengthen a line that is at least this long."""
    return sorted(
        (cell, piece)
        for cell, (fits, left, right, above, below) in board.spots.items()
        if max((left | right).bit_count(), (above | below).bit_count()) >= shortest
        for piece in pieces_in(fits)
    )


def threats(heuristic: Heuristic, option: Option) -> list[Placement]:
    """The gaps after a move that a rival may be able to fill."""
    if goes_out(heuristic.sight, option):
        return []
    return [(cell, piece) for cell, piece in gaps(option.board_after(heuristic.sight.board)) if heuristic.theirs[piece]]


def hopes(heuristic: Heuristic, option: Option) -> list[Placement]:
    """The gaps after a move that a kept piece fills."""
    return [(cell, piece) for cell, piece in gaps(option.board_after(heuristic.sight.board)) if piece in option.kept]


def needs(heuristic: Heuristic, option: Option) -> list[Placement]:
    """Where a kept piece would lengthen a long line."""
    return [gap for gap in gaps(option.board_after(heuristic.sight.board), LONG_LINE) if gap[1] in option.kept]


def follow_up(heuristic: Heuristic, option: Option) -> ScoredPlay:
    """The top score of the kept pieces, if the board stays as this move leaves it."""
    return max(legal_plays(option.board_after(heuristic.sight.board), option.kept), default=(0, ()))


def qwirkles(heuristic: Heuristic, option: Option) -> int:
    return count_qwirkles(judge(heuristic.sight.board, option.move.placements)) if isinstance(option.move, Play) else 0


def twins(kept: Hand) -> Hand:
    """The pieces that are kept a second or third time."""
    return without(kept, set(kept))


def set_in(kept: Hand) -> list[Piece]:
    """The most of these that could share a line."""
    return sorted(pieces_in(largest_sets(kept)[0]))


def telling_reply(made: Side, best: Side) -> Option | None:
    """A middling one of the replies at the place where the move made gave most away."""
    points: Counter[Cell] = Counter()
    replies = []
    for own, other in zip(made.rounds, best.rounds, strict=True):
        if own.reply and own.given > other.given and isinstance(own.reply.move, Play):
            cells = [cell for cell, _ in own.reply.move.placements]
            points.update(dict.fromkeys(cells, own.reply.score))
            replies.append((own.reply, cells))
    if not replies:
        return None
    there = [reply for reply, cells in replies if points.most_common(1)[0][0] in cells]
    return next(reply for reply in there if reply.score == median_low(reply.score for reply in there))


def written_option(heuristic: Heuristic, side: Side) -> ReviewedMove:
    option, sight = side.option, heuristic.sight
    outlook = _outlook(option.kept)
    outlook["qwirkles"] = qwirkles(heuristic, option)
    outlook["bonus"] = GOING_OUT_BONUS * goes_out(sight, option)
    outlook["threats"] = write_placements(threats(heuristic, option))
    outlook["hopes"] = write_placements(hopes(heuristic, option))
    outlook["finish"] = _finish(heuristic, option)
    if side.rounds:
        outlook["reply"], outlook["next"] = round(side.given, 1), round(side.next_score, 1)
    if isinstance(option.move, Trade):
        return ReviewedMove(
            kind="trade", placements=[], pieces=write_pieces(option.move.pieces), score=0, outlook=outlook
        )
    placements = write_placements(option.move.placements)
    pieces = [piece for _, _, piece in placements]
    return ReviewedMove(kind="play", placements=placements, pieces=pieces, score=option.score, outlook=outlook)


def written_reroll(heuristic: Heuristic, reroll: Reroll) -> ReviewedMove:
    outlook = _outlook(without(heuristic.hand, reroll.pieces))
    return ReviewedMove(kind="reroll", placements=[], pieces=write_pieces(reroll.pieces), score=0, outlook=outlook)


def _outlook(kept: Hand) -> Outlook:
    return Outlook(kept=write_pieces(kept), qwirkles=0, bonus=0, threats=[], hopes=[], reply=None, next=None, finish=[])


def _finish(heuristic: Heuristic, option: Option) -> list[FinishingTurn]:
    sight, turns = heuristic.sight, []
    left = {sight.rivals[0]: sight.hand_sizes[sight.rivals[0]], sight.seat: len(option.kept)}
    for index, (score, placed) in enumerate(option.finish):
        seat = sight.seat if index % 2 else sight.rivals[0]
        left[seat] -= len(placed)
        bonus = 0 if left[seat] else GOING_OUT_BONUS
        turns.append(FinishingTurn(seat=seat, placements=write_placements(placed), score=score, bonus=bonus))
    return turns
