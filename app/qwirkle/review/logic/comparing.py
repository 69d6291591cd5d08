"""How much better one move is than another, measured apart from the thinking that chose it.

The best of many estimates is too high, so the two moves are played out again on deals that the choice never saw.
"""

from statistics import fmean, stdev
from typing import NamedTuple

from qwirkle.bots import ending
from qwirkle.bots.efforts import Effort
from qwirkle.bots.foresight import goes_out
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.playouts import Round, play_out
from qwirkle.bots.thinking import best_option
from qwirkle.rules.sight import Sight

NOTICEABLE = 1.0  # Points. A smaller difference is within the error of measuring it.
FIRST_DEAL = 1000
DEALS_A_LAP = 16
CLOSE_ENOUGH = 0.11  # The standard error, as a share of the difference.
LASTING = 0.9  # The share of a difference after one round that is still there at the end of the game.
AMONG_MANY = 0.9  # The share of such a loss that playing out finds with more than two players.


class Side(NamedTuple):
    option: Option
    rounds: tuple[Round, ...] = ()

    @property
    def given(self) -> float:
        return round(fmean([one.given for one in self.rounds] or [0]), 1)

    @property
    def next_score(self) -> float:
        return round(fmean([one.next_score for one in self.rounds] or [0]), 1)


class Comparison(NamedTuple):
    made: Side
    best: Side
    loss: float


def weight(sight: Sight) -> float:
    return AMONG_MANY if len(sight.rivals) > 1 else 1


def compare(heuristic: Heuristic, made: Option, effort: Effort) -> Comparison:
    sight = heuristic.sight
    if ending.is_known(sight):
        made, best = ending.search(sight, [made, *heuristic.options()], effort.positions)
        if best.move != made.move:  # Two moves alone are searched much more widely than all.
            made, best = ending.search(sight, [made, best], effort.positions)
        return Comparison(Side(made), Side(best), best.worth - made.worth)
    best = best_option(heuristic, effort)
    if best.move == made.move or (goes_out(sight, made) and goes_out(sight, best)):
        return Comparison(Side(made), Side(best), best.score - made.score)
    own: list[Round] = []
    other: list[Round] = []
    most = effort.imagined_turns // len(sight.hands)
    while True:
        deals = range(FIRST_DEAL, FIRST_DEAL + most)[len(own) : len(own) + DEALS_A_LAP]
        own += play_out(sight, made, deals)
        other += play_out(sight, best, deals)
        gaps = [theirs.worth - ours.worth for ours, theirs in zip(own, other, strict=True)]
        if len(gaps) == most or _is_settled(gaps):
            loss = LASTING * weight(sight) * fmean(gaps)
            return Comparison(Side(made, tuple(own)), Side(best, tuple(other)), loss)


def _is_settled(gaps: list[float]) -> bool:
    """One lap is never enough, since it may have missed a rival's rare Qwirkle."""
    gap, error = fmean(gaps), stdev(gaps) / len(gaps) ** 0.5
    return len(gaps) > DEALS_A_LAP and (gap + error < NOTICEABLE or error < CLOSE_ENOUGH * gap)
