"""The player that keeps up with the people at its table: it does its best when behind, and plays simply when ahead."""

from collections.abc import Collection
from math import ceil, sqrt

from qwirkle.bots.efforts import KEEN
from qwirkle.bots.foresight import goes_out
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.thinking import think
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.lines import FULL_LINE, count_qwirkles, judge, points
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move, Play

# Points a turn: against a person who makes PAR it aims to stay level.
PAR = 4.8
FIRST_GUESS = 5

# Luck undoes a lead by the root of the pieces to come, and the last turn is as good as some more of them.
LEAD_PER_ROOT = 0.85
LAST_TURN = 6
# The most that it trails a beginner by, who is unlikely to go out first.
MODESTY = 8
# Added to the lead, by the numbers of people and of bots, so that everyone has a fair share of the wins.
EDGE = {(1, 1): 0, (1, 2): 2, (1, 3): 2, (2, 1): -4, (2, 2): -2, (3, 1): -6}

# What weighs against a modest play, beside the square of the points by which it misses the mark.
CARE = 2  # For each point of harm to its hand and the board.
HOLDING_BACK = 12


def even(sight: Sight, people: Collection[int]) -> Move:
    """With no person left in the game, it matches whoever is."""
    matched = [seat for seat in sight.rivals if seat in people] or sight.rivals
    to_match = max(sight.scores[seat] for seat in matched)
    wanted = to_match + _lead_allowed(sight, to_match, len(matched)) - sight.scores[sight.seat]
    plays = [option for option in Heuristic(sight).options() if isinstance(option.move, Play)]

    def gain(option: Option) -> int:
        return option.score + GOING_OUT_BONUS * goes_out(sight, option)

    qwirkles = _most_qwirkles(sight, plays)
    if not qwirkles and all(gain(option) < wanted for option in plays):
        return think(sight, KEEN)
    unfinished = _unfinished_plays(sight)

    def fault(option: Option) -> float:
        harm = max(0, option.score - option.worth)
        return (gain(option) - wanted) ** 2 + CARE * harm + HOLDING_BACK * (option.move in unfinished)

    return min(qwirkles or plays, key=fault).move


def _lead_allowed(sight: Sight, their_score: int, people: int) -> float:
    """It needs a larger one against a person who scores well, since it is slower to catch up with them."""
    a_turn = (their_score + FIRST_GUESS) / (ceil(sight.moves / len(sight.hands)) + 1)
    lead = (a_turn - PAR) * LEAD_PER_ROOT * sqrt(sight.bag_size + sum(sight.hand_sizes) + LAST_TURN)
    return max(-MODESTY, lead + EDGE[people, len(sight.rivals) + 1 - people])


def _most_qwirkles(sight: Sight, plays: list[Option]) -> list[Option]:
    """The plays that pass up no Qwirkle, if there is one to be made. Nobody would believe that it hadn't seen it."""
    counted = [
        (count_qwirkles(judge(sight.board, option.move.placements)), option)
        for option in plays
        if option.score >= points(FULL_LINE) and isinstance(option.move, Play)
    ]
    most = max([count for count, _ in counted], default=0)
    return [option for count, option in counted if count == most > 0]


def _unfinished_plays(sight: Sight) -> set[Play]:
    """Those that hold back a piece which could have been laid with them."""
    return {Play(placed[:index] + placed[index + 1 :]) for _, placed in sight.plays() for index in range(len(placed))}
