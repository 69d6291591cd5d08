import re
from contextlib import nullcontext
from functools import cache
from itertools import combinations, product
from pathlib import Path
from statistics import fmean
from typing import get_args

import pytest

from benchmarks.reasons import checked_turn, game_number, position_of
from qwirkle.bots.heuristic import Heuristic
from qwirkle.review.logic.appraisals import judge_move
from qwirkle.review.logic.comparing import Comparison, Side
from qwirkle.review.logic.falls import Falls
from qwirkle.review.logic.judging import reason_for, review_turn
from qwirkle.review.logic.reasons import fault
from qwirkle.review.logic.remarks import SENTENCES
from qwirkle.review.logic.rolls import fault_roll
from qwirkle.review.logic.schema import RemarkCode
from qwirkle.review.logic.tables import balance, written_option, written_reroll
from qwirkle.review.logic.turns import turns_of
from qwirkle.rules.grid import cell_at
from qwirkle.rules.notation import read_placements, write_pieces
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.sight import view
from qwirkle.rules.state import Play, Reroll
from tests.bots.positions import played, position
from tests.review.brute_force import FACES, colour, minus
from tests.review.claims import CLAIMS, check_reason
from tests.support.diagrams import pieces
from tests.support.efforts import HASTY

ODDMENTS = "Go Go B# B# P^ P^"
# Of the benchmark's games: both variants, every number of players and every level, with and without house rules.
SAMPLE = (0, 9, 34, 55, 62, 69)


def play(x, y, names):
    return Play(tuple((cell_at(x + offset, y), piece) for offset, piece in enumerate(pieces(names))))


class Foreseen(Side):
    """A move that was played out, and whose next turn scores its worth."""

    next_score = property(lambda side: side.option.worth)


def fault_of(game, made, best):
    """What is said of two moves, when the second does better on its next turn. The checker has to agree."""
    heuristic = Heuristic(view(game, 0))
    sides = Foreseen(heuristic.option(made)), Foreseen(heuristic.option(best)._replace(worth=3))
    reason, moves = fault(heuristic, Comparison(*sides, 3)), [written_option(heuristic, side) for side in sides]
    moves[0]["outlook"]["next"], moves[1]["outlook"]["next"] = 0, 3
    balance(*moves, 3)
    check_reason(position_of(game), *moves, reason)
    return reason, lambda **said: check_reason(position_of(game), *moves, {"text": "", **said})


def roll_fault_of(game, made, best):
    made, best = (tuple(sorted(pieces(names))) for names in (made, best))
    reason = fault_roll(Falls(game.board, game.hand), made, best)
    check_reason(position_of(game), written_reroll(game.hand, made), written_reroll(game.hand, best), reason)
    return reason


@cache
def sample(number):
    return [(turn.before, review_turn(turn, HASTY)) for turn in turns_of(game_number(number, seed=1))]


@pytest.mark.parametrize("number", SAMPLE)
def test_every_claim_of_a_review_and_of_its_hints_is_true(number):
    checked = [each for game, turn in sample(number) for each in checked_turn(game, turn)]
    assert [each.untruth for each in checked if each.untruth] == []
    assert len({each.code for each in checked}) > 5


@pytest.mark.parametrize("rules", [{}, {"open_hands": True}, {"variant": "cubes"}], ids=str)
def test_the_pieces_of_someone_who_resigned_are_no_threat(rules):
    turns = [
        turn for turn in turns_of(played("greedy greedy greedy", short_game=True, **rules)) if turn.before.seat != 1
    ]
    for turn in turns[8::2]:
        game = turn.before._replace(resigned=(1,))
        checked = checked_turn(game, review_turn(turn._replace(before=game), HASTY))
        assert [each.untruth for each in checked if each.untruth] == []


def test_no_reason_for_a_loss_passes_the_checker_with_its_two_moves_exchanged():
    tried = set()
    for game, turn in [each for number in SAMPLE for each in sample(number)]:
        if turn["best"] and turn["reason"]["code"] != "no_plain_cause":
            tried.add(turn["reason"]["code"])
            with pytest.raises(AssertionError):
                check_reason(position_of(game), turn["best"], turn["made"], turn["reason"])
    assert len(tried) > 12


def test_the_checker_finds_a_wrong_figure_and_a_table_that_does_not_add_up():
    for game, turn in sample(SAMPLE[1])[::3]:
        if "count" in (reason := turn["reason"]):
            assert next(checked_turn(game, turn | {"reason": reason | {"count": reason["count"] + 2}})).untruth
    game, turn = next(each for each in sample(SAMPLE[0]) if each[1]["best"])
    assert "add up" in next(checked_turn(game, turn | {"loss": turn["loss"] + 1})).untruth


def test_every_reason_has_its_sentence_its_statement_and_its_check():
    statements = (Path(__file__).parents[2] / "docs/reasons.md").read_text()
    stated = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", statements, re.MULTILINE)))
    assert set(get_args(RemarkCode)) == set(SENTENCES) == set(CLAIMS) == set(stated)


def test_the_checkers_own_rules_find_the_same_plays_as_the_engine():
    for game, _ in sample(SAMPLE[0])[1::9] + sample(SAMPLE[1])[1::9]:
        at = position_of(game)
        own = {(score, frozenset(read_placements(play))) for play, score in at.plays.items()}
        assert own == {(score, frozenset(placed)) for score, placed in legal_plays(game.board, game.hand)}
        assert all(at.board.score(play) == score for play, score in at.plays.items())


@pytest.mark.parametrize(
    ("board", "hand"),
    [
        ("Go G# G^ G* / . . . R* / . . . O* / . . . Y* / . . . B*", "Go Go P#"),
        ("Ro R# R^ R*", "Ro R# Bx"),
        ("Ro R# / R# Ro", "Ro R# G^"),
        ("Ro R# R^ . R* / Bo . . . B* / Go G# G^ Gx G*", "Ro Rx G+"),
    ],
)
def test_the_odds_of_a_reroll_are_those_of_trying_every_fall(board, hand):
    game = position(board, hand, ODDMENTS, variant="cubes")
    falls, at = Falls(game.board, game.hand), position_of(game)

    def outcomes(kept, rolled):
        hands = [tuple(sorted((*kept, *faces))) for faces in product(*[FACES[colour(cube)] for cube in rolled])]
        return [(at.board.top(fall), 100 * bool(at.board.qwirkle_plays(fall))) for fall in hands]

    forced = [fmean(column) for column in zip(*[each for each in outcomes((), at.hand) if each[0]], strict=True)]
    for cubes in [cubes for size in (1, 2, 3) for cubes in combinations(falls.hand, size)]:
        rolled = write_pieces(cubes)
        ends = [each if each[0] else forced for each in outcomes(minus(at.hand, rolled), rolled)]
        score, chance = map(fmean, zip(*ends, strict=True))
        assert (falls.scores[cubes], falls.chances[cubes]) == (pytest.approx(score), round(chance))
        assert (at.board.mean_top(at.hand, rolled), at.board.chance(at.hand, rolled)) == pytest.approx((score, chance))


def test_the_average_beside_a_reroll_is_right_on_a_crowded_board():
    game = sample(SAMPLE[1])[30][0]
    falls, at = Falls(game.board, game.hand), position_of(game)
    for cubes in falls.hand[:2], falls.hand[2:]:
        assert falls.scores[cubes] == pytest.approx(at.board.mean_top(at.hand, write_pieces(cubes)))


def test_a_chance_counts_every_line_and_a_qwirkle_that_lacks_two_cubes():
    two_lines = position(
        "Go G# G^ G* G+ / . . . R* / . . . O* / . . . Y* / . . . B*", "Go P# Y^", ODDMENTS, variant="cubes"
    )
    reason = reason_for(view(two_lines, 0), Reroll(pieces("Go P#")))
    assert (reason["count"], {piece for *_, piece in reason["shown"]}) == (31, {"green starburst", "purple star"})
    four = position("Ro R# R^ R*", "Ro R# Bo", ODDMENTS, variant="cubes")
    assert reason_for(view(four, 0), Reroll(pieces("Ro R#")))["text"] == "Rolls with a 6% chance of a Qwirkle."


@pytest.mark.parametrize(
    ("board", "is_saved"),
    [
        (". . Ro R# R^ R*", True),
        (". . Ro R# R^ R* . . . Rx . Rx . Rx", False),  # The sixth tile is out.
        (". . Ro R# R^ R* / Yo . . . . . Yo", False),  # The sixth tile has no cell.
    ],
)
def test_a_piece_is_saved_only_for_a_qwirkle_that_can_still_be_made(board, is_saved):
    reason, check = fault_of(position(board, "R+ G# Y^ Bx Po O*", ODDMENTS), play(3, -1, "R+"), play(3, -1, "G#"))
    assert (reason["code"] == "spent_key") == is_saved
    with nullcontext() if is_saved else pytest.raises(AssertionError):
        check(code="spent_key", piece="red clover", shown=[(1, 0, "red clover")])


def test_a_piece_that_went_into_the_line_was_not_spent():
    game = position("Ro R# R^ R*", "R+ G# Y^ Bx Po O*", ODDMENTS)
    reason, check = fault_of(game, play(4, 0, "R+"), play(1, 1, "G#"))
    assert reason["code"] != "spent_key"
    with pytest.raises(AssertionError):
        check(code="spent_key", piece="red clover", shown=[(-1, 0, "red clover")])


def test_a_play_that_is_there_anyway_was_not_prepared():
    game = position("Ro R# R^", "R* Y^", ODDMENTS)
    reason, check = fault_of(game, play(2, -1, "Y^"), play(2, 1, "Y^"))
    assert reason["code"] != "missed_follow_up"
    with pytest.raises(AssertionError):
        check(code="missed_follow_up", count=4, other=4, shown=[(-1, 0, "red star")])


def test_a_qwirkle_that_is_rolled_away_is_told_before_any_gamble():
    game = position("Go G# G^ G* G+ / . . . R* / . . . O* / . . . Y* / . . . B*", "Gx P# Y^", ODDMENTS, variant="cubes")
    assert roll_fault_of(game, "Gx", "P#")["text"] == "Rolled away a sure Qwirkle, for 12 points."
    assert roll_fault_of(game, "Gx", "Gx P#")["text"].startswith("This passes up a Qwirkle for 12 points. ")


@pytest.mark.parametrize(
    ("hand", "made", "best", "text"),
    [
        ("R* R+ Bx", "R* R+", "Bx", "Rolled away a play for 6 points."),
        ("B* B+ Bx Gx", "B* B+", "Gx", "Rolled away a set: 3 of these cubes fit in one line."),
        (
            "R* Bx Gx",
            "Bx",
            "Bx Gx",
            "The green starburst could have been rolled too, at no risk to the points in hand.",
        ),
    ],
)
def test_a_poor_reroll_is_told_what_it_gave_up(hand, made, best, text):
    assert roll_fault_of(position("Ro R#", hand, ODDMENTS, variant="cubes"), made, best)["text"] == text


def test_a_qwirkle_that_is_held_back_is_mentioned_even_in_praise():
    game = position("Ro R# R^ R* R+", "Rx Go Y^ B# P# O*", ODDMENTS)
    assert reason_for(view(game, 0), play(0, 1, "Go"))["passed_up"] == 12


def test_a_reroll_that_was_not_taken_has_one_cost():
    game = position("Ro R# R^", "Go Go Go Bx Bx Bx", ODDMENTS, variant="cubes")
    appraisal = judge_move(view(game, 0), play(0, 1, "Go"), HASTY)
    assert appraisal.best["kind"] == "reroll" and not re.search(r"\d", appraisal.reason["text"])
