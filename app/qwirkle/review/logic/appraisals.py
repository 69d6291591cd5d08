"""One move beside the expert's, judged only on what its player could see."""

from typing import NamedTuple

from qwirkle.bots.efforts import Effort
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.reroll import best_cubes, reroll_worths
from qwirkle.bots.simple import may_reroll
from qwirkle.bots.thinking import best_option
from qwirkle.review.logic.comparing import NOTICEABLE, Side, compare, weight
from qwirkle.review.logic.evidence import laid
from qwirkle.review.logic.falls import Falls
from qwirkle.review.logic.reasons import fault, praise
from qwirkle.review.logic.remarks import remark
from qwirkle.review.logic.rolls import fault_not_playing, fault_not_rolling, fault_roll, praise_roll
from qwirkle.review.logic.schema import Grade, Remark, ReviewedMove
from qwirkle.review.logic.tables import balance, written_option, written_reroll
from qwirkle.rules.pieces import Hand
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move, Reroll

# Losses in points.
SLIP, MISS = 2.0, 5.0


class Appraisal(NamedTuple):
    made: ReviewedMove
    reason: Remark
    grade: Grade
    loss: float = 0
    best: ReviewedMove | None = None


def judge_move(sight: Sight, move: Move, effort: Effort) -> Appraisal:
    """The move is a legal one."""
    heuristic = Heuristic(sight)
    if isinstance(move, Reroll):
        return _judge_reroll(heuristic, tuple(sorted(move.pieces)), effort)
    return _judge_option(heuristic, heuristic.option(move), effort)


def unjudged(sight: Sight, move: Move) -> Appraisal:
    heuristic = Heuristic(sight)
    made = (
        written_reroll(heuristic.hand, move.pieces)
        if isinstance(move, Reroll)
        else written_option(heuristic, Side(heuristic.option(move)))
    )
    return Appraisal(made, remark("inherited"), "forced")


def praise_move(sight: Sight, move: Move) -> Remark:
    if isinstance(move, Reroll):
        return praise_roll(Falls(sight.board, sight.hand), tuple(sorted(move.pieces)))
    heuristic = Heuristic(sight)
    return praise(heuristic, heuristic.option(move))


def _judge_option(heuristic: Heuristic, option: Option, effort: Effort) -> Appraisal:
    sight = heuristic.sight
    if _has_no_choice(sight):
        return Appraisal(written_option(heuristic, Side(option)), remark("only_move"), "forced")
    comparison = compare(heuristic, option, effort)
    loss = round(comparison.loss, 1) if comparison.loss >= NOTICEABLE else 0
    cubes, unrolled = _better_roll(heuristic, ()) if may_reroll(sight) else ((), 0)
    if unrolled > loss:  # The better re-roll would have led to the best play, so the two losses add up.
        falls = Falls(sight.board, sight.hand)
        best = written_reroll(heuristic.hand, cubes, falls.scores[cubes])
        reason = fault_not_rolling(falls, laid(option), cubes)
        return _criticism(sight, written_option(heuristic, Side(option)), best, reason, round(loss + unrolled, 1))
    made = written_option(heuristic, comparison.made)
    if not loss:
        return Appraisal(made, praise(heuristic, option), "best")
    return _criticism(sight, made, written_option(heuristic, comparison.best), fault(heuristic, comparison), loss)


def _has_no_choice(sight: Sight) -> bool:
    """The order of the pieces is no choice."""
    may_trade = sight.variant.exchange_kind == "trade" and sight.bag_size and sight.board.pieces
    if may_trade or may_reroll(sight):
        return False
    return len({tuple(map(frozenset, zip(*placed, strict=True))) for _, placed in sight.plays()}) == 1


def _judge_reroll(heuristic: Heuristic, cubes: Hand, effort: Effort) -> Appraisal:
    sight, hand, falls = heuristic.sight, heuristic.hand, Falls(heuristic.sight.board, heuristic.hand)
    better, loss = _better_roll(heuristic, cubes)
    if not loss:
        return Appraisal(written_reroll(hand, cubes), praise_roll(falls, cubes), "best")
    if better:
        best, reason = written_reroll(hand, better, falls.scores[better]), fault_roll(falls, cubes, better)
    else:
        play = best_option(heuristic, effort)
        best, reason = written_option(heuristic, Side(play)), fault_not_playing(falls, cubes, play.score, laid(play))
    return _criticism(sight, written_reroll(hand, cubes, falls.scores[cubes]), best, reason, loss)


def _better_roll(heuristic: Heuristic, cubes: Hand) -> tuple[Hand, float]:
    """The best cubes to roll, and the loss of rolling these instead if it is noticeable."""
    worths = reroll_worths(heuristic)
    best = best_cubes(worths)
    loss = round(weight(heuristic.sight) * (worths[best] - worths[cubes]), 1)
    return best, loss if loss >= NOTICEABLE else 0


def _criticism(sight: Sight, made: ReviewedMove, best: ReviewedMove, reason: Remark, loss: float) -> Appraisal:
    balance(made, best, loss)
    grade: Grade = "good" if loss < SLIP * weight(sight) else "slip" if loss < MISS else "miss"
    return Appraisal(made, reason, grade, loss, best)
