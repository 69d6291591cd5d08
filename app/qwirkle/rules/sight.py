"""What one seat may see of a game. It is built up from what is allowed, so a new field starts out secret."""

from collections.abc import Container
from itertools import chain
from random import Random
from typing import NamedTuple

from qwirkle.rules.board import Board
from qwirkle.rules.game import VARIANTS, opening_size
from qwirkle.rules.pieces import Hand, without
from qwirkle.rules.plays import ScoredPlay, legal_plays
from qwirkle.rules.state import Bag, Game, Ruleset
from qwirkle.rules.variant import Variant


class Sight(NamedTuple):
    rules: Ruleset
    board: Board
    seat: int
    hand: Hand
    hands: tuple[Hand | None, ...]
    hand_sizes: tuple[int, ...]
    bag_size: int
    scores: tuple[int, ...]
    rerolled: bool
    turns_without_play: int
    resigned: tuple[int, ...]
    moves: int

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.rules.variant]

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat != self.seat and seat not in self.resigned]

    def plays(self) -> list[ScoredPlay]:
        """Every play that this seat could make now."""
        plays = legal_plays(self.board, self.hand)
        fewest = opening_size(self.rules, self.board, self.hand)
        return plays if fewest == 1 else [play for play in plays if len(play[1]) == fewest]

    def unseen(self) -> Bag:
        """What the bag and the secret hands hold between them, in the bag's notation."""
        variant = self.variant
        seen = chain(self.board.pieces.values(), *(hand for hand in self.hands if hand))
        return tuple(sorted(without(variant.full_bag(self.rules), variant.bagged(seen))))


def visible_hands(game: Game, seats: Container[int]) -> tuple[Hand | None, ...]:
    """The hands as someone sees them who plays these seats; a watcher plays none."""
    if game.rules.open_hands or not VARIANTS[game.rules.variant].secret_hands or game.result:
        return game.hands
    return tuple([hand if seat in seats else None for seat, hand in enumerate(game.hands)])


def view(game: Game, seat: int) -> Sight:
    return Sight(
        game.rules,
        game.board,
        seat,
        game.hands[seat],
        visible_hands(game, (seat,)),
        tuple(map(len, game.hands)),
        len(game.bag),
        game.scores,
        game.rerolled and game.seat == seat,
        game.turns_without_play,
        game.resigned,
        game.moves,
    )


def imagine(sight: Sight, chance: Random) -> Game:
    """A game that looks like this from the seat on turn, with the unseen pieces dealt by chance."""
    bag = list(sight.unseen())
    chance.shuffle(bag)
    hands = [
        tuple([bag.pop() for _ in range(size)]) if hand is None else hand
        for hand, size in zip(sight.hands, sight.hand_sizes, strict=True)
    ]
    return Game(
        sight.rules,
        sight.board,
        tuple(bag),
        tuple(hands),
        sight.scores,
        sight.seat,
        sight.rerolled,
        sight.turns_without_play,
        resigned=sight.resigned,
        moves=sight.moves,
    )
