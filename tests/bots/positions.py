"""Positions and whole games for the tests of the computer players and of the review."""

from functools import cache
from itertools import chain
from random import Random

from qwirkle.bots.arena import play_game
from qwirkle.bots.levels import choose
from qwirkle.rules.game import VARIANTS
from qwirkle.rules.pieces import without
from qwirkle.rules.state import Game, Ruleset
from tests.support.diagrams import diagram, pieces


def position(rows, *hands, variant="classic", **house_rules):
    """A diagram on one line, its rows parted by `/`. Seat 0 is on turn, and the bag holds all the other pieces."""
    rules, held = Ruleset(variant, **house_rules), tuple(map(pieces, hands))
    board, _ = diagram(rows.replace("/", "\n"))
    kind = VARIANTS[variant]
    rest = without(kind.full_bag(rules), kind.bagged(chain(board.pieces.values(), *held)))
    return Game(rules, board, rest, held, (0,) * len(held), 0)


@cache
def played(levels, seed=0, **rules):
    """The log of a game between these levels."""
    dice, seated = Random(seed), levels.split()
    return play_game(Ruleset(**rules), len(seated), dice, lambda sight: choose(seated[sight.seat], sight, dice))
