"""The player that keeps a game close: it does its best, unless that would put it too far ahead."""

from math import ceil, sqrt

from qwirkle.bots.efforts import KEEN
from qwirkle.bots.foresight import goes_out
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.thinking import think
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move, Play

# Points a turn.
BEGINNER, PRACTISED = 3.5, 6.0
FIRST_GUESS = 5

# Against a beginner it stays this far behind, since it is likely to go out first.
MODESTY = 6.5
# Luck undoes a lead by the root of the pieces to come, and the last turn is as good as some more of them.
LEAD_PER_ROOT = 4.0
LAST_TURN = 14

# What weighs against a modest play, beside the square of the points by which it misses the mark.
CARE = 2  # For each point of harm to its hand and the board.
HOLDING_BACK = 12


def even(sight: Sight) -> Move:
    move, heuristic = think(sight, KEEN), Heuristic(sight)
    best_rival = max(sight.scores[seat] for seat in sight.rivals)
    wanted = best_rival + _lead_allowed(sight, best_rival) - sight.scores[sight.seat]

    def points(option: Option) -> int:
        return option.score + GOING_OUT_BONUS * goes_out(sight, option)

    if not isinstance(move, Play) or points(heuristic.option(move)) <= wanted:
        return move
    unfinished = _unfinished_plays(sight)

    def fault(option: Option) -> float:
        harm = max(0, option.score - option.worth)
        return (points(option) - wanted) ** 2 + CARE * harm + HOLDING_BACK * (option.move in unfinished)

    return min([option for option in heuristic.options() if isinstance(option.move, Play)], key=fault).move


def _lead_allowed(sight: Sight, rival_score: int) -> float:
    """It needs a larger one against a rival who scores well."""
    a_turn = (rival_score + FIRST_GUESS) / (ceil(sight.moves / len(sight.hands)) + 1)
    skill = min(1, max(0, (a_turn - BEGINNER) / (PRACTISED - BEGINNER)))
    return skill * LEAD_PER_ROOT * sqrt(sight.bag_size + sum(sight.hand_sizes) + LAST_TURN) - MODESTY


def _unfinished_plays(sight: Sight) -> set[Play]:
    """Those that hold back a piece which could have been laid with them."""
    return {Play(placed[:index] + placed[index + 1 :]) for _, placed in sight.plays() for index in range(len(placed))}
