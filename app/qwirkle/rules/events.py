"""What happens in a game. Events hold outcomes, never a seed, so a game replays without dice.

They are stored as they stand here: a field may be added with a default, but none renamed or removed.
"""

from dataclasses import dataclass
from typing import Literal

from qwirkle.rules.grid import Placement
from qwirkle.rules.pieces import Hand, Piece
from qwirkle.rules.state import Ending, Ruleset


@dataclass(frozen=True, slots=True)
class Dealt:
    rules: Ruleset
    hands: tuple[Hand, ...]
    seat: int
    inherited: int | None = None
    """In a practice game that continues another: how many of the events that follow are that game's."""
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    placements: tuple[Placement, ...]
    score: int
    qwirkles: int
    drawn: tuple[Piece, ...]
    type: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Traded:
    seat: int
    given: tuple[Piece, ...]
    drawn: tuple[Piece, ...]
    type: Literal["traded"] = "traded"


@dataclass(frozen=True, slots=True)
class Rerolled:
    """A forced re-roll is repeated until it helps, and only its last faces are kept."""

    seat: int
    given: tuple[Piece, ...]
    rolled: tuple[Piece, ...]
    forced: bool
    type: Literal["rerolled"] = "rerolled"


@dataclass(frozen=True, slots=True)
class Redrawn:
    seat: int
    hand: Hand
    type: Literal["redrawn"] = "redrawn"


@dataclass(frozen=True, slots=True)
class Passed:
    """By the rules, because the seat can do nothing; or skipped by the room."""

    seat: int
    skipped: bool = False
    type: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class Resigned:
    """In turn or out of it."""

    seat: int
    type: Literal["resigned"] = "resigned"


@dataclass(frozen=True, slots=True)
class Ended:
    ending: Ending
    went_out: int | None = None
    type: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class TakenBack:
    """Undoes the last `count` events that still stand, the first of which is this seat's play."""

    seat: int
    count: int
    type: Literal["taken_back"] = "taken_back"


TurnEvent = Played | Traded | Rerolled | Redrawn | Passed | Ended
AppliedEvent = TurnEvent | Resigned
GameEvent = Dealt | AppliedEvent | TakenBack
