"""With two players and an empty bag, the unseen tiles are the other hand, and the game can be searched to its end."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import inf

from qwirkle.bots.heuristic import Option
from qwirkle.rules.board import Board
from qwirkle.rules.game import GOING_OUT_BONUS
from qwirkle.rules.pieces import Hand, mask_of, without
from qwirkle.rules.plays import ScoredPlay, legal_plays
from qwirkle.rules.sight import Sight

WIDTHS = (1, 2, 3, 4, 6, 9, 14, 24, 48, 10_000)
FIRST_PLAYS_PER_WIDTH = 5
PLAYS_PER_POSITION = 20  # Listing this many costs about as much as visiting a position.

_Line = tuple[float, tuple[ScoredPlay, ...]]


class _OutOfWork(Exception):
    pass


def is_known(sight: Sight) -> bool:
    return sight.variant.known_ending and not sight.bag_size and len(sight.hands) == 2


def search(sight: Sight, options: Sequence[Option], work: int) -> list[Option]:
    """The first option and the best one, each worth the margin that it leads to.

    Every pass looks to the end of the game, at more plays in each position than the last, until one has seen them all
    or `work` positions have been visited.
    """
    tree, theirs = _Tree(work), sight.hands[sight.rivals[0]] or sight.unseen()
    found = [options[0], max(options, key=lambda option: option.worth)]
    with suppress(_OutOfWork):
        for width in WIDTHS:
            tree.width, tree.pruned = width, len(options) > width * FIRST_PLAYS_PER_WIDTH
            first = best = tree.weigh(sight.board, options[0], theirs, -inf)
            rivals = {option.move: option for option in [found[1], *options[: width * FIRST_PLAYS_PER_WIDTH]]}
            del rivals[first.move]
            for option in rivals.values():
                if (weighed := tree.weigh(sight.board, option, theirs, best.worth)).worth > best.worth:
                    best = weighed
            found = [first, best]
            if not tree.pruned:
                break
    return found


def solve(board: Board, move: Option, theirs: Hand) -> Option:
    """This play, worth exactly the margin that it leads to. With no bound on the work, it is only for small hands."""
    tree = _Tree(inf)
    tree.width = WIDTHS[-1]
    return tree.weigh(board, move, theirs, -inf)


class _Tree:
    def __init__(self, work: float) -> None:
        self.work = work
        self.width = 1
        self.pruned = False

    def weigh(self, board: Board, option: Option, theirs: Hand, to_beat: float) -> Option:
        if not option.kept:
            return option._replace(worth=option.score + GOING_OUT_BONUS)
        reply, finish = self._margin(option.board_after(board), theirs, option.kept, -inf, option.score - to_beat)
        return option._replace(worth=option.score - reply, finish=finish)

    def _margin(self, board: Board, mine: Hand, theirs: Hand, low: float, high: float, passed: bool = False) -> _Line:
        """Alpha-beta: by how much the player on turn outscores the other from here, and by which plays."""
        plays = legal_plays(board, mine)
        self.work -= 1 + len(plays) / PLAYS_PER_POSITION
        if self.work < 0:
            raise _OutOfWork
        if not plays:
            if passed:
                return 0, ()
            reply, finish = self._margin(board, theirs, mine, -high, -low, True)
            return -reply, ((0, ()), *finish)
        if len(mine) == 1:
            return max(plays)[0] + GOING_OUT_BONUS, (max(plays),)
        self.pruned |= len(plays) > self.width
        best = -inf
        line: tuple[ScoredPlay, ...] = ()
        for score, placed in _most_promising(plays, len(mine))[: self.width]:
            if kept := without(mine, [piece for _, piece in placed]):
                reply, finish = self._margin(board.place(placed), theirs, kept, score - high, score - max(low, best))
            else:
                reply, finish = -GOING_OUT_BONUS, ()
            if score - reply > best:
                best, line = score - reply, ((score, placed), *finish)
            if best >= high:
                break
        return best, line


def _most_promising(plays: list[ScoredPlay], held: int) -> list[ScoredPlay]:
    """High scores and many tiles first, and the same tiles in another place later."""
    seen: Counter[int] = Counter()
    ranked = []
    for score, placed in sorted(plays, reverse=True):
        laid = mask_of([piece for _, piece in placed])
        promise = score + len(placed) + 2 * GOING_OUT_BONUS * (len(placed) == held) - 1.5 * seen[laid]
        ranked.append((-promise, score, placed))
        seen[laid] += 1
    return [(score, placed) for _, score, placed in sorted(ranked)]
