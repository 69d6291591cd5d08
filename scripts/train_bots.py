"""Makes the expert's weights again; docs/bots.md has the commands.

The network plays itself and `greedy`, and learns the margin that followed each of its moves, by TD(λ).
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import time
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer

from qwirkle import bots
from qwirkle.bots.cells import ROWS
from qwirkle.bots.features import ROW_SIZE, SUMMARY_SIZE, Features, describe
from qwirkle.bots.foresight import goes_out, shortlist, weigh_all
from qwirkle.bots.heuristic import Heuristic, Option
from qwirkle.bots.network import POINTS_PER_UNIT, ROW_SHARE, Network
from qwirkle.bots.odds import Floats
from qwirkle.bots.reroll import best_reroll
from qwirkle.bots.simple import greedy, may_reroll
from qwirkle.rules.game import VARIANTS, advance, apply, begin, deal
from qwirkle.rules.sight import Sight, view
from qwirkle.rules.state import Game, Ruleset, VariantName

WEIGHTS = Path(bots.__file__).with_name("weights")
ROW_UNITS, HIDDEN_UNITS = 48, 64
GAMES_A_ROUND = 500
ROUNDS_BY_THUMB = 5  # Until the network knows enough to choose.
WIDTH = 12
EXPLORING = 0.7  # Points of noise on each option's worth.
TRACE = 0.5
MEMORY = 900_000  # Positions, of 6.5 kB each.
BATCH = 256
BATCHES_A_ROUND = 800


class Step(NamedTuple):
    features: Features
    margin: float
    """Just after the move."""
    regret: float
    """What exploring cost, which is not held against the moves before it."""


class Memory:
    """The latest positions, each game's in order, with the change of margin up to the seat's next one."""

    def __init__(self, size: int) -> None:
        self.rows = np.zeros((size, ROWS, ROW_SIZE), np.float32)
        self.summary = np.zeros((size, SUMMARY_SIZE), np.float32)
        self.gain = np.zeros(size, np.float32)
        self.goes_on = np.zeros(size, np.float32)
        self.added = 0

    def add(self, steps: list[Step], final: float) -> None:
        later = [step.margin + step.regret for step in steps[1:]] + [final]
        for step, margin in zip(steps, later, strict=False):
            slot = self.added % len(self.gain)
            self.rows[slot], self.summary[slot] = step.features
            self.gain[slot], self.goes_on[slot] = margin - step.margin, step is not steps[-1]
            self.added += 1

    def targets(self, network: Network) -> Floats:
        size = min(self.added, len(self.gain))
        batches = (slice(start, min(start + BATCH, size)) for start in range(0, size, BATCH))
        values = np.concatenate([network.layers(Features(self.rows[at], self.summary[at])).points for at in batches])
        targets = values
        for _ in range(10):
            targets = self.gain[:size] + self.goes_on[:size] * np.roll((1 - TRACE) * values + TRACE * targets, -1)
        return targets


def untrained(dice: np.random.Generator) -> Network:
    def layer(*shape: int) -> Floats:
        return dice.normal(0, shape[0] ** -0.5, shape).astype(np.float32)

    first, second = layer(ROW_SIZE, ROW_UNITS), layer(2 * ROW_UNITS + SUMMARY_SIZE, HIDDEN_UNITS)
    return Network(first, 0 * first[0], second, 0 * second[0], 0.1 * layer(HIDDEN_UNITS), 0 * layer(1))


class Learner:
    """Adam, with a running average of the weights, which is what plays."""

    def __init__(self, start: Network) -> None:
        self.network = Network(*map(np.copy, start))
        self.average = Network(*map(np.copy, self.network))
        self.speed = Network(*map(np.zeros_like, self.network))
        self.scale = Network(*map(np.ones_like, self.network))

    def learn(self, features: Features, targets: Floats, rate: float) -> float:
        network = self.network
        rows, pooled, hidden, points = network.layers(features)
        error = (points - targets) / POINTS_PER_UNIT
        at_hidden = np.outer(error, network.out_weights) * (hidden > 0)
        at_pooled = at_hidden @ network.hidden_weights.T
        at_rows = (rows == pooled[:, None, :ROW_UNITS]) * at_pooled[:, None, :ROW_UNITS]
        at_rows += at_pooled[:, None, ROW_UNITS : 2 * ROW_UNITS] * ROW_SHARE
        at_rows *= rows > 0
        at_rows = at_rows.reshape(-1, ROW_UNITS)
        slopes = (
            features.rows.reshape(-1, ROW_SIZE).T @ at_rows,
            np.ones(len(at_rows), np.float32) @ at_rows,
            pooled.T @ at_hidden,
            at_hidden.sum(axis=0),
            error @ hidden,
            error.sum(),
        )
        for weights, slope, speed, scale, average in zip(
            network, slopes, self.speed, self.scale, self.average, strict=True
        ):
            speed += 0.1 * (slope - speed)
            scale += 0.005 * (slope**2 + 1e-8 - scale)
            weights -= rate * (speed / np.sqrt(scale) + 0.03 * weights)
            weights[np.abs(weights) < 1e-12] = speed[np.abs(speed) < 1e-12] = 0  # Denormal numbers are slow.
            average += 0.005 * (weights - average)
        return float(np.mean(error**2)) * POINTS_PER_UNIT**2


def margin_of(game: Game, seat: int) -> float:
    return game.scores[seat] - (sum(game.scores) - game.scores[seat]) / (len(game.scores) - 1)


def explore(network: Network | None, sight: Sight, chance: Random) -> tuple[Option, Features, float]:
    heuristic = Heuristic(sight)
    options = shortlist(heuristic.options(), WIDTH)
    if network:
        (options,) = weigh_all(network, [(heuristic, options)])
    index = max(range(len(options)), key=lambda index: options[index].worth + chance.gauss(0, EXPLORING))
    rows, summary = describe([(heuristic, [options[index]])])
    regret = max(option.worth for option in options) - options[index].worth
    return options[index], Features(rows[0], summary[0]), regret


def play(network: Network | None, variant: VariantName, memory: Memory, chance: Random) -> float | None:
    """Plays one game into the memory. Gives its margin if it was one against `greedy` alone."""
    seats = chance.choices((2, 3, 4), (86, 7, 7))[0]
    rules = Ruleset(variant, open_hands=chance.random() < 0.04, short_game=chance.random() < 0.04)
    learners = range(seats) if chance.random() < 0.2 else [chance.randrange(seats)]
    steps: dict[int, list[Step]] = {seat: [] for seat in learners}
    dealt, events = deal(rules, seats, chance)
    game = begin(dealt)
    for event in events:
        game = apply(game, event)
    while not game.result:
        sight = view(game, game.seat)
        if sight.seat not in steps:
            game, _ = advance(game, greedy(sight, chance), chance)
        elif may_reroll(sight) and (reroll := best_reroll(Heuristic(sight))):
            game, _ = advance(game, reroll, chance)
        else:
            option, features, regret = explore(network, sight, chance)
            if not goes_out(sight, option):
                steps[sight.seat].append(Step(features, margin_of(game, sight.seat) + option.score, regret))
            game, _ = advance(game, option.move, chance)
    for seat, taken in steps.items():
        memory.add(taken, margin_of(game, seat))
    return margin_of(game, learners[0]) if seats == 2 and len(learners) == 1 else None


def train(
    variant: VariantName,
    rounds: int = 80,
    out: Annotated[Path, typer.Option(help="The folder to write to.")] = WEIGHTS,
    games: Annotated[int, typer.Option(help="In each round.")] = GAMES_A_ROUND,
) -> None:
    chance, dice = Random(f"training {variant}"), np.random.default_rng(0)
    learner, memory = Learner(untrained(dice)), Memory(min(MEMORY, 100 * rounds * games))
    for number in range(rounds):
        network = learner.average if number >= ROUNDS_BY_THUMB else None
        margins = np.array([play(network, variant, memory, chance) for _ in range(games)], float)
        margins = margins[~np.isnan(margins)]
        targets, rate, errors = memory.targets(learner.average), 0.003 * (1.1 - number / rounds), []
        for _ in range(BATCHES_A_ROUND * games // GAMES_A_ROUND):
            batch = dice.integers(len(targets), size=BATCH)
            errors.append(learner.learn(Features(memory.rows[batch], memory.summary[batch]), targets[batch], rate))
        np.savez(out / f"{VARIANTS[variant].material}.npz", **learner.average._asdict())
        print(
            f"round {number + 1}: won {np.mean(np.sign(margins) + 1) / 2:.0%} by {margins.mean():+.1f},",
            f"error {np.mean(errors) ** 0.5:.2f}, {memory.added} positions, {time.process_time():.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(train)
