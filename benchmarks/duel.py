"""The arena, for players that are no level: `python -m benchmarks.duel expert keen`. docs/bots.md has the figures."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from typing import Annotated

import typer

from benchmarks.players import PLAYERS, Name
from qwirkle.bots.arena import play_deal, standing
from qwirkle.rules.state import Ruleset, VariantName


def main(
    one: Name,
    other: Name,
    variant: VariantName = "classic",
    deals: Annotated[int, typer.Option(min=1, help="Each is played from both seats.")] = 500,
    seed: int = 2027,
) -> None:
    players, rules = [PLAYERS[one], PLAYERS[other]], Ruleset(variant)
    share, spread, margin, mean, _ = standing([play_deal(players, rules, f"{seed} {deal}")[0] for deal in range(deals)])
    print(f"`{one}` won {share:.1%} ± {spread:.1%}, by {margin:+.1f} points, in {1000 * mean:.0f} ms a move.")


if __name__ == "__main__":
    typer.run(main)
