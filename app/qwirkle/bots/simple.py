"""The two players that need no thought, and so no NumPy: the server itself calls them when time is short."""

from collections.abc import Sequence
from random import Random

from qwirkle.rules.pieces import without
from qwirkle.rules.plays import Placements
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move, Play, Reroll, Trade

EASY_TARGETS = (2, 2, 3, 3, 4)


def may_reroll(sight: Sight) -> bool:
    return sight.variant.exchange_kind == "reroll" and bool(sight.board.pieces) and not sight.rerolled


def easy(sight: Sight, chance: Random) -> Move:
    """A piece or two for a few points, as a child would lay them."""
    if not (plays := sight.plays()):
        return _exchange_all(sight)
    target = chance.choice(EASY_TARGETS)
    return _any_best([(-abs(score - target) - len(placed) / 2, placed) for score, placed in plays], chance)


def greedy(sight: Sight, chance: Random) -> Move:
    """The top score. In Cubes it first re-rolls the cubes that this play doesn't need."""
    if not (plays := sight.plays()):
        return _exchange_all(sight)
    play = _any_best(plays, chance)
    if may_reroll(sight) and (spare := without(sight.hand, [piece for _, piece in play.placements])):
        return Reroll(spare)
    return play


def _any_best(plays: Sequence[tuple[float, Placements]], chance: Random) -> Play:
    top = max([merit for merit, _ in plays])
    # Sorted, because the order of the plays depends on the order in which the board was built.
    return Play(chance.choice(sorted([placed for merit, placed in plays if merit == top])))


def _exchange_all(sight: Sight) -> Move:
    return Reroll(sight.hand) if sight.variant.exchange_kind == "reroll" else Trade(sight.hand[: sight.bag_size])
