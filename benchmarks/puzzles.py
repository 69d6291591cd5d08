"""Checks a year of puzzles by brute force, and times their making: `python -m benchmarks.puzzles`."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from statistics import fmean

import typer

from qwirkle.puzzle.logic.making import make
from qwirkle.puzzle.logic.schema import Puzzle
from qwirkle.rules.game import advance
from qwirkle.rules.lines import set_up
from qwirkle.rules.notation import WrittenPlacement, read_pieces, read_placements
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.state import Game, Play, Ruleset

Grid = dict[tuple[int, int], str]
Laid = frozenset[WrittenPlacement]
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def every_play(board: Grid, hand: list[str]) -> dict[Laid, int]:
    """With its score. It lays piece after piece, and shares no code with the engine."""
    plays: dict[Laid, int] = {}

    def grow(grid: Grid, laid: Laid, rest: Counter[str], cells: set[tuple[int, int]]) -> None:
        for (x, y), piece in ((cell, piece) for cell in cells for piece in rest):
            longer, after = laid | {(x, y, piece)}, grid | {(x, y): piece}
            lines = {_line(after, x, y, *step) for x, y, _ in longer for step in STEPS[:2]}
            if longer in plays or not all(_is_legal([after[cell] for cell in line]) for line in lines):
                continue
            plays[longer] = sum(12 if len(line) == 6 else len(line) for line in lines if len(line) > 1)
            grow(after, longer, rest - Counter([piece]), set(_ends(after, longer)))

    grow(board, frozenset(), Counter(hand), {(x + dx, y + dy) for x, y in board for dx, dy in STEPS} - board.keys())
    return plays


def _line(grid: Grid, x: int, y: int, dx: int, dy: int) -> tuple[tuple[int, int], ...]:
    while (x - dx, y - dy) in grid:
        x, y = x - dx, y - dy
    cells = []
    while (x, y) in grid:
        cells.append((x, y))
        x, y = x + dx, y + dy
    return tuple(cells)


def _is_legal(pieces: list[str]) -> bool:
    colours, shapes = zip(*map(str.split, pieces), strict=True)
    return len(set(pieces)) == len(pieces) and 1 in (len(set(colours)), len(set(shapes)))


def _ends(grid: Grid, laid: Laid) -> Iterator[tuple[int, int]]:
    """The free cells at the ends of each line that holds all these pieces."""
    for dx, dy in STEPS:
        line = _line(grid, *min(laid)[:2], dx, dy)
        if all((x, y) in line for x, y, _ in laid):
            yield line[-1][0] + dx, line[-1][1] + dy


def final_margin(game: Game, play: Play) -> int:
    """Seat 0's, when both go on as well as they can. Every play is tried, and the engine ends the game."""
    game = advance(game, play, Random(0))[0]
    if game.result:
        return game.scores[0] - game.scores[1]
    margins = [final_margin(game, Play(placed)) for _, placed in legal_plays(game.board, game.hand)]
    return min(margins) if game.seat else max(margins)


def faults(puzzle: Puzzle) -> list[str]:
    position, answers = puzzle["position"], puzzle["answers"]
    worths = scores = every_play({(x, y): piece for x, y, piece in position["board"]}, position["hand"])
    found = []
    if position["rival_hand"]:
        hands = read_pieces(position["hand"]), read_pieces(position["rival_hand"])
        game = Game(Ruleset(), set_up(read_placements(position["board"])), (), hands, (0, 0), 0)
        worths = {laid: final_margin(game, Play(read_placements(laid))) for laid in scores}
        gain = max(worths.values()) - max((scores[laid], worths[laid]) for laid in scores)[1]
        for answer in answers:
            end = game
            for turn in filter(None, [answer["placements"], *answer["then"]]):
                end = advance(end, Play(read_placements(turn)), Random(0))[0]
            if not end.result or end.scores[0] - end.scores[1] != max(worths.values()) or answer["gain"] != gain:
                found.append("an ending is told wrongly")
    best = {laid: scores[laid] for laid, worth in worths.items() if worth == max(worths.values())}
    if best != {frozenset(answer["placements"]): answer["score"] for answer in answers}:
        found.append("the answers are not the best plays")
    return found


def main(year: int = 2027) -> None:
    make(date(2000, 1, 2))  # A Sunday, which loads everything.
    weekdays: defaultdict[str, list[tuple[float, Puzzle]]] = defaultdict(list)
    wrong, day = 0, date(year, 1, 1)
    while day.year == year:
        start = time.process_time()
        puzzle = make(day)
        weekdays[f"{day:%u %A}"].append((time.process_time() - start, puzzle))
        for fault in faults(puzzle):
            wrong += 1
            print(f"{day}: {fault}")
        day += timedelta(days=1)
    print(
        "| Day | Endings | Pieces on the board | Pieces in an answer | Mean ms | Most ms |\n|---|---|---|---|---|---|"
    )
    for weekday, made in sorted(weekdays.items()):
        seconds, puzzles = zip(*made, strict=True)
        endings = sum(puzzle["position"]["goal"] == "best_ending" for puzzle in puzzles)
        board = fmean(len(puzzle["position"]["board"]) for puzzle in puzzles)
        laid = fmean(len(puzzle["answers"][0]["placements"]) for puzzle in puzzles)
        times = f"{1000 * fmean(seconds):.0f} | {1000 * max(seconds):.0f}"
        print(f"| {weekday[2:]} | {endings} of {len(made)} | {board:.0f} | {laid:.1f} | {times} |")
    print(f"{wrong} faults.")
    raise typer.Exit(bool(wrong))


if __name__ == "__main__":
    typer.run(main)
