"""A finished game's result and an ended night are written once."""

import csv
import io
import json
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from qwirkle.cli.main import app
from tests.support.circles import Fellow, beat, begin, club
from tests.support.client import error_of, play_turn
from tests.support.people import end_now
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for

HOUR = 3600


@pytest.fixture
def server():
    """Of its own, since these tests put the clock forward."""
    with ThreadServer() as running:
        yield running


def download(fellow, query=""):
    return fellow.request("GET", f"{fellow.path}/results.csv{query}").text.removeprefix("\ufeff")


def told_to(fellow, code):
    row, (table,) = fellow.row(code), fellow.view()["tables"]
    return {
        "result": fellow.at(code).get()["result"],
        "games": fellow.call("GET", f"/rooms/{code}/games"),
        "record": fellow.call("GET", f"/rooms/{code}/games/1/record"),
        "row": (row["seats"], row["winners"], row["at"]),
        "table": (table["seats"], table["winners"]),
        "results": fellow.results(),
        "csv": download(fellow),
    }


@pytest.mark.parametrize("afterwards", ["is removed", "leaves", "is renamed", "is deleted"])
def test_a_win_stays_whatever_becomes_of_the_winner(url, afterwards):
    keeper, winner = club(url, 2)
    keeper.do(keeper.round_for_all())
    lost, won = keeper.table(), winner.table()
    seat = won.get()["you"]
    lost.do("resign", game=1, seat=1 - seat)
    before = told_to(keeper, lost.code)
    assert before["result"]["winners"] == before["row"][1] == [seat]
    match afterwards:
        case "is removed":
            keeper.do("remove_member", member=1)
        case "leaves":
            won.do("leave")
        case "is renamed":
            won.do("rename", member=won.get()["me"], name="Benjamin")
        case "is deleted":
            winner.call("DELETE", "/me")
    wait_for(lambda: (now := lost.get()["seats"][seat])["left"] or now["name"] != "Ben", "the room to follow")
    assert told_to(keeper, lost.code) == before


def test_whoever_left_before_the_end_is_the_winner_nowhere(url):
    ada, ben, cleo = club(url, 3)
    leader, *others = begin(ada, ben, cleo)
    leader.do("leave")
    end_now(others)
    view, code = others[0].get(), leader.code
    assert view["seats"][0]["score"] > 0 == view["seats"][1]["score"]
    (game,) = ben.call("GET", f"/rooms/{code}/games")["games"]
    review = wait_for(lambda: ben.call("GET", f"/rooms/{code}/games/1/review")["review"], "the review")
    record = ben.request("GET", f"/rooms/{code}/games/1/record").content
    printed = json.loads(CliRunner().invoke(app, ["review", "-", "--json"], input=record).stdout)
    assert [each["winners"] for each in (view["result"], ben.row(code), game, review, printed)] == [[]] * 5
    assert [each["left"] for each in view["result"]["players"]] == [True, False, False]


def test_a_side_game_that_ends_after_the_night_leaves_it_as_it_was(url):
    ada, ben, cleo, dev = club(url, 4)
    beat(ada, ben)
    side = begin(cleo, dev)
    ada.do("end_night", rounds=0)
    night = ada.view()["night"]
    end_now(side)
    assert ada.view()["night"] == night
    assert ada.record()["Cleo"] == (1, 1)


@pytest.mark.parametrize("tonight_has_begun", [False, True])
def test_a_game_left_over_from_last_week_is_no_part_of_tonight(server, url, tonight_has_begun):
    ada, ben, cleo, dev = club(url, 4)
    beat(ada, ben)
    left_over = begin(cleo, dev)
    server.clock.advance(7 * 24 * HOUR)
    if tonight_has_begun:
        beat(ben, ada)
    night = ada.view()["night"]
    end_now(left_over)
    assert ada.view()["night"] == night
    assert ada.record()["Cleo"] == (1, 1)


def test_games_that_begin_together_make_one_night_whichever_ends_first(url):
    ada, ben, cleo, dev = club(url, 4)
    slow = begin(cleo, dev)
    beat(ada, ben)
    play_turn(slow)
    end_now(slow)
    assert set(ada.record("night")) == {"Ada", "Ben", "Cleo", "Dev"}


@pytest.mark.parametrize("how", ["ended", "lapsed"])
def test_a_night_that_is_over_keeps_its_winner_when_members_are_joined_or_removed(server, url, how):
    ada, ben, cleo, dev = club(url, 4)
    beat(dev, ben)
    beat(ada, cleo)
    ada.do("end_night", rounds=0) if how == "ended" else server.clock.advance(9 * HOUR)

    def told():
        duels = ada.call("GET", f"{ada.path}/standings/3?period=night")
        return ada.view()["night"], ada.standings("night"), duels, download(ada)

    before = told()
    ada.do("carry_on", member=3, earlier=2)
    ada.do("remove_member", member=1)
    assert told() == before
    assert ada.record()["Cleo"] == (2, 1)


def play_at_new_year(server, **time):
    """At half past eleven in Berlin's winter, which is past midnight by its summer time."""
    ada = Fellow.found(server.url, **time)
    year = ada.view()["year"] + 1
    server.clock.advance(datetime(year, 12, 31, 22, 30, tzinfo=UTC).timestamp() - server.clock())
    beat(ada, ada.bring("Ben"))
    return ada, year


def years(fellow):
    return fellow.call("GET", f"{fellow.path}/standings")["years"]


def test_a_circle_made_in_summer_keeps_winter_time_in_winter(server):
    ada, year = play_at_new_year(server, utc_offset=120, time_zone="Europe/Berlin")
    assert years(ada) == [year]
    assert f"{year}-12-31 23:3" in download(ada)


def test_a_circle_with_only_an_offset_is_counted_again_when_a_keeper_gives_its_zone(server):
    ada, year = play_at_new_year(server, utc_offset=120, time_zone="Etc/Unknown")
    assert (years(ada), ada.view()["time_zone"]) == ([year + 1], None)
    assert error_of(ada.bring("Cleo").send("configure_circle", time_zone="Asia/Tokyo")) == (403, "not_keeper")
    for name in "Etc/Unknown", "Europe", "":
        assert ada.send("configure_circle", time_zone=name).status_code == 422
    ada.do("configure_circle", time_zone="Europe/Berlin")
    assert (years(ada), ada.standings()[0]["wins_by_month"][11]) == ([year], 1)
    assert ada.record("night") == ada.record(year) == {"Ada": (1, 1), "Ben": (1, 0)}


def test_the_download_has_the_separator_asked_for_and_no_formula_however_it_is_split(url):
    ada = Fellow.found(url, "Zoë")
    for name in "Ann;=PI();", "Bo,+A,", 'Cy;"@A', "Di; -A":
        beat(ada, ada.bring(name))
    commas, semicolons = download(ada), download(ada, "?separator=semicolon")
    rows = list(csv.reader(io.StringIO(commas)))
    assert {len(row) for row in rows} == {12}
    assert list(csv.reader(io.StringIO(semicolons), delimiter=";")) == rows
    for text in commas, semicolons:
        for delimiter in ",;":
            cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
            assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
