"""Who is likely to have which piece, as far as one seat can work it out."""

from collections.abc import Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from qwirkle.rules.pieces import COLOURS, PIECES, SHAPES, Hand
from qwirkle.rules.sight import Sight

Floats = NDArray[np.float32]

MISSED_FACE = 1 - 1 / len(SHAPES)
_SAME_COLOUR = np.kron(np.eye(len(COLOURS)), np.ones((len(SHAPES), len(SHAPES)))).astype(np.float32)


def tally(hands: Sequence[Sequence[int]]) -> Floats:
    """How many of each piece each hand has."""
    slots = [index * len(PIECES) + piece for index, hand in enumerate(hands) for piece in hand]
    counts = np.bincount(np.array(slots, np.intp), minlength=len(hands) * len(PIECES))
    return counts.reshape(len(hands), -1).astype(np.float32)


def sources(counts: Floats, rolls: bool) -> Floats:
    """How many of these pieces are, or could be rolled into, each piece."""
    return counts @ _SAME_COLOUR if rolls else counts


def with_rolls(counts: Floats, rolls: bool) -> Floats:
    """The chance that whoever holds these pieces can lay each piece on their next turn."""
    return np.where(counts > 0, np.float32(1), 1 - np.float32(MISSED_FACE) ** sources(counts, rolls))


class Odds:
    """Each array has one entry for each piece."""

    def __init__(self, sight: Sight) -> None:
        self.rolls = rolls = sight.variant.exchange_kind == "reroll"
        unseen = sight.unseen()
        counts, self.shown = tally([unseen, [piece for seat in sight.rivals for piece in sight.hands[seat] or ()]])
        self.pool = max(len(unseen), 1)
        self.supply: Floats = sources(counts, rolls) / np.float32(len(SHAPES)) if rolls else counts
        """The copies that are out of sight."""
        self.theirs: Floats = with_rolls(self.shown, rolls)
        """The chance that a rival can lay it before this seat's next turn."""
        if secret := sum([sight.hand_sizes[seat] for seat in sight.rivals if sight.hands[seat] is None]):
            lacking = [comb(max(self.pool - copies, 0), secret) / comb(self.pool, secret) for copies in range(4)]
            self.theirs = 1 - np.array(lacking, np.float32)[counts.astype(np.intp)]


def draws_after(sight: Sight, kept: Hand) -> int:
    return min(len(sight.hand) - len(kept), sight.bag_size)
