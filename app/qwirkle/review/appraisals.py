"""One move beside the expert's, judged only on what its player could see."""

from typing import NamedTuple

from qwirkle.bots.efforts import Effort
from qwirkle.bots.reroll import best_cubes, reroll_worths
from qwirkle.bots.simple import may_reroll
from qwirkle.bots.thinking import best_option
from qwirkle.bots.thumb import Option, Thumb
from qwirkle.review.comparing import NOTICEABLE, Side, compare
from qwirkle.review.evidence import written_option, written_reroll
from qwirkle.review.reasons import fault, praise
from qwirkle.review.remarks import remark
from qwirkle.review.rolls import fault_roll, praise_roll
from qwirkle.review.schema import Grade, Remark, ReviewedMove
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
    thumb = Thumb(sight)
    if isinstance(move, Reroll):
        return _judge_reroll(thumb, tuple(sorted(move.pieces)), effort)
    appraisal = _judge_option(thumb, thumb.option(move), effort)
    if may_reroll(sight) and (unrolled := _judge_reroll(thumb, (), effort)).loss > appraisal.loss:
        return unrolled._replace(made=appraisal.made, loss=round(unrolled.loss + appraisal.loss, 1))
    return appraisal


def unjudged(sight: Sight, move: Move) -> Appraisal:
    thumb = Thumb(sight)
    made = written_reroll(thumb, move) if isinstance(move, Reroll) else written_option(thumb, Side(thumb.option(move)))
    return Appraisal(made, remark("inherited"))


def praise_move(sight: Sight, move: Move) -> Remark:
    thumb = Thumb(sight)
    return praise_roll(thumb, move.pieces) if isinstance(move, Reroll) else praise(thumb, thumb.option(move))


def _judge_option(thumb: Thumb, option: Option, effort: Effort) -> Appraisal:
    if not may_reroll(thumb.sight) and [other.move for other in thumb.options()] == [option.move]:
        return Appraisal(written_option(thumb, Side(option)), remark("only_move"))
    comparison = compare(thumb, option, effort)
    made = written_option(thumb, comparison.made)
    if comparison.loss < NOTICEABLE:
        return Appraisal(made, praise(thumb, option))
    return Appraisal(made, fault(thumb, comparison), round(comparison.loss, 1), written_option(thumb, comparison.best))


def _judge_reroll(thumb: Thumb, cubes: Hand, effort: Effort) -> Appraisal:
    made, worths = written_reroll(thumb, Reroll(cubes)), reroll_worths(thumb)
    best = best_cubes(worths)
    if (loss := round(worths[best] - worths[cubes], 1)) < NOTICEABLE:
        return Appraisal(made, praise_roll(thumb, cubes))
    if best:
        return Appraisal(made, fault_roll(thumb, cubes, best, loss), loss, written_reroll(thumb, Reroll(best)))
    play = best_option(thumb, effort)
    return Appraisal(made, remark("should_play", play.score), loss, written_option(thumb, Side(play)))
