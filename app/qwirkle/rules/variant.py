"""What a game has to say for itself; the core does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal

from qwirkle.rules.events import TurnEvent
from qwirkle.rules.pieces import Hand, Mask, Piece
from qwirkle.rules.refusal import Refusal, Rule
from qwirkle.rules.state import Bag, Game, Reroll, Ruleset, Trade

Material = Literal["tiles", "cubes"]
ExchangeKind = Literal["trade", "reroll"]


class Variant(ABC):
    """Whoever needs to know how a game goes asks these, and never for its name."""

    material: Material
    """What it is played with. The bots have a set of prices and a network for each."""
    secret_hands: bool
    """Unless a house rule opens them."""
    exchange_kind: ExchangeKind
    largest_set_opens: bool
    known_ending: bool
    """No chance is left once the bag is empty."""
    kinds: Sequence[Piece]
    """One of each thing that the bag holds."""

    @abstractmethod
    def copies(self, rules: Ruleset) -> int:
        """How many there are of each kind."""

    def full_bag(self, rules: Ruleset) -> Bag:
        return tuple(self.kinds) * self.copies(rules)

    @abstractmethod
    def bagged(self, pieces: Iterable[Piece]) -> Bag:
        """These pieces as they lie in the bag."""

    @abstractmethod
    def draw(self, bag: Bag, count: int, chance: Random) -> tuple[Piece, ...]: ...

    @abstractmethod
    def faces(self, pieces: Iterable[Piece]) -> Mask:
        """Everything that these pieces could ever show."""

    @abstractmethod
    def opener(self, hands: Sequence[Hand]) -> int: ...

    @abstractmethod
    def can_act(self, game: Game, hand: Hand) -> bool: ...

    @abstractmethod
    def exchange(self, game: Game, action: Trade | Reroll, chance: Random) -> TurnEvent:
        """What comes of the one action other than a play that this variant has."""

    def forced_event(self, game: Game, chance: Random) -> TurnEvent | None:
        """What has to happen to the seat on turn before it can act or be passed, if anything."""
        return None


def check_held(hand: Hand, pieces: Iterable[Piece]) -> None:
    rest = list(hand)
    for index, piece in enumerate(pieces):
        if piece not in rest:
            raise Refusal(Rule.NOT_HELD, index=index)
        rest.remove(piece)


def check_exchange(game: Game, pieces: Sequence[Piece]) -> None:
    if not game.board.pieces:
        raise Refusal(Rule.OPENING_MUST_PLAY)
    if not pieces:
        raise Refusal(Rule.NOTHING_CHOSEN)
    check_held(game.hand, pieces)
