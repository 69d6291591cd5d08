"""A move as the review's table shows it."""

from qwirkle.bots.foresight import goes_out
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.review.logic.comparing import Side
from qwirkle.review.logic.evidence import hopes, laid, qwirkles, threats
from qwirkle.review.logic.schema import FinishingTurn, Outlook, ReviewedMove
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.notation import write_pieces, write_placements
from qwirkle.rules.pieces import Hand, without
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Trade


def written_option(heuristic: Heuristic, side: Side) -> ReviewedMove:
    option, sight = side.option, heuristic.sight
    outlook = _outlook(option.kept)
    outlook["qwirkles"] = qwirkles(sight.board, laid(option))
    outlook["bonus"] = GOING_OUT_BONUS * goes_out(sight, option)
    outlook["threats"] = write_placements(threats(heuristic, option))
    outlook["hopes"] = write_placements(hopes(sight, option))
    outlook["finish"] = _finish(sight, option)
    if side.rounds:
        outlook["reply"], outlook["next"] = side.given, side.next_score
    if isinstance(option.move, Trade):
        return ReviewedMove(
            kind="trade", placements=[], pieces=write_pieces(option.move.pieces), score=0, outlook=outlook
        )
    placements = write_placements(option.move.placements)
    pieces = [piece for _, _, piece in placements]
    return ReviewedMove(kind="play", placements=placements, pieces=pieces, score=option.score, outlook=outlook)


def written_reroll(hand: Hand, cubes: Hand, average: float | None = None) -> ReviewedMove:
    outlook = _outlook(without(hand, cubes))
    outlook["average"] = None if average is None else round(average, 1)
    return ReviewedMove(kind="reroll", placements=[], pieces=write_pieces(cubes), score=0, outlook=outlook)


def balance(made: ReviewedMove, best: ReviewedMove, loss: float) -> None:
    """Enters the part of the loss that the other figures don't show, so that the two columns differ by the loss."""
    rest = round(loss - (_in_sight(best) - _in_sight(made)), 1)
    made["outlook"]["later"], best["outlook"]["later"] = max(0.0, -rest), max(0.0, rest)


def _in_sight(move: ReviewedMove) -> float:
    outlook = move["outlook"]
    now = move["score"] + outlook["bonus"] + (outlook["average"] or 0)
    return now - (outlook["reply"] or 0) + (outlook["next"] or 0)


def _outlook(kept: Hand) -> Outlook:
    return Outlook(
        kept=write_pieces(kept),
        qwirkles=0,
        bonus=0,
        threats=[],
        hopes=[],
        average=None,
        reply=None,
        next=None,
        later=None,
        finish=[],
    )


def _finish(sight: Sight, option: Option) -> list[FinishingTurn]:
    turns = []
    left = {sight.rivals[0]: sight.hand_sizes[sight.rivals[0]], sight.seat: len(option.kept)}
    for index, (score, placed) in enumerate(option.finish):
        seat = sight.seat if index % 2 else sight.rivals[0]
        left[seat] -= len(placed)
        bonus = 0 if left[seat] else GOING_OUT_BONUS
        turns.append(FinishingTurn(seat=seat, placements=write_placements(placed), score=score, bonus=bonus))
    return turns
