"""A game's moves, reviewed one at a time, so that the work can be spread and its progress shown."""

from itertools import islice

from qwirkle.review.schema import ReviewedTurn
from qwirkle.review.turns import turns_of
from qwirkle.rules.game import apply
from qwirkle.rules.log import Log
from qwirkle.rules.notation import write_pieces
from qwirkle.rules.sight import view


def count_turns(log: Log) -> int:
    return sum(1 for _ in turns_of(log))


def review_turn(log: Log, index: int) -> ReviewedTurn:
    # Imported late, so that the process that hands out this work never loads NumPy.
    from qwirkle.review.verdicts import grade, judge_move

    number, game, event = next(islice(turns_of(log), index, None))
    made, verdict = judge_move(view(game, game.seat), event)
    return ReviewedTurn(
        number=number,
        seat=game.seat,
        hands=[write_pieces(hand) for hand in game.hands],
        bag=len(game.bag),
        scores=list(apply(game, event).scores),
        made=made,
        best=verdict.best,
        loss=round(verdict.loss, 1),
        grade=grade(verdict),
        reason=verdict.reason,
    )
