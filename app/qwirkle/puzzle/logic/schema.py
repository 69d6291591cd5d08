"""A puzzle as it is kept, and as it is sent."""

from typing import Literal

from typing_extensions import TypedDict

from qwirkle.core.logic.schema import documented
from qwirkle.rules.notation import PieceName, WrittenPlacement
from qwirkle.rules.state import VariantName

Goal = Literal["top_score", "best_ending"]


@documented
class PuzzlePosition(TypedDict):
    variant: VariantName
    goal: Goal
    board: list[WrittenPlacement]
    hand: list[PieceName]
    rival_hand: list[PieceName] | None
    """In an ending: the one opponent's tiles. The bag is empty."""


@documented
class PuzzleAnswer(TypedDict):
    placements: list[WrittenPlacement]
    score: int
    then: list[list[WrittenPlacement]]
    """In an ending: the best turns that follow, the opponent's first. A pass is empty."""
    gain: int | None
    """In an ending: how many points better it ends than any play with the top score."""


class Puzzle(TypedDict):
    position: PuzzlePosition
    answers: list[PuzzleAnswer]
    """Every play that solves it."""


class PuzzleTry(TypedDict):
    placements: list[WrittenPlacement]
    score: int
    solved: bool


class PuzzleSolver(TypedDict):
    name: str
    tries: int


@documented
class PuzzleProgress(TypedDict):
    tries: list[PuzzleTry]
    """The caller's, if they count."""
    tries_left: int
    answer: PuzzleAnswer | None
    """Null while a try is left."""
    solvers: list[PuzzleSolver]
    """Those who share a circle with the caller, and have solved it."""


@documented
class DailyPuzzle(PuzzlePosition, PuzzleProgress):
    date: str


@documented
class PuzzleVerdict(PuzzleProgress):
    score: int
    solved: bool
