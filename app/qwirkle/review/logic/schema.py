"""The shape of a finished game's review."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from qwirkle.core.logic.schema import documented
from qwirkle.rooms.logic.schema import PastPlayer, Traits
from qwirkle.rules.notation import PieceName, WrittenPlacement
from qwirkle.rules.state import Ending, VariantName

Grade = Literal["forced", "best", "good", "slip", "miss"]
RemarkCode = Literal[
    "passed",
    "skipped",
    "only_move",
    "inherited",
    "best",
    "best_going_out",
    "best_qwirkle",
    "best_block",
    "best_set_up",
    "best_caution",
    "best_ending",
    "best_set",
    "best_restraint",
    "best_score",
    "best_stuck",
    "best_roll",
    "best_spare",
    "missed_qwirkle",
    "missed_going_out",
    "missed_points",
    "left_qwirkle_unseen",
    "left_qwirkle_held",
    "left_qwirkle_roll",
    "missed_set_up",
    "spent_key",
    "missed_set",
    "missed_follow_up",
    "spent_play",
    "few_drawn",
    "better_ending",
    "out_first",
    "should_trade",
    "should_play",
    "should_reroll",
    "missed_roll",
    "rolled_qwirkle",
    "rolled_play",
    "rolled_set",
    "rolled_useful",
    "held_play",
    "kept_useless",
    "no_plain_cause",
]


@documented
class FinishingTurn(TypedDict):
    seat: int
    placements: list[WrittenPlacement]
    """None for a pass."""
    score: int
    bonus: int
    """For going out."""


@documented
class Outlook(TypedDict):
    """What a move leaves behind."""

    kept: list[PieceName]
    qwirkles: int
    bonus: int
    """For going out. It is not in the move's score."""
    threats: list[WrittenPlacement]
    """Where one piece that an opponent may have, or several that one is known to hold, would then make a Qwirkle."""
    hopes: list[WrittenPlacement]
    """A Qwirkle that the pieces kept would then make."""
    average: float | None
    """Of a re-roll that is set beside another move: the top score after it, over every way that it could fall."""
    reply: float | None
    """What an opponent scores next, on average, where the move was played out."""
    next: float | None
    """The same for the player's own next turn."""
    later: float | None
    """What this move is expected to gain on the other after that. With it, the two differ by the turn's loss."""
    finish: list[FinishingTurn]
    """In a known ending, the rest of the game with the best play that was found."""


@documented
class ReviewedMove(TypedDict):
    kind: Literal["play", "trade", "reroll", "pass"]
    placements: list[WrittenPlacement]
    pieces: list[PieceName]
    """Those laid, traded or re-rolled."""
    score: int
    outlook: NotRequired[Outlook]


@documented
class Remark(TypedDict):
    code: RemarkCode
    count: NotRequired[int]
    other: NotRequired[int]
    """The same figure for the other move."""
    piece: NotRequired[PieceName]
    shown: NotRequired[list[WrittenPlacement]]
    """The pieces that it speaks of, where they would go."""
    passed_up: NotRequired[int]
    """The points of a Qwirkle that the move lets go, where the code doesn't say so."""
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
    resigned: list[int]
    """The seats that had given up by then."""
    scores: list[int]
    """After the move, without the bonus for going out."""
    made: ReviewedMove
    best: ReviewedMove | None
    """Null where the move made was as good as any."""
    loss: float
    """About how many points of the final margin the best move would have added."""
    grade: Grade
    reason: Remark
    stand_in: NotRequired[bool]
    """A bot made it for the seat's person, so it counts in none of their figures."""


@documented
class ReviewedPlayer(PastPlayer):
    score: int
    best_play: int | None
    """An index into the turns, like the biggest miss."""
    biggest_miss: int | None
    mean_loss: float


@documented
class Review(TypedDict):
    edition: Literal[3]
    """Of the way that moves are judged. A review of another edition is made again."""
    variant: VariantName
    traits: Traits
    open_hands: bool
    """Whether the players could see each other's hands."""
    players: list[ReviewedPlayer]
    turns: list[ReviewedTurn]
    winners: list[int]
    ending: Ending
    went_out: int | None
    resigned: list[int]
