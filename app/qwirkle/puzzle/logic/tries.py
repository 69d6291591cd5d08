"""Judging a try, counting it, and what a player may know after it."""

from collections.abc import Sequence

from qwirkle.puzzle.logic.schema import Puzzle, PuzzleProgress, PuzzleSolver, PuzzleTry
from qwirkle.rules.board import Board
from qwirkle.rules.game import judge_play
from qwirkle.rules.lines import score, set_up
from qwirkle.rules.notation import WrittenPlacement, read_pieces, read_placements, write_placements
from qwirkle.rules.pieces import Hand

TRIES = 3


def laid_out(puzzle: Puzzle) -> tuple[Board, Hand]:
    return set_up(read_placements(puzzle["position"]["board"])), read_pieces(puzzle["position"]["hand"])


def judged(puzzle: Puzzle, placements: Sequence[WrittenPlacement]) -> PuzzleTry:
    """Raises the rules' refusal for an illegal play."""
    placed = read_placements(placements)
    lines = judge_play(*laid_out(puzzle), placed)
    written = write_placements(sorted(placed))
    solved = any(answer["placements"] == written for answer in puzzle["answers"])
    return PuzzleTry(placements=written, score=score(lines), solved=solved)


def is_solved(tries: Sequence[PuzzleTry]) -> bool:
    return any(each["solved"] for each in tries)


def tries_left(tries: Sequence[PuzzleTry]) -> int:
    return 0 if is_solved(tries) else TRIES - len(tries)


def counting(tries: list[PuzzleTry], another: PuzzleTry) -> list[PuzzleTry]:
    """The same play again is not a try, so a request whose answer was lost can be repeated."""
    return [*tries, another] if tries_left(tries) and another not in tries else tries


def progress(puzzle: Puzzle, tries: list[PuzzleTry], solvers: list[PuzzleSolver]) -> PuzzleProgress:
    """Whoever found an answer is shown their own."""
    left, tried = tries_left(tries), [each["placements"] for each in tries]
    answer = max(puzzle["answers"], key=lambda answer: answer["placements"] in tried)
    return PuzzleProgress(tries=tries, tries_left=left, answer=None if left else answer, solvers=solvers)


def better(one: list[PuzzleTry], other: list[PuzzleTry]) -> list[PuzzleTry]:
    """For two persons who become one: the quicker solve, or else the most tries, so that none is won back."""
    return max(one, other, key=lambda tries: (1, -len(tries)) if is_solved(tries) else (0, len(tries)))
