"""The one way in to the computer players."""

from collections.abc import Collection
from random import Random

from qwirkle.bots import Level, efforts
from qwirkle.bots.simple import easy, greedy
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move


def choose(level: Level, sight: Sight, chance: Random, people: Collection[int] = ()) -> Move:
    """A legal move for the seat on turn. The same sight and the same dice give the same move.

    `people` are the seats that `even` keeps up with.
    """
    if level == "easy":
        return easy(sight, chance)
    if level == "greedy":
        return greedy(sight, chance)
    # Imported late, so that a process that only falls back on the two above never loads NumPy.
    from qwirkle.bots.even import even
    from qwirkle.bots.thinking import think

    if level == "even":
        return even(sight, people)
    return think(sight, efforts.STRONG if level == "strong" else efforts.EXPERT)
