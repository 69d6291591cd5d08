"""`qwirkle arena`: how the computer players fare against each other."""

import os
import signal
from functools import partial
from math import ceil
from random import Random
from typing import Annotated, cast, get_args

import typer

from qwirkle.bots import Level
from qwirkle.cli.exits import fail
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS, Ruleset, VariantName

LEVELS = get_args(Level)


def arena(
    levels: Annotated[list[str], typer.Argument(help=f"Two to four of: {', '.join(LEVELS)}.")],
    variant: VariantName = "classic",
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="Rounded up to whole deals.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, max=61, help="Processes. One for each core by default.")] = None,
) -> None:
    """Play computer players against each other, every deal once from each seat."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    from qwirkle.bots.arena import line_up, play_deal, standing
    from qwirkle.bots.levels import choose
    from qwirkle.cli.progress import with_progress

    if unknown := [level for level in levels if level not in LEVELS]:
        fail(f"There is no level {unknown[0]!r}. Choose from {', '.join(LEVELS)}.")
    if not MIN_SEATS <= len(levels) <= MAX_SEATS:
        fail(f"Name {MIN_SEATS} to {MAX_SEATS} levels, one for each seat.")
    named, rules = cast(list[Level], levels), Ruleset(variant)
    players = line_up([None if level == "even" else partial(choose, level) for level in named])
    seeds = [f"{seed} {number}" for number in range(ceil(games / len(levels)))]
    # Each process has one core's worth of work, and NumPy's own threads would only wait for it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), partial(_warm_up, named, rules))
    try:
        deals = list(with_progress(pool.map(partial(play_deal, players, rules), seeds), len(seeds), "Playing"))
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"{len(seeds) * len(levels)} {variant} games, seed {seed}")
    print(f"{'level':8}{'wins':>6}{'95% interval':>16}{'margin':>9}{'ms a move':>11}{'longest, ms':>13}")
    for level, outcomes in zip(levels, zip(*deals, strict=True), strict=True):
        share, spread, margin, mean, most = standing(outcomes)
        interval = f"{max(0, share - spread) * 100:.1f} to {min(1, share + spread) * 100:.1f}"
        print(f"{level:8}{share:>6.1%}{interval:>16}{margin:>+9.1f}{mean * 1000:>11.1f}{most * 1000:>13.0f}")


def _warm_up(levels: list[Level], rules: Ruleset) -> None:
    """Loads what the players need before any move is timed, and leaves Ctrl-C to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from qwirkle.bots.levels import choose
    from qwirkle.rules.game import begin, deal
    from qwirkle.rules.sight import view

    game = begin(deal(rules, len(levels), Random(0))[0])
    for level in levels:
        choose(level, view(game, game.seat), Random(0))
