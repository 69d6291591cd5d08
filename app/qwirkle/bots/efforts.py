"""How hard a player thinks. It is bounded by work, never by a clock, so a position always gets the same move."""

from typing import NamedTuple


class Effort(NamedTuple):
    moves: int
    """How many of the best by rule of thumb the network weighs."""
    positions: int
    """How many the search of a known ending may visit."""
    imagined_turns: int = 0
    """How many may be spent on playing out the network's favourites."""


STRONG = Effort(moves=2, positions=100)
KEEN = Effort(moves=32, positions=3000)
EXPERT = Effort(moves=32, positions=6000, imagined_turns=256)
