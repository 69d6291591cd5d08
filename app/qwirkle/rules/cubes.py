"""Cubes: open hands, and a re-roll before each play."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from qwirkle.rules.events import Redrawn, Rerolled
from qwirkle.rules.pieces import (
    COLOUR_MASKS,
    COLOURS,
    SHAPES,
    Hand,
    Mask,
    Piece,
    colour_of,
    largest_set_size,
    mask_of,
    piece_of,
)
from qwirkle.rules.refusal import Refusal, Rule
from qwirkle.rules.state import Bag, Game, Reroll, Ruleset, Trade
from qwirkle.rules.variant import Variant, check_exchange

SMALLEST_OPENING = 2


def roll(cubes: Iterable[Piece], chance: Random) -> tuple[Piece, ...]:
    return tuple([piece_of(colour_of(cube), chance.randrange(len(SHAPES))) for cube in cubes])


class Cubes(Variant):
    material = "cubes"
    secret_hands = False
    exchange_kind = "reroll"
    largest_set_opens = False
    known_ending = False
    # In the bag a cube has only a colour; it is written there as its first face.
    kinds = tuple(piece_of(colour, 0) for colour in range(len(COLOURS)))

    def copies(self, rules: Ruleset) -> int:
        return 10 if rules.short_game else 15

    def bagged(self, pieces: Iterable[Piece]) -> Bag:
        return tuple([self.kinds[colour_of(cube)] for cube in pieces])

    def draw(self, bag: Bag, count: int, chance: Random) -> tuple[Piece, ...]:
        return roll(chance.sample(bag, count), chance)

    def faces(self, pieces: Iterable[Piece]) -> Mask:
        faces = 0
        for cube in pieces:
            faces |= COLOUR_MASKS[colour_of(cube)]
        return faces

    def opener(self, hands: Sequence[Hand]) -> int:
        return 0

    def can_act(self, game: Game, hand: Hand) -> bool:
        return game.board.fits(self.faces(hand))

    def exchange(self, game: Game, action: Trade | Reroll, chance: Random) -> Rerolled:
        if isinstance(action, Trade):
            raise Refusal(Rule.NO_TRADING)
        check_exchange(game, action.pieces)
        if game.rerolled:
            raise Refusal(Rule.ALREADY_REROLLED)
        return Rerolled(game.seat, action.pieces, roll(action.pieces, chance), forced=False)

    def forced_event(self, game: Game, chance: Random) -> Rerolled | Redrawn | None:
        if not game.board.pieces and not game.rules.free_opening:
            return _roll_until(lambda hand: largest_set_size(hand) >= SMALLEST_OPENING, game, chance)
        if game.rerolled:
            return _roll_until(lambda hand: game.board.fits(mask_of(hand)), game, chance)
        if any(self.can_act(game, hand) for hand in game.hands_in_play):
            return None
        bag, hand = game.bag + self.bagged(game.hand), game.hand
        while not self.can_act(game, hand):
            hand = self.draw(bag, len(hand), chance)
        return Redrawn(game.seat, hand)


def _roll_until(helps: Callable[[Hand], bool], game: Game, chance: Random) -> Rerolled | None:
    if helps(hand := game.hand):
        return None
    while not helps(hand):
        hand = roll(hand, chance)
    return Rerolled(game.seat, game.hand, hand, forced=True)
