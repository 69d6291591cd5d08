"""The exact odds of a re-roll, from every play that its cubes could come to make."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, reduce
from itertools import chain, combinations, product
from operator import or_
from typing import NamedTuple

import numpy as np

from qwirkle.bots.heuristic import sides
from qwirkle.rules.board import FITS, NO_SPOT, Board
from qwirkle.rules.grid import ACROSS, DOWN
from qwirkle.rules.lines import FULL_LINE, points
from qwirkle.rules.pieces import (
    COLOUR_MASKS,
    EXTENSIONS,
    SHAPE_MASKS,
    SHAPES,
    Hand,
    Mask,
    colour_of,
    mask_of,
    pieces_in,
    shape_of,
)

FACES = len(SHAPES)


class Place(NamedTuple):
    """Empty cells in one line that a play could fill. Its score is the same whichever pieces fill them."""

    line: Mask
    """The pieces that lie in that line already."""
    crossings: tuple[Mask, ...]
    """The lines that it would cross."""
    size: int

    @property
    def lengths(self) -> list[int]:
        return [self.line.bit_count() + self.size, *[line.bit_count() + 1 for line in self.crossings]]


class Falls:
    """Every way that a hand of cubes could fall. Its figures are by the cubes that are rolled, in sorted order."""

    def __init__(self, board: Board, hand: Hand) -> None:
        self.board, self.hand = board, tuple(sorted(hand))
        cubes = Counter(map(colour_of, hand))
        any_face = sum([COLOUR_MASKS[colour] for colour in cubes])
        # Each full line, the faces of it that these cubes have, and how many of those they can show at once.
        self._reach = [(COLOUR_MASKS[colour], COLOUR_MASKS[colour], count) for colour, count in cubes.items()]
        self._reach += [(line, line & any_face, len(cubes)) for line in SHAPE_MASKS]
        self._places = _places(board, any_face, max(len(cubes), *cubes.values()))

    @cached_property
    def qwirkle_sets(self) -> set[Mask]:
        """The sets of faces that make a Qwirkle."""
        return {faces for place in self._places if FULL_LINE in place.lengths for faces in self._fillings(place)}

    @cached_property
    def chances(self) -> dict[Hand, int]:
        """That the hand can then make a Qwirkle, in percent."""
        return {cubes: round(mean) for cubes, mean in self._means(dict.fromkeys(self.qwirkle_sets, 100)).items()}

    @cached_property
    def scores(self) -> dict[Hand, float]:
        """The top score, on average."""
        ranked = sorted((sum([points(size) for size in place.lengths if size > 1]), place) for place in self._places)
        return self._means({faces: score for score, place in ranked for faces in self._fillings(place)})

    def _fillings(self, place: Place) -> Iterator[Mask]:
        for full_line, faces, most in self._reach:
            if place.line & ~full_line or place.size > most:
                continue
            free, cores = faces & ~place.line, {0}
            for line in place.crossings:
                cores = {core | 1 << piece for core in cores for piece in pieces_in(free & EXTENSIONS[line] & ~core)}
            for core in cores:
                for others in combinations(pieces_in(free & ~core), place.size - len(place.crossings)):
                    yield core | mask_of(others)

    def _means(self, worths: Mapping[Mask, int]) -> dict[Hand, float]:
        """A fall is worth the most of the sets that it shows. One with no play is rolled again, as the rules say."""
        falls = np.array(0)
        for cube in reversed(self.hand):
            falls = np.bitwise_or.outer(1 << np.arange(FACES) + colour_of(cube) * FACES, falls)
        outcomes = np.zeros(falls.shape)
        for faces in sorted(worths, key=worths.__getitem__):
            outcomes[falls & faces == faces] = worths[faces]
        fitting = reduce(or_, [spot[FITS] for spot in self.board.spots.values()])
        if (playable := falls & fitting > 0).any():
            outcomes[~playable] = outcomes[playable].mean()
        for axis, cube in enumerate(self.hand):
            by_face = outcomes.reshape(1 << axis, FACES, -1)
            outcomes = np.stack([by_face[:, shape_of(cube)], by_face.mean(axis=1)], axis=1)
        choices = [tuple(chain(*cubes)) for cubes in product(*[((), (cube,)) for cube in self.hand])]
        means = dict(zip(choices, outcomes.ravel().tolist(), strict=True))
        return means if fitting & mask_of(self.hand) else means | {(): 0}


def _places(board: Board, faces: Mask, most: int) -> list[Place]:
    """For up to so many of these faces. As in `legal_plays`, each is found from its first cell that touches a piece."""
    found = set()
    for first, step in product([cell for cell, spot in board.spots.items() if spot[FITS] & faces], (ACROSS, DOWN)):
        line, room = sides(board.spots[first], step)[0], 0
        while not line and room < most - 1 and first - (room + 1) * step not in board.spots:
            room += 1
        cell = first
        crossings: tuple[Mask, ...] = ()
        for size in range(1, most + 1):
            _, ahead, across = sides(spot := board.spots.get(cell, NO_SPOT), step)
            if spot is not NO_SPOT and (not spot[FITS] & faces or line & ahead or line | ahead not in EXTENSIONS):
                break
            line, crossings = line | ahead, (*crossings, across) if across else crossings
            for longer in range(size, min(size + room, most, FULL_LINE - line.bit_count()) + 1):
                found.add((line, crossings, longer))
            cell += step * (ahead.bit_count() + 1)
    return [Place(*place) for place in found]
