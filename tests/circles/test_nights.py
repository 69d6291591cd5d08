import csv
import io
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
from typer.testing import CliRunner

from qwirkle.circles.storage import rooms as gatherings
from qwirkle.cli.main import app
from tests.support.circles import beat, begin, circle_where, club
from tests.support.client import error_of, play_to_the_end
from tests.support.databases import sql
from tests.support.people import end_now
from tests.support.servers import Server, ThreadServer
from tests.support.tools import wait_for


def seat_names(table):
    return sorted(seat["name"] for seat in table["seats"])


def test_the_page_shows_who_is_here_and_an_invitation_until_it_is_answered(url):
    ada, ben, cleo = club(url, 3)
    with ada.follow() as page, cleo.follow("&screen"), ben.socket() as home:
        circle_where(page, lambda circle: [each["here"] for each in circle["members"]] == [True, False, False])
        code = ada.do("new_game", players=[1, 2], variant="cubes")
        home.home_where(lambda home: home["circles"][0]["invited_by"] == "Ada")
        assert [(each["code"], each["invited_by"]) for each in cleo.view()["tables"]] == [(code, "Ada")]
        cleo.do("decline", room=code)
        with ben.join(code).socket():
            circle_where(page, lambda circle: circle["members"][1]["here"] and len(circle["tables"][0]["seats"]) == 2)
        assert [each.home()["circles"][0]["invited_by"] for each in (ben, cleo)] == [None, None]


def test_a_round_seats_everyone_with_guests_beside_their_device_and_the_night_has_a_winner(url):
    ada, ben, cleo, dev = people = club(url, 4)
    ben.do("add_guest", name="Kid")
    television = ada.bring("TV", screen=True)
    start = ada.round_for_all()
    assert error_of(television.send(start)) == (403, "not_yours")
    with dev.follow() as page:
        for _ in range(2):
            ada.do(start)
        assert error_of(cleo.send(start)) == (409, "stale_round")
        tables = circle_where(page, lambda circle: circle["tables"])["tables"]
    assert sorted(len(table["seats"]) for table in tables) == [2, 3]
    assert len(ben.table().get()["yours"]) == 2
    seats = {table["code"]: {} for table in tables}
    for player in (each.table() for each in people):
        seats[player.code] |= dict.fromkeys(player.get()["yours"], player)
    views = [play_to_the_end(players) for players in seats.values()]
    winners = {view["seats"][seat]["name"] for view in views for seat in view["result"]["winners"]}
    ada.do("end_night", rounds=1)
    night = television.view()["night"]
    assert not night["on"] and night["standings"][0]["name"] in winners
    scores = {seat["name"]: seat["score"] for view in views for seat in view["seats"]}
    assert {row["name"]: row["best_game"] for row in night["standings"]} == scores
    assert all(0 < row["best_turn"] < row["best_game"] for row in night["standings"])
    assert night["standings"] == ada.standings("night") == ada.standings(ada.view()["year"]) == ada.standings()


def test_a_night_that_has_ended_is_final_and_the_next_game_begins_another(url):
    ada, ben = club(url, 2)
    beat(ada, ben)
    ada.do(ada.round_for_all())
    late = ada.table()
    ada.do("end_night", rounds=1)
    late.do("resign", game=1, seat=late.get()["you"])
    assert ada.record("night") == {"Ada": (1, 1), "Ben": (1, 0)}
    beat(ben, ada)
    assert ada.record("night") == {"Ben": (1, 1), "Ada": (1, 0)}
    assert ada.record() == {"Ben": (3, 2), "Ada": (3, 1)}


def test_a_guest_may_play_while_the_devices_owner_rests(url):
    ada, ben = club(url, 2)
    ben.do("add_guest", name="Kid")
    assert error_of(ada.send("rest", member=2, resting=True)) == (403, "not_yours")
    ben.do("rest", member=1, resting=True)
    assert [each["resting"] for each in ada.view()["members"]] == [False, True, False]
    assert error_of(ada.send("start_round", rounds=0, players=[0, 0])) == (409, "too_few_players")
    ada.do("start_round", rounds=0, players=[0, 2])
    ada.table().do("resign", game=1, seat=ada.table().get()["you"])
    assert ben.table().get()["you"] is None and ada.record() == {"Kid": (1, 1), "Ada": (1, 0)}


def test_abandoned_and_bot_finished_games_count_as_stated_and_results_give_the_standings_again(server, url):
    ada, ben, cleo = club(url, 3)
    for player in begin(ada, ben):
        player.do("propose_end", game=1, ending="abandoned")
    players = begin(ada, ben, cleo)
    players[1].do("leave")
    end_now([players[0], players[2]])
    assert ada.record() == {"Ada": (1, 1), "Cleo": (1, 0)}
    assert [row["form"] for row in ada.standings()] == [0.6667, 0.5]
    assert [each["counts"] for each in ada.results()] == [True, False]
    rows = list(csv.DictReader(io.StringIO(ada.request("GET", f"{ada.path}/results.csv").text)))
    assert [(row["member"], row["gave_up"]) for row in rows[:3]] == [("0", "0"), ("", "1"), ("2", "0")]
    assert len(rows) == 5

    club(url, 1)
    stored = "SELECT * FROM standings ORDER BY circle, period, member"
    before = sql(server.database, stored), ada.standings()
    sql(server.database, "DELETE FROM standings")
    recounted = CliRunner().invoke(app, ["recount", "--database", server.database], catch_exceptions=False)
    assert {"The family: 2 games", "The family: 0 games"} <= set(recounted.output.splitlines())
    assert (len(sql(server.database, stored)), ada.standings()) == (len(before[0]), before[1])


def test_a_round_that_fails_at_its_last_table_leaves_none(url, monkeypatch):
    ada, *_ = people = club(url, 9)
    start, two_tables = ada.round_for_all(), [1, 2]
    with monkeypatch.context() as patch:
        patch.setattr(gatherings, "invite", lambda *_: two_tables.pop())
        assert ada.send(start).status_code == 500
    assert ada.view()["rounds"] == 0 and not any(each.codes() for each in people[1:])
    ada.do(start)
    assert all(len(each.codes()) == 1 for each in people[1:])


def test_kill_9_leaves_every_round_whole_or_not_begun(database):
    with Server(database) as server:
        ada, *_ = club(server.url, 9)
        start, acknowledged = ada.round_for_all(), []

        def deal_on():
            with suppress(httpx.TransportError):
                for rounds in range(10_000):
                    ada.do(start | {"id": str(rounds), "rounds": rounds})
                    acknowledged.append(rounds)

        dealer = threading.Thread(target=deal_on)
        dealer.start()
        wait_for(lambda: len(acknowledged) >= 3, "some rounds")
        server.kill()
        dealer.join()
        server.start()
        rounds = ada.view()["rounds"]
        assert rounds - len(acknowledged) in (0, 1)
        assert sql(database, "SELECT count(*) FROM circle_rooms") == [(1 + 3 * rounds,)]
        assert sql(database, "SELECT count(*) FROM memberships JOIN rooms ON code = place") == [(1 + 9 * rounds,)]
        ada.do(start | {"id": str(len(acknowledged)), "rounds": len(acknowledged)})
        assert ada.view()["rounds"] == len(acknowledged) + 1
        assert ada.table().get()["phase"] == "playing"


def test_two_processes_deal_one_round_and_each_tells_its_own_pages(database):
    with ThreadServer(database) as one, ThreadServer(database, seed=1) as other:
        ada, ben, cleo, *_ = club(one.url, 5)
        start = ada.round_for_all()
        with ada.follow() as near, cleo.through(other.url).follow() as far, ThreadPoolExecutor() as pool:
            circle_where(near, lambda circle: circle["members"][2]["here"])
            answers = pool.map(lambda each: each.send(start).status_code, [ada, ben.through(other.url)])
            assert sorted(answers) == [200, 409]
            dealt = [circle_where(page, lambda circle: circle["tables"])["tables"] for page in (near, far)]
            assert list(map(seat_names, dealt[0])) == list(map(seat_names, dealt[1]))
            ada.do("remove_member", member=2)
            assert far.until("error")["error"]["code"] == "not_in_circle"


def test_every_table_of_a_round_has_its_house_rules(url):
    people = club(url, 5)
    rules = dict.fromkeys(["open_hands", "free_opening", "short_game", "hints"], True)
    people[0].do(people[0].round_for_all() | rules)
    assert all(rules.items() <= each.table().get()["settings"].items() for each in people)
