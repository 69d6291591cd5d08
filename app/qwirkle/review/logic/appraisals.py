"""One move beside the expert's, judged only on what its player could see."""

from typing import NamedTuple

from qwirkle.bots.efforts import Effort
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.reroll import best_cubes, reroll_worths
from qwirkle.bots.simple import may_reroll
from qwirkle.bots.thinking import best_option
from qwirkle.review.logic.comparing import NOTICEABLE, Side, compare
from qwirkle.review.logic.evidence import written_option, written_reroll
from qwirkle.review.logic.reasons import fault, praise
from qwirkle.review.logic.remarks import remark
from qwirkle.review.logic.rolls import fault_roll, praise_roll
from qwirkle.review.logic.schema import Grade, Remark, ReviewedMove
from qwirkle.rules.pieces import Hand
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move, Reroll

# Losses in points.
SLIP, MISS = 2.0, 5.0


class Appraisal(NamedTuple):
    made: ReviewedMove
    reason: Remark
    loss: float = 0
    best: ReviewedMove | None = None

    @property
    def grade(self) -> Grade:
        if not self.best:
            return "forced" if self.reason["code"] in ("passed", "skipped", "only_move", "inherited") else "best"
        return "good" if self.loss < SLIP else "slip" if self.loss < MISS else "miss"


def judge_move(sight: Sight, move: Move, effort: Effort) -> Appraisal:
    """The move is a legal one."""
    heuristic = Heuristic(sight)
    if isinstance(move, Reroll):
        return _judge_reroll(heuristic, tuple(sorted(move.pieces)), effort)
    appraisal = _judge_option(heuristic, heuristic.option(move), effort)
    if may_reroll(sight) and (unrolled := _judge_reroll(heuristic, (), effort)).loss > appraisal.loss:
        return unrolled._replace(made=appraisal.made, loss=round(unrolled.loss + appraisal.loss, 1))
    return appraisal


def unjudged(sight: Sight, move: Move) -> Appraisal:
    heuristic = Heuristic(sight)
    made = (
        written_reroll(heuristic, move)
        if isinstance(move, Reroll)
        else written_option(heuristic, Side(heuristic.option(move)))
    )
    return Appraisal(made, remark("inherited"))


def praise_move(sight: Sight, move: Move) -> Remark:
    heuristic = Heuristic(sight)
    return (
        praise_roll(heuristic, move.pieces) if isinstance(move, Reroll) else praise(heuristic, heuristic.option(move))
    )


def _judge_option(heuristic: Heuristic, option: Option, effort: Effort) -> Appraisal:
    if not may_reroll(heuristic.sight) and [other.move for other in heuristic.options()] == [option.move]:
        return Appraisal(written_option(heuristic, Side(option)), remark("only_move"))
    comparison = compare(heuristic, option, effort)
    made = written_option(heuristic, comparison.made)
    if comparison.loss < NOTICEABLE:
        return Appraisal(made, praise(heuristic, option))
    return Appraisal(
        made, fault(heuristic, comparison), round(comparison.loss, 1), written_option(heuristic, comparison.best)
    )


def _judge_reroll(heuristic: Heuristic, cubes: Hand, effort: Effort) -> Appraisal:
    made, worths = written_reroll(heuristic, Reroll(cubes)), reroll_worths(heuristic)
    best = best_cubes(worths)
    if (loss := round(worths[best] - worths[cubes], 1)) < NOTICEABLE:
        return Appraisal(made, praise_roll(heuristic, cubes))
    if best:
        return Appraisal(made, fault_roll(heuristic, cubes, best, loss), loss, written_reroll(heuristic, Reroll(best)))
    play = best_option(heuristic, effort)
    return Appraisal(made, remark("should_play", play.score), loss, written_option(heuristic, Side(play)))
