"""Reviewed turns put together, with each player's best play and biggest miss."""

from collections.abc import Sequence
from statistics import fmean

from qwirkle.review.schema import Review, ReviewedPlayer, ReviewedTurn
from qwirkle.rooms.view import traits
from qwirkle.rules.log import Log, replay


def assemble(names: Sequence[str], log: Log, turns: list[ReviewedTurn]) -> Review:
    game = replay(log)
    assert game.result, "Only a finished game is reviewed"
    return Review(
        edition=2,
        variant=game.rules.variant,
        traits=traits(game.rules.variant),
        players=[_player(name, seat, game.scores[seat], turns) for seat, name in enumerate(names)],
        turns=turns,
        winners=list(game.result.winners),
        ending=game.result.ending,
        went_out=game.result.went_out,
        resigned=list(game.resigned),
    )


def _player(name: str, seat: int, score: int, turns: list[ReviewedTurn]) -> ReviewedPlayer:
    own = {index: turn for index, turn in enumerate(turns) if turn["seat"] == seat}
    plays = [index for index, turn in own.items() if turn["made"]["kind"] == "play" and turn["grade"] == "best"]
    misses = [index for index, turn in own.items() if turn["grade"] in ("slip", "miss")]
    losses = [turn["loss"] for turn in own.values() if turn["grade"] != "forced"]
    return ReviewedPlayer(
        name=name,
        score=score,
        best_play=max(plays, key=lambda index: own[index]["made"]["score"], default=None),
        biggest_miss=max(misses, key=lambda index: own[index]["loss"], default=None),
        mean_loss=round(fmean(losses or [0]), 1),
    )
