"""Whether the review's reasons are true: `python -m benchmarks.reasons`. docs/reasons.md has the figures.

Games between bots are reviewed, and the tests' checker goes through every turn, and through the hint that each better
move would be. The games take every variant, number of players, level and house rule in turn.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Annotated, NamedTuple

import typer

from benchmarks.calibration import move_in
from benchmarks.report import print_table
from qwirkle.bots import Level
from qwirkle.bots.arena import play_game
from qwirkle.bots.efforts import Effort
from qwirkle.bots.levels import choose
from qwirkle.review.logic.judging import reason_for, review_turn
from qwirkle.review.logic.schema import ReviewedTurn
from qwirkle.review.logic.turns import turns_of
from qwirkle.rules.game import VARIANTS
from qwirkle.rules.log import Log
from qwirkle.rules.notation import write_pieces, write_placements
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Ruleset
from tests.review.claims import Position, check_hint, check_turn
from tests.support.efforts import HASTY, REAL_EXPERT

LEVELS: tuple[Level, ...] = ("easy", "greedy", "strong")
TABLES = list(product(LEVELS, (2, 3, 4), VARIANTS))
HOUSE_RULES = [{}, {"open_hands": True}, {}, {"short_game": True, "free_opening": True}]


class Checked(NamedTuple):
    code: str
    grade: str
    """Or `hint`."""
    untruth: str


def game_number(number: int, seed: int) -> Log:
    lap, table = divmod(number, len(TABLES))
    (level, seats, variant), dice = TABLES[table], Random(f"reasons {seed} {number}")
    rules = Ruleset(variant, **HOUSE_RULES[lap % len(HOUSE_RULES)])
    return play_game(rules, seats, dice, lambda sight: choose(level, sight, dice))


def position_of(game: Game) -> Position:
    rules, others = game.rules, [seat for seat in range(len(game.hands)) if seat != game.seat]
    return Position(
        write_placements(game.board.pieces.items()),
        write_pieces(game.hand),
        [write_pieces(game.hands[seat]) for seat in others if seat not in game.resigned],
        idle=write_pieces([piece for seat in game.resigned for piece in game.hands[seat]]),
        bag=len(game.bag),
        cubes=rules.variant == "cubes",
        copies=VARIANTS[rules.variant].copies(rules),
        is_open=rules.open_hands,
        rerolled=game.rerolled,
        largest=not rules.free_opening,
    )


def checked_turn(game: Game, turn: ReviewedTurn) -> Iterator[Checked]:
    at, checks = position_of(game), [(check_turn, turn, turn["grade"])]
    if best := turn["best"]:
        reason = reason_for(view(game, game.seat), move_in(best))
        checks.append((check_hint, {**best, "type": best["kind"], "reason": reason}, "hint"))
    for check, said, grade in checks:
        untruth = ""
        try:
            check(at, said)
        except AssertionError:
            untruth = f"Turn {turn['number']}: {said}\n{traceback.format_exc()}"
        yield Checked(said["reason"]["code"], grade, untruth)


def checked_game(log: Log, effort: Effort) -> list[Checked]:
    return [each for turn in turns_of(log) for each in checked_turn(turn.before, review_turn(turn, effort))]


def rows(checked: Sequence[Checked]) -> Iterator[list[str]]:
    codes = Counter(each.code for each in checked)
    for label, group in [("All", checked), *((f"`{c}`", [e for e in checked if e.code == c]) for c in sorted(codes))]:
        mistakes = sum(each.grade in ("slip", "miss") for each in group)
        yield [label, f"{len(group):,}", f"{mistakes:,}", str(sum(bool(each.untruth) for each in group))]


def main(
    games: Annotated[int, typer.Option(min=1)] = 200,
    hasty: Annotated[bool, typer.Option(help="Review with the tests' effort, which is much quicker.")] = False,
    seed: int = 2029,
) -> None:
    checked = []
    for number in range(games):
        checked += (found := checked_game(game_number(number, seed), HASTY if hasty else REAL_EXPERT))
        for each in found:
            if each.untruth:
                print(f"Game {number}. {each.untruth}", flush=True)
    print_table(f"Reasons in {games} games", ["Reason", "Given", "For a slip or a miss", "False"], rows(checked))
    raise typer.Exit(1 if any(each.untruth for each in checked) else 0)


if __name__ == "__main__":
    typer.run(main)
