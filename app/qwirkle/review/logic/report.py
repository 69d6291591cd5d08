"""Reviewed turns put together, with each player's best play and biggest miss."""

from collections.abc import Sequence

from qwirkle.review.logic.schema import Review, ReviewedPlayer, ReviewedTurn
from qwirkle.rooms.logic.view import traits
from qwirkle.rules.log import Log, replay


def assemble(names: Sequence[str], log: Log, turns: list[ReviewedTurn], left: Sequence[int] = ()) -> Review:
    """The seats in `left` were finished by a bot, and don't win."""
    game = replay(log)
    assert game.result, "Only a finished game is reviewed"
    return Review(
        edition=2,
        variant=game.rules.variant,
        traits=traits(game.rules.variant),
        players=[_player(name, seat, game.scores[seat], turns) for seat, name in enumerate(names)],
        turns=turns,
        winners=[seat for seat in game.result.winners if seat not in left],
        ending=game.result.ending,
        went_out=game.result.went_out,
        resigned=list(game.resigned),
    )


def mean_losses(turns: list[ReviewedTurn], seats: int) -> list[float | None]:
    return [_mean_loss(turns, seat) for seat in range(seats)]


def _mean_loss(turns: list[ReviewedTurn], seat: int) -> float | None:
    """A re-roll and the play after it are one turn."""
    judged = [turn for turn in turns if turn["seat"] == seat and turn["grade"] != "forced"]
    return round(sum(turn["loss"] for turn in judged) / len({turn["number"] for turn in judged}), 1) if judged else None


def _player(name: str, seat: int, score: int, turns: list[ReviewedTurn]) -> ReviewedPlayer:
    own = {index: turn for index, turn in enumerate(turns) if turn["seat"] == seat}
    plays = [index for index, turn in own.items() if turn["made"]["kind"] == "play" and turn["grade"] == "best"]
    misses = [index for index, turn in own.items() if turn["grade"] in ("slip", "miss")]
    return ReviewedPlayer(
        name=name,
        score=score,
        best_play=max(plays, key=lambda index: own[index]["made"]["score"], default=None),
        biggest_miss=max(misses, key=lambda index: own[index]["loss"], default=None),
        mean_loss=_mean_loss(turns, seat) or 0,
    )
