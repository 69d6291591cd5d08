"""Finds a date's puzzle in games between two bots. The date seeds the dice, so every process finds the same one."""

from collections.abc import Iterator
from datetime import date
from itertools import cycle
from random import Random
from typing import NamedTuple

from qwirkle.bots.simple import easy, greedy
from qwirkle.puzzle.logic.schema import Goal, Puzzle, PuzzleAnswer, PuzzlePosition
from qwirkle.rules.game import advance, deal
from qwirkle.rules.lines import judge
from qwirkle.rules.log import replay
from qwirkle.rules.notation import write_pieces, write_placements
from qwirkle.rules.pieces import without
from qwirkle.rules.plays import Placements, legal_plays
from qwirkle.rules.sight import view
from qwirkle.rules.state import Game, Play, Ruleset


class Level(NamedTuple):
    board: range
    """How many pieces lie on the board."""
    pieces: int = 2
    lines: int = 2
    """The fewest pieces that an answer lays, and the fewest lines that it scores."""
    decoy: bool = False
    """Whether the best place for a single piece must be no part of an answer."""
    rules: Ruleset = Ruleset()
    goal: Goal = "top_score"
    games: int = 40
    """How many are searched, which bounds the time."""


# From Monday.
WEEK = (
    Level(range(8, 17)),
    Level(range(15, 25), lines=3),
    Level(range(22, 33), pieces=3, lines=3),
    Level(range(26, 41), pieces=3, lines=3, decoy=True, rules=Ruleset("cubes")),
    Level(range(32, 49), pieces=3, lines=3, decoy=True),
    Level(range(40, 61), pieces=3, lines=4, decoy=True),
    Level(range(60, 70), rules=Ruleset(short_game=True), goal="best_ending", games=20),
)
LEAST_SCORE = 7
MOST_PLACES = 2  # With more ways to the goal, one would be found by accident.
# The largest hands in an ending, which a person can still think through.
OWN_TILES, RIVAL_TILES = 3, 2


def make(day: date) -> Puzzle:
    """A day whose games hold nothing hard enough gets the level of the day before."""
    dice = Random(f"puzzle {day}")
    return next(puzzle for level in cycle(WEEK[day.weekday() :: -1]) for puzzle in _puzzles(level, dice))


def _puzzles(level: Level, dice: Random) -> Iterator[Puzzle]:
    for _ in range(level.games):
        for game in _positions(level, dice):
            answers = _top_scores(game, level) if level.goal == "top_score" else _best_endings(game)
            if 0 < len({tuple(laid[:2] for laid in answer["placements"]) for answer in answers}) <= MOST_PLACES:
                yield Puzzle(position=_position(game, level), answers=answers)


def _positions(level: Level, dice: Random) -> Iterator[Game]:
    dealt, events = deal(level.rules, 2, dice)
    game = replay((dealt, *events))
    while not game.result and len(game.board.pieces) < level.board.stop:
        if len(game.board.pieces) in level.board:
            yield game
        # The easy bot lays few tiles at a time, and so passes through more endings.
        bot = greedy if game.bag else easy
        game = advance(game, bot(view(game, game.seat), dice), dice)[0]


def _top_scores(game: Game, level: Level) -> list[PuzzleAnswer]:
    """None, unless they are all hard enough."""
    plays = sorted(legal_plays(game.board, game.hand), reverse=True)
    if not plays or plays[0][0] < LEAST_SCORE:
        return []
    best = [placed for score, placed in plays if score == plays[0][0]]
    if any(len(placed) < level.pieces or len(judge(game.board, placed)) < level.lines for placed in best):
        return []
    singles = [(score, placed[0]) for score, placed in plays if len(placed) == 1]
    tempting = {laid for score, laid in singles if score == singles[0][0]}
    if level.decoy and any(tempting.intersection(placed) for placed in best):
        return []
    return [_answer(placed, plays[0][0]) for placed in best]


def _best_endings(game: Game) -> list[PuzzleAnswer]:
    """None, unless taking the top score is a mistake."""
    # Imported late, so that the server's own process never loads NumPy.
    from qwirkle.bots.ending import solve
    from qwirkle.bots.heuristic import Option

    board, hand, theirs = game.board, game.hand, game.hands[1 - game.seat]
    if game.bag or len(hand) > OWN_TILES or len(theirs) > RIVAL_TILES:
        return []
    ends = {
        placed: solve(board, Option(0, score, Play(placed), without(hand, [piece for _, piece in placed])), theirs)
        for score, placed in sorted(legal_plays(board, hand))
    }
    best = max(end.worth for end in ends.values())
    gain = int(best - max((end.score, end.worth) for end in ends.values())[1])
    return [
        _answer(placed, end.score) | {"gain": gain, "then": [write_placements(turn) for _, turn in end.finish]}
        for placed, end in ends.items()
        if end.worth == best and gain > 0
    ]


def _answer(placed: Placements, score: int) -> PuzzleAnswer:
    return PuzzleAnswer(placements=write_placements(sorted(placed)), score=score, then=[], gain=None)


def _position(game: Game, level: Level) -> PuzzlePosition:
    return PuzzlePosition(
        variant=level.rules.variant,
        goal=level.goal,
        board=write_placements(sorted(game.board.pieces.items())),
        hand=write_pieces(game.hand),
        rival_hand=write_pieces(game.hands[1 - game.seat]) if level.goal == "best_ending" else None,
    )
