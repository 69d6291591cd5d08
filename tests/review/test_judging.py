from functools import cache
from itertools import pairwise
from random import Random
from typing import get_args

import pytest
from pydantic import TypeAdapter

from qwirkle.review.judging import count_turns, review_turn
from qwirkle.review.remarks import SENTENCES
from qwirkle.review.report import assemble
from qwirkle.review.schema import RemarkCode, Review
from qwirkle.review.turns import turns_of
from qwirkle.review.verdicts import grade, judge_move
from qwirkle.rules.game import decide
from qwirkle.rules.grid import cell_at
from qwirkle.rules.log import replay
from qwirkle.rules.notation import read_pieces, read_placements
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play, Reroll, Skip, Trade
from tests.bots.positions import played, position
from tests.support.diagrams import pieces

ODDMENTS = "Go Go B# B# P^ P^"
RIVAL = "Rx Go B# B# P^ P^"


def verdict_on(game, move):
    return judge_move(view(game, 0), decide(game, move, Random(0))[0])[1]


def play(x, y, names):
    return Play(tuple((cell_at(x + offset, y), piece) for offset, piece in enumerate(pieces(names))))


@cache
def reviewed(levels, variant):
    log = played(levels, variant=variant, short_game=True)
    return log, assemble(levels.split(), log, [review_turn(log, index) for index in range(count_turns(log))])


def test_a_missed_qwirkle_is_named_with_the_play_that_makes_it():
    verdict = verdict_on(position("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", RIVAL, open_hands=True), play(0, 1, "Go"))
    assert (verdict.reason["code"], grade(verdict)) == ("missed_qwirkle", "miss")
    assert "red starburst" in verdict.best["pieces"]
    assert verdict.reason["count"] == verdict.best["score"] >= 12


def test_an_open_qwirkle_is_judged_on_the_unseen_tiles_and_not_on_the_secret_hand():
    board, hand = "Ro R# R^ R* . . Rx", "R+ Go Yo Bo P# O*"
    lucky, unlucky = (position(board, hand, other) for other in (ODDMENTS, "Rx Rx B# B# P^ P^"))
    verdict = verdict_on(lucky, play(-1, 0, "R+"))
    assert verdict.reason["text"] == "Left a Qwirkle open; two red starbursts were unseen."
    assert verdict_on(unlucky, play(-1, 0, "R+")) == verdict


@pytest.mark.parametrize(("other", "code"), [("Rx", "left_qwirkle_held"), ("Ro", "left_qwirkle_roll")])
def test_an_open_qwirkle_in_cubes_is_judged_on_the_open_hands(other, code):
    game = position("Ro R# R^ R*", "R+ Go Yo Bo P# O*", f"{other} R# R# R^ P^ P^", variant="cubes")
    assert verdict_on(game._replace(rerolled=True), play(4, 0, "R+")).reason["code"] == code


def test_a_free_reroll_that_was_not_taken_is_pointed_out():
    game = position("Ro R# R^ R* R+", "Ro Ro Ro Ro Ro Ro", ODDMENTS, variant="cubes")
    verdict = verdict_on(game, play(2, 1, "Ro"))
    assert verdict.reason["code"] == "should_reroll"
    assert "red circle" in verdict.best["pieces"]


def test_rolling_or_trading_away_a_qwirkle_is_a_miss():
    for variant, move in (("cubes", Reroll), ("classic", Trade)):
        game = position("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", ODDMENTS, variant=variant)
        assert grade(verdict_on(game, move(pieces("Rx")))) == "miss"


def test_a_skipped_turn_is_held_against_nobody():
    assert grade(verdict_on(position("Ro R#", "Rx Go Y^ B# P# O*", ODDMENTS), Skip())) == "forced"


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_every_better_move_is_legal_and_scores_what_is_said(variant):
    log, review = reviewed("easy expert", variant)
    assert TypeAdapter(Review).validate_python(review) == review
    better = [
        (turn, entry["best"]) for turn, entry in zip(turns_of(log), review["turns"], strict=True) if entry["best"]
    ]
    assert better
    for turn, best in better:
        exchange = {"trade": Trade, "reroll": Reroll}.get(best["kind"])
        move = exchange(read_pieces(best["pieces"])) if exchange else Play(read_placements(best["placements"]))
        assert getattr(decide(turn.before, move, Random(0))[0], "score", 0) == best["score"]


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_each_player_gets_their_own_best_play_and_biggest_miss(variant):
    log, review = reviewed("easy expert", variant)
    (easy, expert), turns = review["players"], review["turns"]
    assert (easy["score"], expert["score"]) == replay(log).scores
    assert turns[easy["biggest_miss"]]["loss"] == max(turn["loss"] for turn in turns if turn["seat"] == 0)
    assert [turns[player["best_play"]]["seat"] for player in (easy, expert)] == [0, 1]
    assert expert["mean_loss"] < 0.3 < 2 < easy["mean_loss"]


def test_a_reroll_and_its_play_share_a_turn_number():
    turns = reviewed("easy expert", "cubes")[1]["turns"]
    for turn, following in pairwise(turns):
        assert following["number"] == turn["number"] + (turn["made"]["kind"] != "reroll")


def test_every_reason_has_its_sentence():
    assert set(SENTENCES) == set(get_args(RemarkCode))
