"""Reviewed turns put together, with each player's best play and biggest miss."""

from collections.abc import Sequence

from qwirkle.review.logic.schema import Review, ReviewedPlayer, ReviewedTurn
from qwirkle.review.logic.turns import Turn
from qwirkle.rooms.logic.schema import PastPlayer
from qwirkle.rooms.logic.view import traits
from qwirkle.rules.game import VARIANTS
from qwirkle.rules.log import Log, replay


def assemble(players: Sequence[PastPlayer], log: Log, turns: list[ReviewedTurn]) -> Review:
    game = replay(log)
    assert game.result, "Only a finished game is reviewed"
    return Review(
        edition=3,
        variant=game.rules.variant,
        traits=traits(game.rules.variant),
        open_hands=game.rules.open_hands or not VARIANTS[game.rules.variant].secret_hands,
        players=[_player(player, seat, game.scores[seat], turns) for seat, player in enumerate(players)],
        turns=turns,
        winners=[seat for seat in game.result.winners if not players[seat]["left"]],
        ending=game.result.ending,
        went_out=game.result.went_out,
        resigned=list(game.resigned),
    )


def credited(reviewed: ReviewedTurn, turn: Turn, log: Log, stand_ins: Sequence[int]) -> ReviewedTurn:
    """Marked, if it is among the log's events that a bot made for a person."""
    return {**reviewed, "stand_in": True} if any(log[number] is turn.event for number in stand_ins) else reviewed


def mean_losses(turns: list[ReviewedTurn], seats: int) -> list[float | None]:
    return [_mean_loss(turns, seat) for seat in range(seats)]


def _mean_loss(turns: list[ReviewedTurn], seat: int) -> float | None:
    """A re-roll and the play after it are one turn."""
    judged = [turn for turn in _own(turns, seat).values() if turn["grade"] != "forced"]
    return round(sum(turn["loss"] for turn in judged) / len({turn["number"] for turn in judged}), 1) if judged else None


def _own(turns: list[ReviewedTurn], seat: int) -> dict[int, ReviewedTurn]:
    return {index: turn for index, turn in enumerate(turns) if turn["seat"] == seat and not turn.get("stand_in")}


def _player(player: PastPlayer, seat: int, score: int, turns: list[ReviewedTurn]) -> ReviewedPlayer:
    own = _own(turns, seat)
    plays = [index for index, turn in own.items() if turn["made"]["kind"] == "play" and turn["grade"] == "best"]
    misses = [index for index, turn in own.items() if turn["grade"] in ("slip", "miss")]
    return {
        **player,
        "score": score,
        "best_play": max(plays, key=lambda index: own[index]["made"]["score"], default=None),
        "biggest_miss": max(misses, key=lambda index: own[index]["loss"], default=None),
        "mean_loss": _mean_loss(turns, seat) or 0,
    }
