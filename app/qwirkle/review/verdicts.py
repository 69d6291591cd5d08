"""One move beside the expert's, judged only on what its player could see."""

from typing import NamedTuple

from qwirkle.bots.reroll import reroll_worths
from qwirkle.bots.simple import may_reroll
from qwirkle.bots.thinking import EXPERT, best_of, weighed_options
from qwirkle.bots.thumb import Option, Thumb
from qwirkle.review.remarks import fault, praise, remark
from qwirkle.review.schema import Grade, Remark, ReviewedMove
from qwirkle.rules.events import Passed, Played, Rerolled, Traded
from qwirkle.rules.notation import write_pieces, write_placements
from qwirkle.rules.pieces import without
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move, Play, Reroll, Trade

# Losses in points. Below the first, the difference is within the expert's own error.
GOOD, SLIP, MISS = 1.0, 2.0, 5.0


class Verdict(NamedTuple):
    reason: Remark
    loss: float = 0
    best: ReviewedMove | None = None


def grade(verdict: Verdict) -> Grade:
    if verdict.reason["code"] in ("passed", "skipped", "only_move"):
        return "forced"
    return "best" if not verdict.best else "good" if verdict.loss < SLIP else "slip" if verdict.loss < MISS else "miss"


def judge_move(sight: Sight, event: Played | Traded | Rerolled | Passed) -> tuple[ReviewedMove, Verdict]:
    thumb = Thumb(sight)
    match event:
        case Passed():
            made = ReviewedMove(kind="pass", placements=[], pieces=[], score=0)
            return made, Verdict(remark("skipped" if event.skipped else "passed"))
        case Rerolled():
            return _written(Reroll(event.given)), _judge_reroll(thumb, tuple(sorted(event.given)))
        case Traded():
            option = Option(0, 0, Trade(event.given), without(thumb.hand, event.given))
        case Played():
            kept = without(thumb.hand, [piece for _, piece in event.placements])
            option = Option(0, event.score, Play(event.placements), kept)
    verdict = _judge_option(thumb, option)
    if may_reroll(thumb.sight) and (unrolled := _judge_reroll(thumb, ())).loss > verdict.loss:
        verdict = unrolled._replace(loss=unrolled.loss + verdict.loss)
    return _written(option.move, option.score), verdict


def _judge_option(thumb: Thumb, option: Option) -> Verdict:
    if not may_reroll(thumb.sight) and [other.move for other in thumb.options()] == [option.move]:
        return Verdict(remark("only_move"))
    options = weighed_options(thumb, EXPERT, option)
    made, best = options[0], best_of(options)
    if (loss := best.worth - made.worth) < GOOD:
        return Verdict(praise(thumb, made))
    reason = fault(thumb, made, best)
    if loss < SLIP and reason["code"] == "safer_board":
        reason = remark("close")
    return Verdict(reason, loss, _written(best.move, best.score))


def _judge_reroll(thumb: Thumb, cubes: tuple[int, ...]) -> Verdict:
    worths = reroll_worths(thumb)
    best = max(worths, key=worths.__getitem__)
    if (loss := worths[best] - worths[cubes]) < GOOD:
        return Verdict(remark("best"))
    if best:
        return Verdict(remark("other_cubes" if cubes else "should_reroll"), loss, _written(Reroll(best)))
    play = best_of(weighed_options(thumb, EXPERT))
    return Verdict(remark("should_play", play.score), loss, _written(play.move, play.score))


def _written(move: Move, score: int = 0) -> ReviewedMove:
    if isinstance(move, Play):
        pieces = write_pieces(piece for _, piece in move.placements)
        return ReviewedMove(kind="play", placements=write_placements(move.placements), pieces=pieces, score=score)
    pieces = write_pieces(move.pieces)
    return ReviewedMove(kind="trade" if isinstance(move, Trade) else "reroll", placements=[], pieces=pieces, score=0)
