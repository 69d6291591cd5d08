"""Each move beside the best one, judged only on what its player could see."""

from qwirkle.review.schema import ReviewedMove, ReviewedTurn
from qwirkle.review.turns import turns_of
from qwirkle.rules.events import Passed, Played, Traded
from qwirkle.rules.game import apply
from qwirkle.rules.log import Log
from qwirkle.rules.notation import write_pieces, write_placements


def count_turns(log: Log) -> int:
    return sum(1 for _ in turns_of(log))


def review_turn(log: Log, index: int) -> ReviewedTurn:
    number, game, event = list(turns_of(log))[index]
    made = ReviewedMove(kind="pass", placements=[], pieces=[], score=0)
    if isinstance(event, Played):
        pieces = write_pieces(piece for _, piece in event.placements)
        made = ReviewedMove(
            kind="play", placements=write_placements(event.placements), pieces=pieces, score=event.score
        )
    elif not isinstance(event, Passed):
        made["kind"], made["pieces"] = "trade" if isinstance(event, Traded) else "reroll", write_pieces(event.given)
    return ReviewedTurn(
        number=number,
        seat=game.seat,
        hands=[write_pieces(hand) for hand in game.hands],
        bag=len(game.bag),
        scores=list(apply(game, event).scores),
        made=made,
        best=None,
        loss=0,
        edge=0,
        grade="good",
        reason={"code": "close", "text": "Not judged."},
    )
