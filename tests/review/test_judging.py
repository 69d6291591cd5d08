from functools import cache
from itertools import pairwise
from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from qwirkle.bots.efforts import Effort
from qwirkle.bots.levels import choose
from qwirkle.review.logic.appraisals import judge_move
from qwirkle.review.logic.judging import reason_for, review_turn, with_move
from qwirkle.review.logic.report import assemble
from qwirkle.review.logic.schema import Review
from qwirkle.review.logic.turns import Turn, move_of, turns_of
from qwirkle.rooms.logic.past_players import named
from qwirkle.rules.events import Passed
from qwirkle.rules.game import advance
from qwirkle.rules.grid import cell_at
from qwirkle.rules.log import replay
from qwirkle.rules.notation import read_pieces, read_placements, write_pieces
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play, Reroll, Trade
from tests.bots.positions import played, position
from tests.support.diagrams import pieces
from tests.support.efforts import HASTY, REAL_EXPERT

ODDMENTS = "Go Go B# B# P^ P^"
RIVAL = "Rx Go B# B# P^ P^"
BRISK = Effort(moves=8, positions=200, imagined_turns=64)
VARIANTS = pytest.mark.parametrize("variant", ["classic", "cubes"])


def appraised(game, move, effort=BRISK):
    return judge_move(view(game, 0), move, effort)


def play(x, y, names):
    return Play(tuple((cell_at(x + offset, y), piece) for offset, piece in enumerate(pieces(names))))


def move_in(written):
    exchange = {"trade": Trade, "reroll": Reroll}.get(written["kind"])
    return exchange(read_pieces(written["pieces"])) if exchange else Play(read_placements(written["placements"]))


@cache
def reviewed(variant):
    log = played("easy expert", variant=variant, short_game=True)
    return log, assemble(named(["easy", "expert"]), log, [review_turn(turn, HASTY) for turn in turns_of(log)])


def criticised(variant):
    log, review = reviewed(variant)
    found = [(turn, entry) for turn, entry in zip(turns_of(log), review["turns"], strict=True) if entry["best"]]
    assert found
    return found


def test_a_missed_qwirkle_is_named_with_the_play_that_makes_it():
    appraisal = appraised(position("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", RIVAL, open_hands=True), play(0, 1, "Go"))
    assert (appraisal.reason["code"], appraisal.grade) == ("missed_qwirkle", "miss")
    assert "red starburst" in appraisal.best["pieces"] and appraisal.best["outlook"]["qwirkles"] == 1
    assert appraisal.reason["count"] == appraisal.best["score"] >= 12
    assert "bonus" in appraisal.reason["text"]


def test_an_open_qwirkle_is_judged_on_the_unseen_tiles_and_not_on_the_secret_hand():
    board, hand = "Ro R# R^ R*", "R+ Go Yo Bo P# O*"
    lucky, unlucky = (position(board, hand, other) for other in ("Yx Yx O# O# G^ G^", "Rx Rx O# O# G^ G^"))
    assert appraised(lucky, play(-1, 0, "R+")) == appraised(unlucky, play(-1, 0, "R+"))


def test_an_open_qwirkle_is_shown_with_its_cells_and_what_it_gives_away():
    appraisal = appraised(position("Ro R# R^ R*", "R+ Go Y^ B# P# O*", RIVAL, open_hands=True), play(4, 0, "R+"))
    assert appraisal.reason["text"] == "Left a Qwirkle open, and an opponent had the red starburst."
    assert appraisal.made["outlook"]["threats"] == [(-1, 0, "red starburst"), (5, 0, "red starburst")]
    assert appraisal.made["outlook"]["reply"] >= 12 > appraisal.best["outlook"]["reply"]


@pytest.mark.parametrize(("other", "code"), [("Rx", "left_qwirkle_held"), ("Ro", "left_qwirkle_roll")])
def test_an_open_qwirkle_in_cubes_is_judged_on_the_open_hands(other, code):
    game = position("Ro R# R^ R*", "R+ Go Y^ B# P# O*", f"{other} R# R# R^ R^ R^", variant="cubes")
    assert appraised(game._replace(rerolled=True), play(4, 0, "R+")).reason["code"] == code


def test_a_free_reroll_that_was_not_taken_is_pointed_out_with_its_chance():
    game = position("Ro R# R^ R* R+", "Ro Ro Ro Ro Ro Ro", ODDMENTS, variant="cubes")
    appraisal = appraised(game, play(2, 1, "Ro"))
    assert appraisal.reason["code"] == "missed_roll" and appraisal.reason["piece"] == "red starburst"
    assert appraisal.reason["count"] >= round(100 - 100 * (5 / 6) ** len(appraisal.best["pieces"]))


def test_rolling_or_trading_away_a_qwirkle_is_a_miss():
    for variant, move in (("cubes", Reroll), ("classic", Trade)):
        game = position("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", ODDMENTS, variant=variant)
        assert appraised(game, move(pieces("Rx"))).grade == "miss"


def test_a_hand_that_should_have_been_traded_is_told_so():
    appraisal = appraised(position("Ro R#", "Go Go Go Bx Bx Bx", "Yo Y# O^ O* P+ Px"), play(0, 1, "Go"), REAL_EXPERT)
    assert (appraisal.reason["code"], appraisal.best["kind"]) == ("should_trade", "trade")


def test_a_skipped_turn_is_held_against_nobody():
    game = position("Ro R#", "Rx Go Y^ B# P# O*", ODDMENTS)
    assert review_turn(Turn(2, game, Passed(0, skipped=True)), HASTY)["grade"] == "forced"


def test_a_move_is_judged_after_a_resignation_too():
    game = position("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", "Yo Y# O^ O* P+ Px", RIVAL, open_hands=True)
    assert appraised(game._replace(resigned=(2,)), play(0, 1, "Go")).made["outlook"]["threats"] == []
    assert appraised(game._replace(resigned=(1,)), play(0, 1, "Go")).made["outlook"]["reply"] >= 12


@VARIANTS
def test_every_better_move_is_legal_scores_what_is_said_and_is_not_criticised_when_tried(variant):
    assert TypeAdapter(Review).validate_python(reviewed(variant)[1]) == reviewed(variant)[1]
    for turn, entry in criticised(variant):
        tried = with_move(turn, move_in(entry["best"]))
        assert getattr(tried.event, "score", 0) == entry["best"]["score"]
        if turn.before.rerolled or entry["best"]["kind"] != "play" or variant == "classic":
            assert review_turn(tried, HASTY)["best"] is None


def test_the_two_finishes_of_an_ending_can_be_played_and_differ_by_the_loss():
    endings = [(turn, entry) for turn, entry in criticised("classic") if not turn.before.bag]
    assert endings
    for turn, entry in endings:
        leads = []
        for move in (entry["made"], entry["best"]):
            game = advance(turn.before, move_in(move), Random(0))[0]
            for step in move["outlook"]["finish"]:
                if step["placements"]:
                    assert game.seat == step["seat"]
                    before, game = game, advance(game, Play(read_placements(step["placements"])), Random(0))[0]
                    assert game.scores[step["seat"]] - before.scores[step["seat"]] == step["score"] + step["bonus"]
            assert game.result
            leads.append(game.scores[entry["seat"]] - game.scores[1 - entry["seat"]])
        assert leads[1] - leads[0] == entry["loss"]


@VARIANTS
def test_each_player_gets_their_own_best_play_and_biggest_miss(variant):
    log, review = reviewed(variant)
    (easy, expert), turns = review["players"], review["turns"]
    assert (easy["score"], expert["score"]) == replay(log).scores
    assert turns[easy["biggest_miss"]]["loss"] == max(turn["loss"] for turn in turns if turn["seat"] == 0)
    assert turns[expert["best_play"]]["seat"] == 1
    assert expert["mean_loss"] < 0.3 < 2 < easy["mean_loss"]


def test_a_review_of_the_former_edition_is_not_taken_for_a_current_one():
    with pytest.raises(ValidationError, match="edition"):
        TypeAdapter(Review).validate_python(reviewed("classic")[1] | {"edition": 2})


def test_the_last_play_of_a_game_loses_just_the_points_that_it_missed():
    game = position("Ro R# R^ / Go", "R*", "Yo Y#", "B+ Bx", "Px", variant="cubes")._replace(bag=(), rerolled=True)
    game = game._replace(board=game.board.place([(cell_at(3, 1), *pieces("G*"))]))
    appraisal = appraised(game, play(-1, 0, "R*"))
    assert (appraisal.loss, appraisal.best["score"], appraisal.best["outlook"]["later"]) == (2, 6, 0)


def test_a_criticised_move_is_never_a_best_play():
    log, review = reviewed("classic")
    doubted = [turn | {"grade": "good", "loss": 1.0} if turn["seat"] else turn for turn in review["turns"]]
    assert assemble(named("ab"), log, doubted)["players"][1]["best_play"] is None


def test_a_reroll_and_its_play_share_a_turn_number():
    for turn, following in pairwise(reviewed("cubes")[1]["turns"]):
        assert following["number"] == turn["number"] + (turn["made"]["kind"] != "reroll")


def test_a_hints_reason_names_no_tile_but_those_held():
    named = 0
    for _, game, event, *_ in turns_of(played("strong strong")):
        if not isinstance(event, Passed):
            reason = reason_for(view(game, game.seat), move_of(event))
            names = {reason.get("piece"), *(piece for _, _, piece in reason.get("shown", ()))} - {None}
            named += len(names)
            assert names <= set(write_pieces(game.hand))
    assert named


@pytest.mark.parametrize(
    ("board", "hand", "text"),
    [
        ("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", "A Qwirkle: 6 for the line, and a bonus of 6."),
        ("Ro R# R^ R*", "R+ Go Y^ Bx Px O*", "The top score, 5, would leave a Qwirkle open."),
        ("Ro R# / R# Ro", "G^ G* B+ Bx P^ Y*", "Nothing in the hand fits."),
    ],
)
def test_a_hint_has_its_reason(board, hand, text):
    sight = view(position(board, hand, RIVAL, open_hands=True), 0)
    assert reason_for(sight, choose("expert", sight, Random(0)))["text"] == text
