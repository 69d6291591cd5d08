"""The rules once more, as plainly as possible, with nothing from the product. A piece is `"red circle"`."""

from collections import Counter
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations, permutations

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
SHAPES = ("circle", "square", "diamond", "star", "clover", "starburst")
FACES = {colour: [f"{colour} {shape}" for shape in SHAPES] for colour in COLOURS}
FULL_LINES = [
    frozenset(line) for line in [*FACES.values(), *([f"{colour} {shape}" for colour in COLOURS] for shape in SHAPES)]
]
PIECES = [piece for faces in FACES.values() for piece in faces]
LEGAL = {frozenset(line) for full in FULL_LINES for size in range(7) for line in combinations(full, size)}
ROW, COLUMN = (1, 0), (0, 1)


def colour(piece):
    return piece.split()[0]


def minus(pieces, taken):
    assert Counter(taken) <= Counter(pieces), "It names pieces that are not held"
    return tuple(sorted((Counter(pieces) - Counter(taken)).elements()))


def largest_set(pieces):
    return max(len(full & set(pieces)) for full in FULL_LINES)


def is_legal(line):
    return len(distinct := frozenset(line)) == len(line) and distinct in LEGAL


def run(pieces, cell, way):
    """The cells of the unbroken run through a cell, which is counted as filled."""
    (x, y), (dx, dy) = cell, way
    while (x - dx, y - dy) in pieces:
        x, y = x - dx, y - dy
    cells = []
    while (x, y) in pieces or (x, y) == cell:
        cells.append((x, y))
        x, y = x + dx, y + dy
    return tuple(cells)


@cache
def joiners(line):
    return frozenset(piece for piece in PIECES if is_legal((*line, piece)))


class Board:
    """A play is a frozenset of `(x, y, piece)`."""

    def __init__(self, placements):
        self.pieces = {(x, y): piece for x, y, piece in placements}
        self.plays, self.beside, self.qwirkle_sets = map(cache, (self._plays, self._beside, self._qwirkle_sets))

    def after(self, play):
        return Board([*((*cell, piece) for cell, piece in self.pieces.items()), *play]) if play else self

    @cached_property
    def edge(self):
        around = {(x + dx, y + dy) for x, y in self.pieces for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        return around - set(self.pieces) or {(0, 0)}

    def _beside(self, cell, way):
        """The pieces that one laid here would be in line with."""
        return tuple(self.pieces[other] for other in run(self.pieces, cell, way) if other != cell)

    @cached_property
    def fitting(self):
        return {cell: joiners(self.beside(cell, ROW)) & joiners(self.beside(cell, COLUMN)) for cell in self.edge}

    def lines(self, play):
        """The cells of each line through a new piece, or None if the play is not legal."""
        new = {(x, y): piece for x, y, piece in play}
        pieces = self.pieces | new
        runs = {run(pieces, cell, way) for cell in new for way in (ROW, COLUMN)}
        if len(pieces) != len(self.pieces) + len(play) or not any(set(new) <= set(cells) for cells in runs):
            return None
        if self.edge.isdisjoint(new) or not all(is_legal([pieces[cell] for cell in cells]) for cells in runs):
            return None
        return [cells for cells in runs if len(cells) > 1] or list(runs)

    def score(self, play):
        return sum(len(line) + 6 * (len(line) == 6) for line in self.lines(play)) if play else 0

    def qwirkles(self, play):
        return sum(len(line) == 6 for line in self.lines(play)) if play else 0

    def _plays(self, hand, rolls=False):
        """Every play with its score, grown a piece at a time at either end. With `rolls`, a cube shows any face."""
        found, cubes = {}, Counter(map(colour, hand))
        faces = {face for name in cubes for face in FACES[name]} if rolls else set(hand)

        def grow(play, way, line, ends, crossings):
            for end, (cell, step) in enumerate(ends):
                met = ()
                while (beyond := (cell[0] + way[0] * step, cell[1] + way[1] * step)) in self.pieces:
                    met, step = (*met, self.pieces[beyond]), step + (1 if step > 0 else -1)
                crossing = self.beside(cell, way[::-1])
                for piece in joiners(tuple(sorted(line + met))) & joiners(crossing) & faces:
                    if rolls and sum(colour(each) == colour(piece) for *_, each in play) == cubes[colour(piece)]:
                        continue
                    if (longer := play | {(*cell, piece)}) not in found:
                        extra = crossings + points(crossing)
                        found[longer] = points(line + met) + extra
                        further = [*ends[:end], (beyond, 1 if step > 0 else -1), *ends[end + 1 :]]
                        grow(longer, way, (*line, *met, piece), further, extra)

        def points(others):
            return len(others) + 1 + 6 * (len(others) == 5) if others else 0

        for (x, y), fitting in self.fitting.items():
            for piece in fitting & faces:
                play = frozenset([(x, y, piece)])
                found[play] = points(self.beside((x, y), ROW)) + points(self.beside((x, y), COLUMN)) or 1
                for dx, dy in ROW, COLUMN:
                    line = (*self.beside((x, y), (dx, dy)), piece)
                    if joiners(line) & faces:
                        (x0, y0), *_, (x1, y1) = 2 * run(self.pieces, (x, y), (dx, dy))
                        ends = [((x0 - dx, y0 - dy), -1), ((x1 + dx, y1 + dy), 1)]
                        grow(play, (dx, dy), line, ends, points(self.beside((x, y), (dy, dx))))
        return found

    def top(self, hand):
        return max(self.plays(hand).values(), default=0)

    def qwirkle_plays(self, hand):
        return [play for play, score in self.plays(hand).items() if score >= 12 and self.qwirkles(play)]

    @cached_property
    def gaps(self):
        """Every placement that is a Qwirkle by itself."""
        cells = [cell for cell in self.edge if 5 in (len(self.beside(cell, ROW)), len(self.beside(cell, COLUMN)))]
        return {(*cell, piece) for cell in cells for piece in self.fitting[cell]}

    def completions(self, window, way, may_have):
        """The ways to make a Qwirkle of these six cells: one for each set of pieces that passes `may_have`."""
        there = [self.pieces[cell] for cell in window if cell in self.pieces]
        empty = [cell for cell in window if cell not in self.pieces]
        if not is_legal(there) or len(run(self.pieces | dict.fromkeys(empty), window[0], way)) != 6:
            return
        for missing in [full - set(there) for full in FULL_LINES if full >= set(there)]:
            allowed = [joiners(self.beside(cell, way[::-1])) & missing for cell in empty]
            if all(allowed) and may_have(missing):
                orders = (order for order in permutations(missing) if all(map(frozenset.__contains__, allowed, order)))
                if order := next(orders, None):
                    yield frozenset((*cell, piece) for cell, piece in zip(empty, order, strict=True))

    def _qwirkle_sets(self, hand):
        """The sets of faces that these cubes could show, and that would make a Qwirkle."""
        cubes = Counter(map(colour, hand))
        faces = {face for name in cubes for face in FACES[name]}
        may_have = cache(lambda pieces: Counter(map(colour, pieces)) <= cubes)
        cells = [cell for cell, fitting in self.fitting.items() if fitting & faces]
        windows = {
            (x - dx * back, y - dy * back, dx, dy) for x, y in cells for dx, dy in (ROW, COLUMN) for back in range(6)
        }
        return {
            frozenset(piece for *_, piece in play)
            for x, y, dx, dy in windows
            for play in self.completions([(x + dx * step, y + dy * step) for step in range(6)], (dx, dy), may_have)
        }

    def chance(self, hand, rolled):
        """Of a Qwirkle, in percent."""
        return self._mean(hand, rolled, dict.fromkeys(self.qwirkle_sets(hand), 100))

    def mean_top(self, hand, rolled):
        plays = sorted(self.plays(hand, True).items(), key=lambda play: play[1])
        return self._mean(hand, rolled, {frozenset(piece for *_, piece in play): score for play, score in plays})

    def _mean(self, hand, rolled, worths):
        """Over every fall. One that has no play is followed by rolls of the whole hand, until there is a play."""
        playable, telling = frozenset().union(*self.fitting.values()), frozenset().union(*worths)

        def falls(kept, cubes):
            ways = Counter({(telling.intersection(kept), not playable.isdisjoint(kept)): 1})
            for cube in cubes:
                earlier, ways = ways, Counter()
                for (faces, can_play), count in earlier.items():
                    for face in FACES[colour(cube)]:
                        ways[faces | (telling & {face}), can_play or face in playable] += count
            played = [(faces, count) for (faces, can_play), count in ways.items() if can_play]
            worth = sum(count * max([w for s, w in worths.items() if s <= faces], default=0) for faces, count in played)
            return worth, sum(count for _, count in played), ways.total()

        worth, played, every = falls(minus(hand, rolled), rolled)
        if rolled and played < every:
            forced, helpful, _ = falls((), hand)
            worth += (every - played) * Fraction(forced, helpful or 1)
        return Fraction(worth, every)
