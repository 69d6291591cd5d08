"""Rules of thumb, in points: what kept pieces and open lines are worth."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from qwirkle.bots.odds import Odds
from qwirkle.rules import lines
from qwirkle.rules.board import ABOVE, BELOW, FITS, LEFT, NO_SPOT, RIGHT, Board, Spot
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.grid import ACROSS, DOWN, Cell
from qwirkle.rules.lines import FULL_LINE
from qwirkle.rules.pieces import EXTENSIONS, QWIRKLES, Hand, Mask, mask_of, pieces_in, without
from qwirkle.rules.plays import Placements, ScoredPlay
from qwirkle.rules.sight import Sight
from qwirkle.rules.state import Play, Trade
from qwirkle.rules.variant import Material

LONG_LINE = 4
OLD_RISK = 0.8  # A line that the rivals have just left open is one that they could not finish.


class Prices(NamedTuple):
    """In points. The pairs are for a line of four and a line of five."""

    sets: tuple[float, ...]
    """By the size of the largest set kept."""
    keeping: float
    """What each kept piece costs, in the fresh one that is not drawn for it."""
    duplicate: float
    risk: tuple[float, float]
    """Times the chance that a rival finishes the line."""
    hope: tuple[float, float]
    """Times the chance of finishing it oneself."""
    holding: tuple[float, float]
    """For each of its missing pieces that is kept."""


PRICES: dict[Material, Prices] = {
    "tiles": Prices((0, 0, 0.7, 1.3, 2, 4, 7), 0.8, 0.7, risk=(12, 7), hope=(1.6, 6.1), holding=(1.4, 0)),
    "cubes": Prices((0, 0, 0.4, 1.1, 2.4, 4.5, 7), 0.2, 0.3, risk=(9, 8), hope=(3, 6), holding=(0.6, 0)),
}


class Option(NamedTuple):
    worth: float
    """The score, and what the position after it promises."""
    score: int
    move: Play | Trade
    kept: Hand
    finish: tuple[ScoredPlay, ...] = ()
    """In a searched ending, the turns that follow; a pass has no placements."""

    def board_after(self, board: Board) -> Board:
        return board.place(self.move.placements) if isinstance(self.move, Play) else board


def sides(spot: Spot, step: int) -> tuple[Mask, Mask, Mask]:
    """The runs behind and ahead of a cell when heading this way, and the line across it."""
    _, left, right, above, below = spot
    behind, ahead, across = (left, right, above | below) if abs(step) == ACROSS else (above, below, left | right)
    return (behind, ahead, across) if step > 0 else (ahead, behind, across)


class Heuristic:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.odds = odds = Odds(sight)
        self.prices = PRICES[sight.variant.material]
        self.hand = tuple(sorted(sight.hand))
        self.theirs: list[float] = odds.theirs.tolist()
        self.drawn: list[float] = (odds.supply / odds.pool * 2 + odds.rolls * 0.1).clip(max=1).tolist()
        self.ends: Counter[Mask] = Counter()
        """The long lines that are open, with the number of their open ends."""
        self.guards: defaultdict[Cell, list[tuple[Mask, Mask, Mask]]] = defaultdict(list)
        """Where a piece could shut such an end: the line, what fits the end, and the run across it."""
        self._worths: dict[tuple[Mask, Mask, bool], float] = {}
        for cell, spot in sight.board.spots.items():
            if spot[FITS]:
                if (spot[LEFT] | spot[RIGHT]).bit_count() >= LONG_LINE:
                    self._note_end(cell, spot, DOWN)
                if (spot[ABOVE] | spot[BELOW]).bit_count() >= LONG_LINE:
                    self._note_end(cell, spot, ACROSS)

    def options(self, most: int = 0) -> list[Option]:
        """The plays, with one order for each set of pieces and cells, and any trades worth a thought; best first.

        With `most`, only that many of the highest scores are looked at.
        """
        found = [*self._plays(most), *self._trades()]
        return sorted(found, key=lambda option: -option.worth)

    def option(self, move: Play | Trade) -> Option:
        """Any legal move, written as `options` would write it, but not priced."""
        if isinstance(move, Trade):
            return Option(0, 0, Trade(tuple(sorted(move.pieces))), without(self.hand, move.pieces))
        placed = tuple(sorted(move.placements))
        kept = without(self.hand, [piece for _, piece in placed])
        return Option(0, lines.score(lines.judge(self.sight.board, placed)), Play(placed), kept)

    def line_worth(self, line: Mask, held: Mask, old: bool = False) -> float:
        """What it is worth to leave this line open while holding these pieces."""
        if not LONG_LINE <= (length := line.bit_count()) < FULL_LINE:
            return 0
        held &= EXTENSIONS[line]
        if (worth := self._worths.get((line, held, old))) is None:
            risk = hope = 1.0
            for piece in pieces_in(EXTENSIONS[line]):
                risk *= self.theirs[piece]
                hope *= 1 if held >> piece & 1 else self.drawn[piece]
            if old and 0 < risk < 1 and None in self.sight.hands:
                risk *= OLD_RISK
            prices, kind = self.prices, length - LONG_LINE
            gain = prices.hope[kind] * hope + prices.holding[kind] * held.bit_count() * (hope > 0)
            worth = self._worths[line, held, old] = (1 - risk) * gain - risk * prices.risk[kind]
        return worth

    def _note_end(self, cell: Cell, spot: Spot, step: int) -> None:
        behind, ahead, line = sides(spot, step)
        self.ends[line] += 1
        for guard in (cell - step * (behind.bit_count() + 1), cell + step * (ahead.bit_count() + 1)):
            self.guards[guard].append((line, spot[FITS], behind | ahead))

    def keeping(self, kept: Hand) -> float:
        """What these pieces are worth to keep, on the board as it stands."""
        if not kept and not self.sight.bag_size:
            return GOING_OUT_BONUS * 2
        held, prices = mask_of(kept), self.prices
        worth = prices.sets[max([(held & qwirkle).bit_count() for qwirkle in QWIRKLES])]
        worth -= prices.keeping * len(kept) + prices.duplicate * (len(kept) - held.bit_count())
        return worth + sum([self.line_worth(line, held, True) for line in sorted(self.ends)])

    def _plays(self, most: int) -> Iterator[Option]:
        keeps: dict[Mask, tuple[Hand, Mask, float]] = {}
        seen = set()
        for score, placed in sorted(self.sight.plays())[-most:]:
            laid = 0
            for _, piece in placed:
                laid |= 1 << piece
            if (key := (laid, placed[0][0], placed[-1][0], score)) in seen:
                continue
            seen.add(key)
            if laid not in keeps:
                kept = without(self.hand, pieces_in(laid))
                keeps[laid] = kept, mask_of(kept), self.keeping(kept)
            kept, held, worth = keeps[laid]
            yield Option(score + worth + self._change(placed, laid, held), score, Play(placed), kept)

    def _change(self, placed: Placements, laid: Mask, held: Mask) -> float:
        """What a play does to the long lines: those that it makes, lengthens and shuts."""
        spots, first = self.sight.board.spots, placed[0][0]
        step, other = (ACROSS, DOWN) if abs(placed[-1][0] - first) < FULL_LINE else (DOWN, ACROSS)
        change, along = 0.0, 0
        for cell, piece in placed:
            if spot := spots.get(cell):
                row, column = spot[LEFT] | spot[RIGHT], spot[ABOVE] | spot[BELOW]
                along |= row if step == ACROSS else column
                if (across := column if step == ACROSS else row).bit_count() >= LONG_LINE - 1:
                    change += self._lengthened(across, 1 << piece, ((cell, piece),), other, held)
            for line, fits, run in self.guards.get(cell, ()):
                if self.ends[line] == 1 and (run >> piece & 1 or not fits & EXTENSIONS.get(run | 1 << piece, 0)):
                    change -= self.line_worth(line, held, True)
        if (along | laid).bit_count() >= LONG_LINE:
            change += self._lengthened(along, laid, placed, step, held)
        return change

    def _lengthened(self, old: Mask, laid: Mask, placed: Placements, step: int, held: Mask) -> float:
        board, line = self.sight.board, old | laid
        before = self.line_worth(old, held, True) if old in self.ends else 0
        if _is_open(board, line, placed[0][0], -step) or _is_open(board, line, placed[-1][0], step):
            return self.line_worth(line, held) - before
        return -before

    def _trades(self) -> Iterator[Option]:
        sight = self.sight
        if sight.variant.exchange_kind != "trade" or not sight.board.pieces or not sight.bag_size:
            return
        # Someone has to play, or careful players would trade until the game stalls.
        if sight.turns_without_play >= len(sight.hands) and sight.board.fits(mask_of(self.hand)):
            return
        held = mask_of(self.hand)
        needed = held & reduce(or_, [EXTENSIONS[line] for line in self.ends], 0)
        best_set = max([held & qwirkle for qwirkle in QWIRKLES], key=int.bit_count)
        for keep in sorted({needed, best_set, best_set | needed, held}):
            kept = without(self.hand, given := without(self.hand, pieces_in(keep))[: sight.bag_size])
            if given:
                yield Option(self.keeping(kept), 0, Trade(given), kept)


def _is_open(board: Board, line: Mask, cell: Cell, step: int) -> bool:
    """Whether the line could go on beyond this cell."""
    cell += step
    while cell in board.pieces:
        cell += step
    _, ahead, across = sides(board.spots.get(cell, NO_SPOT), step)
    return not line & ahead and bool(EXTENSIONS.get(line | ahead, 0) & EXTENSIONS.get(across, 0))
