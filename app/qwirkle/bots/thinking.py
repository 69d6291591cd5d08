"""The players that think."""

from qwirkle.bots import ending
from qwirkle.bots.efforts import Effort
from qwirkle.bots.foresight import shortlist, weigh_all
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.network import trained
from qwirkle.bots.playouts import race
from qwirkle.bots.reroll import best_reroll
from qwirkle.bots.simple import may_reroll
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move


def think(sight: Sight, effort: Effort) -> Move:
    heuristic = Heuristic(sight)
    if may_reroll(sight) and (reroll := best_reroll(heuristic)):
        return reroll
    return best_option(heuristic, effort).move


def best_option(heuristic: Heuristic, effort: Effort) -> Option:
    """The best play or trade."""
    sight, options = heuristic.sight, heuristic.options()
    if ending.is_known(sight):
        return ending.search(sight, options, effort.positions)[1]
    (weighed,) = weigh_all(trained(sight.variant.material), [(heuristic, shortlist(options, effort.moves))])
    return race(sight, weighed, effort.imagined_turns)
