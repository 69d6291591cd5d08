"""The shape of a finished game's review."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from qwirkle.rooms.schema import documented
from qwirkle.rules.notation import PieceName, WrittenPlacement
from qwirkle.rules.state import Ending, VariantName

Grade = Literal["forced", "best", "good", "slip", "miss"]
RemarkCode = Literal[
    "passed",
    "skipped",
    "only_move",
    "best",
    "best_qwirkle",
    "best_set_up",
    "best_restraint",
    "close",
    "missed_qwirkle",
    "missed_going_out",
    "left_qwirkle_unseen",
    "left_qwirkle_held",
    "left_qwirkle_roll",
    "missed_set_up",
    "missed_points",
    "better_hand",
    "safer_board",
    "better_ending",
    "should_trade",
    "should_reroll",
    "should_play",
    "other_cubes",
    "other_tiles",
]


@documented
class ReviewedMove(TypedDict):
    kind: Literal["play", "trade", "reroll", "pass"]
    placements: list[WrittenPlacement]
    pieces: list[PieceName]
    """Those laid, traded or re-rolled."""
    score: int


@documented
class Remark(TypedDict):
    code: RemarkCode
    count: NotRequired[int]
    piece: NotRequired[PieceName]
    text: str
    """The same in English."""


@documented
class ReviewedTurn(TypedDict):
    number: int
    """Counts from 1. In Cubes, a re-roll and the play after it are two entries with one number."""
    seat: int
    hands: list[list[PieceName]]
    """Before the move, like the bag."""
    bag: int
    scores: list[int]
    """After the move, without the bonus for going out."""
    made: ReviewedMove
    best: ReviewedMove | None
    """Null where the move made was as good as any."""
    loss: float
    """About how many points of the final margin the best move would have added."""
    grade: Grade
    reason: Remark


@documented
class ReviewedPlayer(TypedDict):
    name: str
    score: int
    best_play: int | None
    """An index into the turns, like the biggest miss."""
    biggest_miss: int | None
    mean_loss: float


class Review(TypedDict):
    variant: VariantName
    players: list[ReviewedPlayer]
    turns: list[ReviewedTurn]
    winners: list[int]
    ending: Ending
    went_out: int | None
    resigned: NotRequired[list[int]]
