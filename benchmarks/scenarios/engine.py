"""The rules alone: whole games between four greedy players, and listing the plays of their positions."""

import time
from collections.abc import Iterator
from random import Random

from benchmarks.options import Options
from benchmarks.report import Figures, print_cases
from benchmarks.room import SEATS
from qwirkle.bots.simple import greedy
from qwirkle.rules.game import VARIANTS, advance, apply, begin, deal
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Ruleset

GAMES_LISTED = 50


async def run(options: Options) -> None:
    cases: dict[str, list[Figures]] = {
        variant: [_trial(Ruleset(variant), Random(seed), options.seconds / 4) for seed in range(options.rounds)]
        for variant in VARIANTS
    }
    print_cases("Engine: four greedy players", cases)


def _positions(rules: Ruleset, chance: Random) -> Iterator[Game]:
    dealt, events = deal(rules, len(SEATS), chance)
    game = begin(dealt)
    for event in events:
        game = apply(game, event)
    while not game.result:
        yield game
        game, _ = advance(game, greedy(view(game, game.seat), chance), chance)


def _trial(rules: Ruleset, chance: Random, seconds: float) -> Figures:
    games, moves, began = 0, 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        moves += sum(1 for _ in _positions(rules, chance))
        games += 1
    positions = [(game.board, game.hand) for _ in range(GAMES_LISTED) for game in _positions(rules, chance)]
    began = time.process_time()
    plays = sum(len(legal_plays(board, hand)) for board, hand in positions)
    listing = time.process_time() - began
    return {
        "Whole games per CPU second": games / spent,
        "Moves in a game": moves / games,
        "Listing a position's plays, µs": 1e6 * listing / len(positions),
        "Plays in a position": plays / len(positions),
    }
