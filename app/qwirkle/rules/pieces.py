"""A piece is a number from 0 to 35, so that any set of pieces is a 36-bit mask."""

from collections.abc import Iterable
from itertools import combinations

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
SHAPES = ("circle", "square", "diamond", "star", "clover", "starburst")
HAND_SIZE = 6

Piece = int
Mask = int
Hand = tuple[Piece, ...]

PIECES = range(len(COLOURS) * len(SHAPES))
NAMES = tuple(f"{colour} {shape}" for colour in COLOURS for shape in SHAPES)
BY_NAME = {name: piece for piece, name in enumerate(NAMES)}
EVERY_PIECE: Mask = (1 << len(PIECES)) - 1


def colour_of(piece: Piece) -> int:
    return piece // len(SHAPES)


def shape_of(piece: Piece) -> int:
    return piece % len(SHAPES)


def piece_of(colour: int, shape: int) -> Piece:
    return colour * len(SHAPES) + shape


def mask_of(pieces: Iterable[Piece]) -> Mask:
    mask = 0
    for piece in pieces:
        mask |= 1 << piece
    return mask


def pieces_in(mask: Mask) -> list[Piece]:
    pieces = []
    while mask:
        pieces.append(piece := mask.bit_length() - 1)
        mask ^= 1 << piece
    return pieces


def without(pieces: tuple[Piece, ...], taken: Iterable[Piece]) -> tuple[Piece, ...]:
    rest = list(pieces)
    for piece in taken:
        rest.remove(piece)
    return tuple(rest)


COLOUR_MASKS = tuple(mask_of(p for p in PIECES if colour_of(p) == colour) for colour in range(len(COLOURS)))
SHAPE_MASKS = tuple(mask_of(p for p in PIECES if shape_of(p) == shape) for shape in range(len(SHAPES)))
QWIRKLES = COLOUR_MASKS + SHAPE_MASKS


def _extensions() -> dict[Mask, Mask]:
    extensions = {0: EVERY_PIECE}
    for qwirkle in QWIRKLES:
        for size in range(1, qwirkle.bit_count() + 1):
            for line in map(mask_of, combinations(pieces_in(qwirkle), size)):
                extensions[line] = extensions.get(line, 0) | (qwirkle ^ line)
    return extensions


# Every set of pieces that is a legal line, with the pieces that could join it.
EXTENSIONS = _extensions()


def largest_sets(hand: Hand) -> list[Mask]:
    """The largest sets of one colour or one shape in a hand, duplicates not counted."""
    held = mask_of(hand)
    sets = {held & qwirkle for qwirkle in QWIRKLES}
    size = max(map(int.bit_count, sets))
    return sorted(found for found in sets if found.bit_count() == size)


def largest_set_size(hand: Hand) -> int:
    return largest_sets(hand)[0].bit_count()
