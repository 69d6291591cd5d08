from itertools import product
from statistics import fmean

import numpy as np
import pytest

from qwirkle.bots.heuristic import Heuristic
from qwirkle.bots.reroll import FORCED_ROLL_WORTH, reroll_worths
from qwirkle.review.logic.turns import turns_of
from qwirkle.rules.pieces import colour_of, piece_of, without
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.sight import view
from tests.bots.positions import played, position


@pytest.fixture
def points_only(monkeypatch):
    monkeypatch.setattr(Heuristic, "line_worth", lambda *_: 0)
    monkeypatch.setattr("qwirkle.bots.reroll._kept_worths", lambda _, kept: np.zeros((6,) * len(kept), np.float32))


def mean_top_score(game, cubes):
    kept = without(game.hand, cubes)
    falls = product(*([piece_of(colour_of(cube), face) for face in range(6)] for cube in cubes))
    return fmean(max(legal_plays(game.board, kept + fall), default=(FORCED_ROLL_WORTH,))[0] for fall in falls)


def test_each_choice_is_worth_its_mean_top_score_but_for_rare_plays(points_only):
    gaps = []
    for _, game, *_ in list(turns_of(played("greedy greedy", variant="cubes")))[1:50:4]:
        worths = reroll_worths(Heuristic(view(game, game.seat)))
        gaps += [mean_top_score(game, cubes) - worth for cubes, worth in worths.items() if len(cubes) <= 2]
    assert min(gaps) > -1e-4
    assert fmean(gaps) < 0.15


def test_keeping_every_cube_is_no_choice_without_a_play():
    game = position("Ro R# / R# Ro", "Ro G* B+ Bx P^ Y*", "Go Go B# B# P^ P^", variant="cubes")
    assert () not in reroll_worths(Heuristic(view(game, 0)))
