"""The two players that think. Their thought is bounded by work, never by a clock, so it is the same every time."""

from qwirkle.bots import ending
from qwirkle.bots.foresight import shortlist, weigh
from qwirkle.bots.network import trained
from qwirkle.bots.reroll import best_reroll
from qwirkle.bots.simple import may_reroll
from qwirkle.bots.thumb import Option, Thumb
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move

STRONG_ENDING = 600
EXPERT_ENDING = 4000
EXPERT_WIDTH = 32


def strong(sight: Sight) -> Move:
    thumb = Thumb(sight)
    if may_reroll(sight) and (reroll := best_reroll(thumb)):
        return reroll
    options = thumb.options()
    return best_of(ending.search(sight, options, STRONG_ENDING) if ending.is_known(sight) else options).move


def expert(sight: Sight) -> Move:
    thumb = Thumb(sight)
    if may_reroll(sight) and (reroll := best_reroll(thumb)):
        return reroll
    return best_of(expert_options(thumb)).move


def expert_options(thumb: Thumb, *first: Option) -> list[Option]:
    """Plays and trades with their worth, the best among them. One that is given comes first."""
    sight = thumb.sight
    if ending.is_known(sight):
        return ending.search(sight, [*first, *thumb.options()], EXPERT_ENDING)
    return weigh(trained(sight.rules.variant), thumb, [*first, *shortlist(thumb.options(), EXPERT_WIDTH)])[0]


def best_of(options: list[Option]) -> Option:
    return max(options, key=lambda option: option.worth)
