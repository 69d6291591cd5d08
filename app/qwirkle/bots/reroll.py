"""Which cubes to re-roll: the best play is found for every way that the hand could fall, and averaged."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

import numpy as np

from qwirkle.bots.heuristic import LONG_LINE, Heuristic, Prices, sides
from qwirkle.bots.odds import Floats
from qwirkle.rules.board import FITS, Board
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.grid import ACROSS, DOWN, Cell
from qwirkle.rules.lines import FULL_LINE, points
from qwirkle.rules.pieces import (
    COLOUR_MASKS,
    EXTENSIONS,
    QWIRKLES,
    SHAPES,
    Hand,
    Mask,
    colour_of,
    mask_of,
    pieces_in,
    shape_of,
)
from qwirkle.rules.state import Reroll

FACES = len(SHAPES)
NO_PLAY = -100.0
FORCED_ROLL_WORTH = 2.0

_LINES = np.array(sorted(EXTENSIONS))
_NUMBER = {line: number for number, line in enumerate(sorted(EXTENSIONS))}
_SIZES = np.bitwise_count(_LINES)
_POINTS = np.array([points(size) if size > 1 else 0 for size in _SIZES] + [NO_PLAY], np.float32)
_LONG = [(number, line) for line, number in _NUMBER.items() if LONG_LINE <= line.bit_count() < FULL_LINE]

# A place to play: the line there, what fits its first cell and its second, the worth of what it crosses, and how few
# and how many pieces it takes.
Slot = tuple[int, Mask, Mask, float, int, int]


def _numbers(masks: np.ndarray) -> np.ndarray:
    """Each mask's place among the legal lines, or the place after the last."""
    places = np.searchsorted(_LINES, masks).clip(max=len(_LINES) - 1)
    return np.where(_LINES[places] == masks, places, len(_LINES))


_JOINED = _numbers(np.where(_LINES[:, None] & _LINES, -1, _LINES[:, None] | _LINES)).astype(np.int16)


def best_reroll(heuristic: Heuristic) -> Reroll | None:
    cubes = best_cubes(reroll_worths(heuristic))
    return Reroll(cubes) if cubes else None


def best_cubes(worths: dict[Hand, float]) -> Hand:
    return max(worths, key=lambda cubes: round(worths[cubes], 3))


def reroll_worths(heuristic: Heuristic) -> dict[Hand, float]:
    """What the turn is worth on average for each choice of cubes to re-roll, and for none if there is a play."""
    hand = heuristic.hand
    worths = _outcomes(heuristic, tuple(map(colour_of, hand)))
    for axis, cube in enumerate(hand):
        faces = worths.reshape(1 << axis, FACES, -1)
        worths = np.stack([faces[:, shape_of(cube)], faces.mean(axis=1)], axis=1)
    choices = (
        tuple(cube for cube, rolled in zip(hand, rolls, strict=True) if rolled)
        for rolls in product((False, True), repeat=len(hand))
    )
    by_choice = dict(zip(choices, worths.ravel().tolist(), strict=True))
    if not heuristic.sight.board.fits(mask_of(hand)):
        del by_choice[()]
    return by_choice


def _outcomes(heuristic: Heuristic, colours: tuple[int, ...]) -> Floats:
    """The worth of the best play and of the cubes that it keeps, with an axis for each cube's face."""
    sets = _set_worths(heuristic, colours)
    best = np.full((FACES,) * len(colours), FORCED_ROLL_WORTH, np.float32)
    for size in range(1, len(colours) + 1):
        for laid in combinations(range(len(colours)), size):
            used = tuple(colours[cube] for cube in laid)
            if len(set(used)) not in (1, size):
                continue
            kept = _kept_worths(
                heuristic.prices, tuple(colour for cube, colour in enumerate(colours) if cube not in laid)
            )
            if size == len(colours) and not heuristic.sight.bag_size:
                kept = kept + GOING_OUT_BONUS * 2
            worths = sets[_set_numbers(used)]
            by_laid = best.transpose(*laid, *(cube for cube in range(len(colours)) if cube not in laid))
            if used[0] == used[-1]:
                np.maximum(by_laid, np.add.outer(worths, kept), out=by_laid)
            else:
                for face in range(FACES):
                    alike = by_laid[(slice(face, face + 1),) * size]
                    np.maximum(alike, kept + worths[(face,) * size], out=alike)
    return best


def _falls(colours: tuple[int, ...]) -> np.ndarray:
    """The mask of these cubes for every way that they can fall."""
    masks = np.array(0)
    for colour in colours:
        masks = np.bitwise_or.outer(masks, 1 << np.arange(FACES) + colour * FACES)
    return masks


@lru_cache(maxsize=256)
def _set_numbers(colours: tuple[int, ...]) -> np.ndarray:
    masks = _falls(colours)
    return _numbers(np.where(np.bitwise_count(masks) == len(colours), masks, -1))


@lru_cache(maxsize=512)
def _kept_worths(prices: Prices, colours: tuple[int, ...]) -> Floats:
    masks = _falls(colours)
    largest = np.max([np.bitwise_count(masks & qwirkle) for qwirkle in QWIRKLES], axis=0)
    duplicates = len(colours) - np.bitwise_count(masks)
    worths = np.array(prices.sets)[largest] - prices.keeping * len(colours) - prices.duplicate * duplicates
    return np.asarray(worths, np.float32)


def _set_worths(heuristic: Heuristic, colours: tuple[int, ...]) -> Floats:
    """For each set that these cubes could make, the worth of its best place."""
    possible = np.ones(len(_LINES), bool)
    for colour, faces in enumerate(COLOUR_MASKS):
        possible &= np.bitwise_count(_LINES & faces) <= colours.count(colour)
    numbers = np.flatnonzero(possible)
    sets, sizes = _LINES[numbers], _SIZES[numbers]
    line_worths = _POINTS.copy()
    line_worths[[number for number, _ in _LONG]] += [heuristic.line_worth(line, 0) for _, line in _LONG]
    worths = np.full(len(_POINTS), NO_PLAY, np.float32)
    slots = set(_slots(heuristic.sight.board, int(np.bitwise_or.reduce(sets)), line_worths.tolist()))
    line, first, second, crossing, fewest, most = (np.array(column)[:, None] for column in zip(*slots, strict=True))
    fitting = (sets & first > 0) & (sets & second > 0) & (np.bitwise_count(sets & (first | second)) >= fewest)
    offers = line_worths[_JOINED[line, numbers]] + crossing
    worths[numbers] = np.where(fitting & (sizes <= most), offers, NO_PLAY).max(axis=0)
    return worths


def _slots(board: Board, faces: Mask, line_worths: list[float]) -> Iterator[Slot]:
    """Plays that touch the board at one cell, or at two in a row. The rare others are left out."""
    for cell, spot in board.spots.items():
        if not (fits := spot[FITS] & faces):
            continue
        for step in (ACROSS, DOWN):
            behind, ahead, across = sides(spot, step)
            line, back, forward = behind | ahead, _room(board, cell, -step), _room(board, cell, step)
            if across.bit_count() < LONG_LINE - 1:
                yield _NUMBER[line], fits, fits, _crossed(across), 1, 1 + back + forward
            else:
                for piece in pieces_in(fits):
                    worth = line_worths[_NUMBER[across | 1 << piece]]
                    yield _NUMBER[line], 1 << piece, 1 << piece, worth, 1, 1 + back + forward
            neighbour = cell + step * (ahead.bit_count() + 1)
            if not forward and (second := board.spots[neighbour])[FITS] & faces:
                _, beyond, second_across = sides(second, step)
                if not line & beyond and line | beyond in _NUMBER:
                    most = 2 + back + _room(board, neighbour, step)
                    crossed = _crossed(across) + _crossed(second_across)
                    yield _NUMBER[line | beyond], fits, second[FITS], crossed, 2, most


def _crossed(run: Mask) -> int:
    return points(run.bit_count() + 1) if run else 0


def _room(board: Board, cell: Cell, step: int) -> int:
    """How many more pieces could follow this way without meeting any other line."""
    cell += step
    while cell in board.pieces:
        cell += step
    for room in range(FULL_LINE - 1):
        if (spot := board.spots.get(cell + room * step)) and any(sides(spot, step)[1:]):
            return room
    return FULL_LINE - 1
