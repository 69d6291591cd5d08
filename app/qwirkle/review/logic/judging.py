"""A game's moves, reviewed one at a time, so that the work can be spread and its progress shown."""

from random import Random

from qwirkle.bots.efforts import Effort
from qwirkle.review.logic.remarks import remark
from qwirkle.review.logic.schema import Remark, ReviewedMove, ReviewedTurn
from qwirkle.review.logic.turns import MOVES, Turn, move_of
from qwirkle.rules.events import Passed
from qwirkle.rules.game import apply, decide
from qwirkle.rules.notation import write_pieces
from qwirkle.rules.sight import Sight, view
from qwirkle.rules.state import Move


def review_turn(turn: Turn, effort: Effort) -> ReviewedTurn:
    # Imported late, so that the process that hands out this work never loads NumPy.
    from qwirkle.review.logic.appraisals import Appraisal, judge_move, unjudged

    number, game, event, _, inherited = turn
    if isinstance(event, Passed):
        nothing = ReviewedMove(kind="pass", placements=[], pieces=[], score=0)
        appraisal = Appraisal(nothing, remark("skipped" if event.skipped else "passed"), "forced")
    elif inherited:
        appraisal = unjudged(view(game, game.seat), move_of(event))
    else:
        appraisal = judge_move(view(game, game.seat), move_of(event), effort)
    return ReviewedTurn(
        number=number,
        seat=game.seat,
        hands=[write_pieces(hand) for hand in game.hands],
        bag=len(game.bag),
        resigned=list(game.resigned),
        scores=list(apply(game, event).scores),
        made=appraisal.made,
        best=appraisal.best,
        loss=appraisal.loss,
        grade=appraisal.grade,
        reason=appraisal.reason,
    )


def reason_for(sight: Sight, move: Move) -> Remark:
    """What speaks for a bot's move."""
    from qwirkle.review.logic.appraisals import praise_move

    return praise_move(sight, move)


def with_move(turn: Turn, move: Move) -> Turn:
    """The turn with another move in it, or a refusal. What that move draws or rolls plays no part in its review."""
    event = decide(turn.before, move, Random(0))[0]
    assert isinstance(event, MOVES)
    return turn._replace(event=event, inherited=False)
