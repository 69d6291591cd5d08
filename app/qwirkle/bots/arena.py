"""Computer players against each other. Every deal is played once from each seat, which cancels much of its luck."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from qwirkle.bots.levels import choose
from qwirkle.rules.game import advance, deal
from qwirkle.rules.log import Log, replay
from qwirkle.rules.sight import Sight, view
from qwirkle.rules.state import Move, Reroll, Ruleset

Z_95 = 1.96

Player = Callable[[Sight, Random], Move]


class Outcome(NamedTuple):
    """How one player fared in one game."""

    win: float
    """A shared win counts as its share."""
    margin: float
    """Over the mean of the others."""
    seconds: list[float]
    """The CPU time of each turn, a re-roll included."""


class Standing(NamedTuple):
    share: float
    spread: float
    """Half the width of the share's 95% interval."""
    margin: float
    mean_seconds: float
    most_seconds: float


def line_up(players: Sequence[Player | None]) -> list[Player]:
    """Each None becomes an `even` that takes the other players for people."""
    people = [place for place, player in enumerate(players) if player]
    return [player or partial(_even, [other - place for other in people]) for place, player in enumerate(players)]


def _even(places_on: Sequence[int], sight: Sight, chance: Random) -> Move:
    # Seats change from game to game, but the order round the table stays.
    return choose("even", sight, chance, [(sight.seat + places) % len(sight.hands) for places in places_on])


def play_game(rules: Ruleset, seats: int, dice: Random, player: Callable[[Sight], Move]) -> Log:
    dealt, events = deal(rules, seats, dice)
    game = replay((dealt, *events))
    while not game.result:
        game, happened = advance(game, player(view(game, game.seat)), dice)
        events += happened
    return (dealt, *events)


def play_deal(players: Sequence[Player], rules: Ruleset, seed: str) -> list[list[Outcome]]:
    """For each player, their games with this deal."""
    games = [list(_play_shifted(players, rules, seed, shift)) for shift in range(len(players))]
    return [list(outcomes) for outcomes in zip(*games, strict=True)]


def _play_shifted(players: Sequence[Player], rules: Ruleset, seed: str, shift: int) -> Iterator[Outcome]:
    seats, whims = len(players), Random(f"whims {seed}")
    seconds: list[list[float]] = [[] for _ in players]
    rolling = 0.0

    def timed(sight: Sight) -> Move:
        nonlocal rolling
        start = time.process_time()
        move = players[(sight.seat - shift) % seats](sight, whims)
        spent = rolling + time.process_time() - start
        if not (rolling := spent if isinstance(move, Reroll) else 0.0):
            seconds[sight.seat].append(spent)
        return move

    game = replay(play_game(rules, seats, Random(f"deal {seed}"), timed))
    assert game.result
    for player in range(seats):
        seat = (player + shift) % seats
        margin = game.scores[seat] - (sum(game.scores) - game.scores[seat]) / (seats - 1)
        yield Outcome((seat in game.result.winners) / len(game.result.winners), margin, seconds[seat])


def standing(deals: Sequence[Sequence[Outcome]]) -> Standing:
    # The games of one deal are not independent, so the interval is over deals.
    shares = [fmean(outcome.win for outcome in games) for games in deals]
    # One more deal won and one lost keep a short or one-sided run from claiming certainty.
    spread = Z_95 * stdev([*shares, 0, 1]) / len(shares) ** 0.5
    outcomes = [outcome for games in deals for outcome in games]
    seconds = [turn for outcome in outcomes for turn in outcome.seconds] or [0.0]
    margin = fmean(outcome.margin for outcome in outcomes)
    return Standing(fmean(shares), spread, margin, fmean(seconds), max(seconds))
