from random import Random
from statistics import median

import pytest

from qwirkle.bots.levels import choose
from qwirkle.rules.game import advance
from qwirkle.rules.log import replay
from qwirkle.rules.sight import view
from tests.bots.positions import played, position

ODDMENTS = "Go Go B# B# P^ P^"


def after_even(game):
    return advance(game, choose("even", view(game, 0), Random(0)), Random(0))[0]


def test_it_takes_a_qwirkle_when_behind_and_a_modest_play_when_far_ahead():
    game = position("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", ODDMENTS)
    assert after_even(game._replace(scores=(0, 24), moves=6)).scores[0] >= 12
    assert 0 < after_even(game._replace(scores=(12, 0), moves=6)).scores[0] - 12 <= 3


def test_it_holds_back_no_piece_for_the_sake_of_a_point():
    game = position("Ro R#", "R^ R* Gx Bx Yx Px", ODDMENTS)._replace(scores=(0, 9), moves=8)
    assert len(after_even(game).board.pieces) >= 4


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_its_games_against_easy_are_close(variant):
    scores = [replay(played("easy even", seed, variant=variant, short_game=True)).scores for seed in range(5)]
    assert median(abs(own - other) for other, own in scores) <= 6
