"""A game at one moment, and what a player can do in it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from qwirkle.rules.board import Board
from qwirkle.rules.grid import Placement
from qwirkle.rules.pieces import Hand, Piece

MIN_SEATS = 2
MAX_SEATS = 4

VariantName = Literal["classic", "cubes"]
Ending = Literal["went_out", "blocked", "stalled", "resigned", "agreed", "abandoned"]
AgreedEnding = Literal["agreed", "abandoned"]
Bag = tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class Ruleset:
    """A variant and its house rules. The defaults are the published rules."""

    variant: VariantName = "classic"
    open_hands: bool = False
    free_opening: bool = False
    short_game: bool = False


class Result(NamedTuple):
    winners: tuple[int, ...]
    ending: Ending
    went_out: int | None


class Game(NamedTuple):
    rules: Ruleset
    board: Board
    bag: Bag
    """A multiset: its order means nothing, and a draw samples it."""
    hands: tuple[Hand, ...]
    scores: tuple[int, ...]
    seat: int
    rerolled: bool = False
    turns_without_play: int = 0
    result: Result | None = None
    resigned: tuple[int, ...] = ()
    """These seats take no more turns and can't win. Their pieces stay with them, out of play."""
    moves: int = 0
    """How many plays and trades have been made."""

    @property
    def hand(self) -> Hand:
        return self.hands[self.seat]

    @property
    def hands_in_play(self) -> tuple[Hand, ...]:
        if not self.resigned:
            return self.hands
        return tuple(hand for seat, hand in enumerate(self.hands) if seat not in self.resigned)


@dataclass(frozen=True, slots=True)
class Play:
    placements: tuple[Placement, ...]


@dataclass(frozen=True, slots=True)
class Trade:
    pieces: tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class Reroll:
    pieces: tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class Skip:
    """Done to a player by their room, never chosen by them."""


Move = Play | Trade | Reroll
Action = Move | Skip
