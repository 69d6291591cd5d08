"""Playing out: the unseen pieces are dealt afresh, everyone takes a quick turn, and the network judges what is left.

The network's errors differ from one position to the next, so over many deals they largely cancel.
"""

from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

from qwirkle.bots.foresight import shortlist, weigh_all
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.network import trained
from qwirkle.bots.simple import greedy, may_reroll
from qwirkle.rules.game import advance
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.sight import Sight, imagine, view
from qwirkle.rules.state import Game, Reroll

T = TypeVar("T")

QUICK_PLAYS = 32  # A quick turn looks only at this many of the highest scores.
NEXT_MOVES = 2

RUNNERS = 5
OUT_OF_REACH = 3  # Points behind the network's favourite.
DEALS_A_LAP = 8
NETWORKS_SAY = 8  # Its own estimate counts as this many deals.
DEAL_SPREAD = 4.3  # Points: the standard deviation, over deals, of the difference between two moves.


class Round(NamedTuple):
    """What came of a move in one deal, up to the seat's next."""

    worth: float
    given: float
    """The mean of what the rivals scored."""
    reply: Option | None
    """The highest-scoring of their moves."""
    next_score: int


class _Dice(Random):
    def sample(self, population: Sequence[T], k: int, *, counts: Iterable[int] | None = None) -> list[T]:
        """Drawing fewer gives the first of the same pieces, and leaves the same dice for what follows."""
        return super().sample(population, min(len(population), HAND_SIZE), counts=counts)[:k]


def race(sight: Sight, options: Sequence[Option], turns: int) -> Option:
    """The best of these weighed options. Those that fall behind drop out, and leave their deals to the others."""
    ranked = sorted(options, key=lambda option: -option.worth)
    totals = {
        option: option.worth * NETWORKS_SAY
        for option in ranked[:RUNNERS]
        if option.worth >= ranked[0].worth - OUT_OF_REACH
    }
    dealt = 0
    while len(totals) > 1 and (turns := turns - len(totals) * DEALS_A_LAP * len(sight.hands)) >= 0:
        for option in totals:
            totals[option] += sum(one.worth for one in play_out(sight, option, range(dealt, dealt + DEALS_A_LAP)))
        dealt += DEALS_A_LAP
        least = max(totals.values()) - DEAL_SPREAD * (dealt + NETWORKS_SAY) ** 0.5
        totals = {option: total for option, total in totals.items() if total >= least}
    return max(totals, key=totals.__getitem__)


def play_out(sight: Sight, option: Option, deals: range) -> list[Round]:
    """A deal's number decides its pieces and dice, so that two moves can be compared on the same luck."""
    played = [_one_round(sight, option, deal) for deal in deals]
    heuristics = [Heuristic(view(game, sight.seat)) for game, _ in played if not game.result]
    choices = [(heuristic, shortlist(heuristic.options(QUICK_PLAYS), NEXT_MOVES)) for heuristic in heuristics]
    weighed = iter(weigh_all(trained(sight.variant.material), choices))
    rounds = []
    for game, reply in played:
        gains = [now - before for now, before in zip(game.scores, sight.scores, strict=True)]
        given = fmean([gains[seat] for seat in sight.rivals])
        follow_up = None if game.result else max(next(weighed), key=lambda option: option.worth)
        worth, score = (follow_up.worth, follow_up.score) if follow_up else (0, 0)
        rounds.append(Round(gains[sight.seat] - given + worth, given, reply, score))
    return rounds


def _one_round(sight: Sight, option: Option, deal: int) -> tuple[Game, Option | None]:
    dice = _Dice(deal)
    game, rolls = imagine(sight, dice), dice.getrandbits(32)
    game = advance(game, option.move, dice)[0]
    replies: list[Option] = []
    while not game.result:
        turn = view(game, game.seat)
        if may_reroll(turn):
            dice.seed(rolls + len(replies))
            if isinstance(reroll := greedy(turn, dice), Reroll):
                game = advance(game, reroll, dice)[0]
                turn = view(game, game.seat)
        if game.seat == sight.seat:
            break
        replies.append(Heuristic(turn).options(QUICK_PLAYS)[0])
        game = advance(game, replies[-1].move, dice)[0]
    return game, max(replies, key=lambda reply: reply.score, default=None)
