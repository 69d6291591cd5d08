"""The most promising moves, weighed again by the network."""

from collections import Counter
from collections.abc import Sequence

from qwirkle.bots.features import Choice, describe
from qwirkle.bots.heuristic import Option
from qwirkle.bots.network import Network
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.pieces import Hand
from qwirkle.rules.sight import Sight

HOPELESS = 9  # Points behind the best by rule of thumb.


def shortlist(options: Sequence[Option], width: int) -> list[Option]:
    """The best by rule of thumb, with room made for those that keep other pieces."""
    seen: Counter[Hand] = Counter()
    ranked: list[tuple[float, int, Option]] = []
    for option in options:
        if option.worth < options[0].worth - HOPELESS:
            break
        ranked.append((seen[option.kept] * 0.3 - option.worth, len(ranked), option))
        seen[option.kept] += 1
    return [option for *_, option in sorted(ranked)[:width]]


def goes_out(sight: Sight, option: Option) -> bool:
    return not option.kept and not sight.bag_size


def weigh_all(network: Network, choices: Sequence[Choice]) -> list[list[Option]]:
    """The same options in the same order, each worth its score and the margin expected after it."""
    futures = iter(network.layers(describe(choices)).points.tolist() if choices else ())
    return [
        [_with_future(heuristic.sight, option, next(futures)) for option in options] for heuristic, options in choices
    ]


def _with_future(sight: Sight, option: Option, future: float) -> Option:
    return option._replace(worth=option.score + (GOING_OUT_BONUS if goes_out(sight, option) else future))
