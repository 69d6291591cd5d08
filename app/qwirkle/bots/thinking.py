"""The two players that think. Their thought is bounded by work, never by a clock, so it is the same every time."""

from typing import NamedTuple

from qwirkle.bots import ending
from qwirkle.bots.foresight import shortlist, weigh
from qwirkle.bots.network import trained
from qwirkle.bots.reroll import best_reroll
from qwirkle.bots.simple import may_reroll
from qwirkle.bots.thumb import Option, Thumb
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move


class Effort(NamedTuple):
    moves: int
    """How many of the best by rule of thumb the network weighs."""
    positions: int
    """How many the search of a known ending may visit."""


STRONG = Effort(moves=2, positions=100)
EXPERT = Effort(moves=32, positions=3000)


def think(sight: Sight, effort: Effort) -> Move:
    thumb = Thumb(sight)
    if may_reroll(sight) and (reroll := best_reroll(thumb)):
        return reroll
    return best_of(weighed_options(thumb, effort)).move


def weighed_options(thumb: Thumb, effort: Effort, *first: Option) -> list[Option]:
    """Plays and trades with their worth, the best among them. One that is given comes first."""
    sight, options = thumb.sight, thumb.options()
    if ending.is_known(sight):
        return ending.search(sight, [*first, *options], effort.positions)
    return weigh(trained(sight.variant.material), thumb, [*first, *shortlist(options, effort.moves)])[0]


def best_of(options: list[Option]) -> Option:
    return max(options, key=lambda option: option.worth)
