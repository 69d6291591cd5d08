"""Tiles: secret hands, and trades with the bag."""

from collections.abc import Iterable, Sequence
from random import Random

from qwirkle.rules.events import Traded
from qwirkle.rules.pieces import PIECES, Hand, Mask, Piece, largest_set_size, mask_of
from qwirkle.rules.refusal import Refusal, Rule
from qwirkle.rules.state import Bag, Game, Reroll, Ruleset, Trade
from qwirkle.rules.variant import Variant, check_exchange


class Classic(Variant):
    material = "tiles"
    secret_hands = True
    exchange_kind = "trade"
    largest_set_opens = True
    known_ending = True
    kinds = PIECES

    def copies(self, rules: Ruleset) -> int:
        return 2 if rules.short_game else 3

    def bagged(self, pieces: Iterable[Piece]) -> Bag:
        return tuple(pieces)

    def draw(self, bag: Bag, count: int, chance: Random) -> tuple[Piece, ...]:
        return tuple(chance.sample(bag, count))

    def faces(self, pieces: Iterable[Piece]) -> Mask:
        return mask_of(pieces)

    def opener(self, hands: Sequence[Hand]) -> int:
        sizes = [largest_set_size(hand) for hand in hands]
        return sizes.index(max(sizes))

    def can_act(self, game: Game, hand: Hand) -> bool:
        return bool(game.bag) or game.board.fits(mask_of(hand))

    def exchange(self, game: Game, action: Trade | Reroll, chance: Random) -> Traded:
        if isinstance(action, Reroll):
            raise Refusal(Rule.NO_REROLLING)
        check_exchange(game, action.pieces)
        if len(action.pieces) > len(game.bag):
            raise Refusal(Rule.BAG_TOO_SMALL, count=len(game.bag))
        # Drawn before the others go back, so that a trade can never return the tiles it gave up.
        return Traded(game.seat, action.pieces, self.draw(game.bag, len(action.pieces), chance))
