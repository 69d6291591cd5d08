import csv
import io
from datetime import UTC, datetime

import pytest

from qwirkle.circles.logic import spreadsheet
from qwirkle.circles.logic.results import Result, Score
from qwirkle.circles.logic.standings import Line, entries_of, periods_of, ranked
from qwirkle.circles.logic.state import Circle

CIRCLE = Circle("id", "code", "Club", utc_offset=60).adding("Ada").adding("Ben").adding("Cleo").adding("Dev")


def game(*scores, ending="went_out", at=0):
    """Each seat is a member's number and their score, or a whole `Score`."""
    best = max(each.score if isinstance(each, Score) else each[1] for each in scores)
    seats = [each if isinstance(each, Score) else Score("Someone", *each, 0, each[1] == best) for each in scores]
    return Result(at, 1, "classic", ending, tuple(seats))


def table(*results, by_places=True):
    lines = {}
    for result in results:
        for member, line, _ in entries_of(CIRCLE, result):
            lines[member] = lines.get(member, Line()) + line
    return {row["name"]: row for row in ranked(CIRCLE, lines, by_places)}


@pytest.mark.parametrize("size", [2, 3, 4])
def test_taking_every_place_once_is_half_way_at_a_table_of_any_size(size):
    rows = table(*(game(*((member, (member + turn) % size) for member in range(size))) for turn in range(size)))
    assert {(row["form"], row["rank"], row["wins"]) for row in rows.values()} == {(0.5, 1, 1)}
    assert rows["Ada"]["places"] == [1] * size + [0] * (4 - size)


def test_the_order_is_by_wins_then_second_places_then_third_places_whatever_the_points():
    rows = table(game((3, 9), (2, 8), (1, 7), (0, 6)), game((1, 90), (3, 50), (0, 49), (2, 1)))
    assert {name: row["places"] for name, row in rows.items()} == {
        "Dev": [1, 1, 0, 0],
        "Ben": [1, 0, 1, 0],
        "Cleo": [0, 1, 0, 1],
        "Ada": [0, 0, 1, 1],
    }
    assert [rows[name]["place"] for name in ("Dev", "Ben", "Cleo", "Ada")] == [1, 2, 3, 4]


def test_a_night_that_was_won_by_form_keeps_its_winner():
    results = [game((0, 9), (1, 8)), game((1, 9), (0, 8)), game((1, 9), (0, 8)), game((2, 9), (3, 8))]
    assert [table(*results, by_places=each)["Cleo"]["place"] for each in (False, True)] == [1, 3]


def test_in_the_order_by_form_one_lucky_win_does_not_top_a_steady_year_and_playing_more_is_no_merit():
    rows = table(*[game((0, 90), (1, 80))] * 8, *[game((0, 80), (1, 90))] * 2, game((2, 90), (3, 10)))
    assert [(name, row["wins"]) for name, row in rows.items()] == [("Ada", 8), ("Cleo", 1), ("Dev", 0), ("Ben", 2)]


def test_a_tie_goes_to_the_larger_lead_over_the_table_and_not_to_the_larger_score():
    assert list(table(game((0, 200), (1, 190)), game((2, 100), (3, 60)))) == ["Cleo", "Ada", "Ben", "Dev"]


def test_whoever_resigns_is_last_whatever_their_score():
    rows = table(game(Score("Ada", 0, 50, 0, False, gave_up=True), Score("Ben", 1, 10, 0, True), ending="resigned"))
    assert list(rows) == ["Ben", "Ada"]


def test_the_points_of_a_bot_that_plays_for_a_leaver_count_against_nobody():
    rows = table(game(Score("Cleo", None, 90, 0, False, gave_up=True), (0, 12), (1, 9)))
    assert [(name, row["lead"]) for name, row in rows.items()] == [("Ada", 2), ("Ben", -1)]


def test_a_bot_is_no_opponent_and_its_win_is_nobodys():
    bot = Score("Bot", None, 99, 0, True, bot="expert")
    rows = table(game(bot, (0, 50), (1, 40)), game(bot, (2, 100)), game((3, 9), (0, 1), ending="abandoned"))
    assert [(name, row["games"], row["wins"]) for name, row in rows.items()] == [("Ada", 1, 0), ("Ben", 1, 0)]


def test_the_year_begins_at_the_circles_own_midnight():
    moment = datetime(2026, 12, 31, 23, 30, tzinfo=UTC).timestamp()
    assert periods_of(CIRCLE, game((0, 2), (1, 1), at=moment)) == ["all", "2027"]
    assert table(game((0, 2), (1, 1), at=moment))["Ada"]["wins_by_month"] == [1] + [0] * 11


@pytest.mark.parametrize("name", ["=1+1", "+49", "-A1", "@home", "007", "\uff1dA1", "March 3", "TRUE", "\u200b=A1"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    result = game(Score(name, 0, 2, 0, True), Score('Zoë; "=A1", Jr', 1, 1, 0, False), Score("Zoë", 2, 0, 0, False))
    text = spreadsheet.heading("comma") + spreadsheet.rows(CIRCLE, [(1, result)], "comma")
    assert [row["name"] for row in csv.DictReader(io.StringIO(text))] == [f"'{name}", "'Zoë;' \"=A1\", Jr", "Zoë"]
