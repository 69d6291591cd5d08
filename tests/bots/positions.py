"""Positions and whole games for the tests of the computer players and of the review."""

from functools import cache
from itertools import chain
from random import Random

from qwirkle.bots.arena import play_game
from qwirkle.bots.levels import choose
from qwirkle.rules.game import VARIANTS
from qwirkle.rules.grid import cell_at
from qwirkle.rules.lines import set_up
from qwirkle.rules.pieces import piece_of, without
from qwirkle.rules.state import Game, Ruleset


def pieces(text):
    """`r1` is the red circle, and `p6` the purple starburst."""
    return tuple(piece_of("roygbp".index(colour), int(shape) - 1) for colour, shape in text.split())


def position(rows, *hands, bag=None, variant="classic", **house_rules):
    """Seat 0 is on turn. Rows are parted by `/`, `..` is an empty cell, and the bag holds the rest unless given."""
    rules, held = Ruleset(variant, **house_rules), tuple(map(pieces, hands))
    cells = [(cell_at(x, y), name) for y, row in enumerate(rows.split("/")) for x, name in enumerate(row.split())]
    board = set_up([(cell, *pieces(name)) for cell, name in cells if name != ".."])
    kind = VARIANTS[variant]
    rest = without(kind.full_bag(rules), kind.bagged(chain(board.pieces.values(), *held)))
    return Game(rules, board, rest if bag is None else pieces(bag), held, (0,) * len(held), 0)


@cache
def played(levels, seed=0, **rules):
    """The log of a game between these levels."""
    dice, seated = Random(seed), levels.split()
    return play_game(Ruleset(**rules), len(seated), dice, lambda sight: choose(seated[sight.seat], sight, dice))
