"""Whether the review's losses are real: `python -m benchmarks.calibration`. docs/records.md has the figures.

Games between `greedy` players are reviewed. For each slip or miss, the move made and the better one are both played to
the end of the game, with the unseen pieces dealt afresh and one player in every seat.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, stdev
from typing import Annotated, NamedTuple

import typer

from benchmarks.players import PLAYERS, Name
from benchmarks.report import print_table
from qwirkle.bots.arena import Z_95, play_game
from qwirkle.bots.efforts import EXPERT
from qwirkle.bots.levels import choose
from qwirkle.review.logic.judging import review_turn
from qwirkle.review.logic.schema import ReviewedMove
from qwirkle.review.logic.turns import turns_of
from qwirkle.rules.game import advance
from qwirkle.rules.notation import read_pieces, read_placements
from qwirkle.rules.sight import Sight, imagine, view
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS, Move, Play, Reroll, Ruleset, Trade, VariantName


class Mistake(NamedTuple):
    reason: str
    claimed: float
    found: float


class Trial(NamedTuple):
    """One game."""

    turns: int
    review_seconds: float
    mistakes: list[Mistake]


def final_margin(sight: Sight, move: Move, player: Name, seed: str) -> float:
    dice = Random(seed)
    game = advance(imagine(sight, dice), move, dice)[0]
    while not game.result:
        game = advance(game, PLAYERS[player](view(game, game.seat), dice), dice)[0]
    return game.scores[sight.seat] - fmean(game.scores[seat] for seat in sight.rivals)


def trial(rules: Ruleset, seats: int, player: Name, playouts: int, seed: str) -> Trial:
    dice = Random(f"calibration {seed}")
    turns = list(turns_of(play_game(rules, seats, dice, lambda sight: choose("greedy", sight, dice))))
    began = time.process_time()
    reviewed = [review_turn(turn, EXPERT) for turn in turns]
    seconds, mistakes = time.process_time() - began, []
    for turn, judged in zip(turns, reviewed, strict=True):
        if judged["best"] and judged["grade"] in ("slip", "miss"):
            sight, deals = (
                view(turn.before, judged["seat"]),
                [f"{seed} {turn.place} {deal}" for deal in range(playouts)],
            )
            made, best = (
                fmean(final_margin(sight, move_in(move), player, deal) for deal in deals)
                for move in (judged["made"], judged["best"])
            )
            mistakes.append(Mistake(judged["reason"]["code"], judged["loss"], best - made))
    return Trial(turns[-1].number, seconds, mistakes)


def move_in(move: ReviewedMove) -> Move:
    if move["kind"] == "play":
        return Play(read_placements(move["placements"]))
    return (Trade if move["kind"] == "trade" else Reroll)(read_pieces(move["pieces"]))


def rows(trials: Sequence[Trial]) -> Iterator[list[str]]:
    mistakes = [mistake for one in trials for mistake in one.mistakes]
    groups = {"All": mistakes} | {
        f"`{reason}`": [mistake for mistake in mistakes if mistake.reason == reason]
        for reason in sorted({mistake.reason for mistake in mistakes})
    }
    for label, group in sorted(groups.items(), key=lambda item: -len(item[1])):
        if len(group) > 1:
            claimed, found = fmean(one.claimed for one in group), [one.found for one in group]
            spread = Z_95 * stdev(found) / len(found) ** 0.5
            figures = f"{claimed:.1f}", f"{fmean(found):.1f} ± {spread:.1f}", f"{fmean(found) / claimed:.0%}"
            yield [label, str(len(group)), *figures]


def report(title: str, trials: Sequence[Trial]) -> None:
    print_table(title, ["Reason", "Turns", "Claimed", "Found, with its 95% interval", "Share"], rows(trials))
    turns, seconds = sum(one.turns for one in trials), [one.review_seconds for one in trials]
    found = sum(mistake.found for one in trials for mistake in one.mistakes)
    print(f"\n{found / turns:.2f} points a turn were found in {turns:,} turns of {len(trials)} games.")
    print(f"A review took a mean of {fmean(seconds):.0f} s of CPU, and at most {max(seconds):.0f} s.")


def main(
    variant: VariantName = "classic",
    seats: Annotated[int, typer.Option(min=MIN_SEATS, max=MAX_SEATS)] = 2,
    player: Annotated[Name, typer.Option(help="Who plays on.")] = "strong",
    games: Annotated[int, typer.Option(min=1)] = 70,
    playouts: Annotated[int, typer.Option(min=1, help="Of each move.")] = 10,
    seed: int = 2027,
) -> None:
    trials = [trial(Ruleset(variant), seats, player, playouts, f"{seed} {game}") for game in range(games)]
    report(f"Calibration: {variant}, {seats} players, `{player}` playing on", trials)


if __name__ == "__main__":
    typer.run(main)
