"""Reviewed turns put together, with each player's best play and biggest miss."""

from collections.abc import Sequence
from typing import get_args

from qwirkle.bots import Level
from qwirkle.review.logic.schema import Review, ReviewedPlayer, ReviewedTurn
from qwirkle.rooms.logic.lobby import bot_name
from qwirkle.rooms.logic.view import traits
from qwirkle.rules.game import VARIANTS
from qwirkle.rules.log import Log, replay

# A finished game keeps only its players' names, and a bot's name is its level.
BOTS: dict[str, Level] = {bot_name(level): level for level in get_args(Level)}


def assemble(names: Sequence[str], log: Log, turns: list[ReviewedTurn], left: Sequence[int] = ()) -> Review:
    """The seats in `left` were finished by a bot, and don't win."""
    game = replay(log)
    assert game.result, "Only a finished game is reviewed"
    return Review(
        edition=3,
        variant=game.rules.variant,
        traits=traits(game.rules.variant),
        open_hands=game.rules.open_hands or not VARIANTS[game.rules.variant].secret_hands,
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
        bot=BOTS.get(name),
        score=score,
        best_play=max(plays, key=lambda index: own[index]["made"]["score"], default=None),
        biggest_miss=max(misses, key=lambda index: own[index]["loss"], default=None),
        mean_loss=_mean_loss(turns, seat) or 0,
    )
