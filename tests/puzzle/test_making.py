from datetime import date, timedelta

import pytest

from benchmarks.puzzles import every_play, faults
from qwirkle.puzzle.logic import making
from qwirkle.puzzle.logic.making import make

MONDAY = date(2027, 2, 1)
DAYS = [MONDAY + timedelta(days) for days in range(14)]


@pytest.fixture(scope="module")
def fortnight():
    return [make(day) for day in DAYS]


def test_the_answers_are_those_that_brute_force_finds(fortnight):
    assert [faults(puzzle) for puzzle in fortnight] == [[]] * len(DAYS)


@pytest.mark.parametrize("day", [0, 6], ids=["top score", "ending"])
def test_brute_force_notices_a_wrong_answer(fortnight, day):
    first, *others = fortnight[day]["answers"]
    assert faults(fortnight[day] | {"answers": others})
    assert faults(fortnight[day] | {"answers": [first | {"score": first["score"] + 1}, *others]})


def test_a_date_always_gives_the_same_puzzle_and_no_two_share_one(fortnight):
    assert [make(day) for day in DAYS[:4]] == fortnight[:4]
    assert len({str(puzzle["position"]) for puzzle in fortnight}) == len(DAYS)


def test_the_week_grows_harder_and_closes_with_an_ending(fortnight):
    for week in fortnight[:7], fortnight[7:]:
        assert [puzzle["position"]["goal"] for puzzle in week] == ["top_score"] * 6 + ["best_ending"]
        sizes = [len(puzzle["position"]["board"]) for puzzle in week]
        assert sizes[0] < sizes[2] < sizes[5]
        assert all(len(answer["placements"]) >= 3 for puzzle in week[2:6] for answer in puzzle["answers"])


def test_neither_a_single_piece_nor_the_top_score_of_an_ending_is_an_answer(fortnight):
    for puzzle in fortnight:
        position, answers = puzzle["position"], puzzle["answers"]
        if position["goal"] == "top_score":
            assert all(len(answer["placements"]) > 1 for answer in answers)
        else:
            top = max(every_play({(x, y): piece for x, y, piece in position["board"]}, position["hand"]).values())
            assert all(answer["score"] < top for answer in answers)


def test_a_day_with_nothing_hard_enough_gets_the_level_before(monkeypatch):
    monkeypatch.setattr(making, "WEEK", (making.WEEK[0], making.WEEK[1]._replace(pieces=7, games=2)))
    assert len(make(DAYS[1])["position"]["board"]) in making.WEEK[0].board
