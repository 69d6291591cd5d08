"""The one way in to the computer players."""

from random import Random

from qwirkle.bots import Level
from qwirkle.bots.simple import easy, greedy
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Move


def choose(level: Level, sight: Sight, chance: Random) -> Move:
    """A legal move for the seat on turn. The same sight and the same dice give the same move."""
    return easy(sight, chance) if level == "easy" else greedy(sight, chance)
