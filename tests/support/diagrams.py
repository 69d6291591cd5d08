"""Positions drawn as text.

A piece is its colour's initial and a sign: o circle, # square, ^ diamond, * star, + clover, x starburst. A dot is an
empty cell, and brackets mark the pieces being played. The top left cell is (0, 0).
"""

from qwirkle.rules.grid import cell_at
from qwirkle.rules.lines import set_up
from qwirkle.rules.pieces import piece_of
from qwirkle.rules.state import Game, Ruleset


def pieces(text):
    return tuple(piece_of("ROYGBP".index(word[0]), "o#^*+x".index(word[1])) for word in text.split())


def diagram(text):
    """The board and the play."""
    old, new = [], []
    for y, row in enumerate(text.strip().splitlines()):
        for x, word in enumerate(row.split()):
            if word != ".":
                (new if word.startswith("[") else old).append((cell_at(x, y), *pieces(word.strip("[]"))))
    return set_up(old), tuple(new)


def position(text, *hands, bag="", variant="classic", scores=None, **fields):
    """A game with the first seat on turn, and the play that is drawn."""
    board, play = diagram(text)
    hands = tuple(map(pieces, hands))
    return Game(Ruleset(variant), board, pieces(bag), hands, scores or (0,) * len(hands), 0)._replace(**fields), play
