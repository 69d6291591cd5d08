"""The arena, also for players that are no level: `python -m benchmarks.duel casual even even`.

It gives the first player's results. docs/bots.md has the figures.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from statistics import median
from typing import Annotated

import typer

from benchmarks.players import PLAYERS
from qwirkle.bots.arena import Player, line_up, play_deal, standing
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS, Ruleset, VariantName

SEATED: dict[str, Player | None] = {"even": None} | {str(name): player for name, player in PLAYERS.items()}


def main(
    names: Annotated[list[str], typer.Argument(help=f"Two to four of: {', '.join(SEATED)}.")],
    variant: VariantName = "classic",
    deals: Annotated[int, typer.Option(min=1, help="Each is played from every seat.")] = 500,
    seed: int = 2027,
) -> None:
    if not MIN_SEATS <= len(names) <= MAX_SEATS or not SEATED.keys() >= set(names):
        raise typer.BadParameter(f"Name two to four of: {', '.join(SEATED)}.")
    players, rules = line_up([SEATED[name] for name in names]), Ruleset(variant)
    played = [play_deal(players, rules, f"{seed} {deal}")[0] for deal in range(deals)]
    share, spread, margin, mean, _ = standing(played)
    gaps = [abs(outcome.margin) for games in played for outcome in games]
    print(f"`{names[0]}` won {share:.1%} ± {spread:.1%}, by {margin:+.1f} points, in {1000 * mean:.0f} ms a move.")
    print(f"Half of the {len(gaps)} games ended within {median(gaps):.0f} points, and all within {max(gaps):.0f}.")


if __name__ == "__main__":
    typer.run(main)
