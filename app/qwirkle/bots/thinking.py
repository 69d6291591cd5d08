"""The players that think."""

from qwirkle.bots import ending
from qwirkle.bots.efforts import Effort
from qwirkle.bots.foresight import shortlist, weigh_all
from qwirkle.bots.network import trained
from qwirkle.bots.playouts import race
from qwirkle.bots.reroll import best_reroll
from qwirkle.bots.simple import may_reroll
from qwirkle.bots.thumb import Option, Thumb
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move


def think(sight: Sight, effort: Effort) -> Move:
    thumb = Thumb(sight)
    if may_reroll(sight) and (reroll := best_reroll(thumb)):
        return reroll
    return best_option(thumb, effort).move


def best_option(thumb: Thumb, effort: Effort) -> Option:
    """The best play or trade."""
    sight, options = thumb.sight, thumb.options()
    if ending.is_known(sight):
        return ending.search(sight, options, effort.positions)[1]
    (weighed,) = weigh_all(trained(sight.variant.material), [(thumb, shortlist(options, effort.moves))])
    return race(sight, weighed, effort.imagined_turns)
