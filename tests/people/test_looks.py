"""A person has one name and one look, and the people at a table can be told apart."""

import re
from itertools import product
from pathlib import Path

from qwirkle.identity.logic.looks import ANIMALS, COLOURS, first_look, told_apart
from qwirkle.people.service import naming
from tests.support.circles import Fellow, begin, club
from tests.support.client import HTTP, Program, error_of
from tests.support.databases import sql
from tests.support.people import Browser, Knock, end_now, game_of_two, make_owner
from tests.support.tools import wait_for

STATIC = Path(__file__).parents[2] / "static"
OWL = {"animal": "owl", "colour": "lilac"}


def looks(rows):
    return {row["name"]: row["look"] for row in rows}


def seated(player):
    return looks(player.get()["seats"])


def differ(rows, part):
    return len({row["look"][part] for row in rows}) == len(rows)


def test_the_page_has_every_animal_and_colour_that_the_server_gives():
    drawings = {path.stem: path.stat().st_size for path in (STATIC / "icons/animals").iterdir()}
    assert drawings.keys() == {*ANIMALS, "robot"} and max(drawings.values()) < 1200
    offered = re.findall(r"const (?:ANIMALS|COLOURS) = (.*)", (STATIC / "js/room/profile.js").read_text())
    assert [set(re.findall(r"\w+", each)) for each in offered] == [set(ANIMALS), set(COLOURS)]
    assert set(re.findall(r'data-colour="(\w+)"', (STATIC / "css/base.css").read_text())) == set(COLOURS)
    assert set(re.findall(r'"animal\.(\w+)"', (STATIC / "js/words/en/common.js").read_text())) == drawings.keys()


def test_what_a_name_picks_never_changes_since_stored_people_rely_on_it():
    assert [first_look(name) for name in ("Ada", "Ben")] == [
        {"animal": "fox", "colour": "sand"},
        {"animal": "lion", "colour": "mint"},
    ]


def test_at_any_table_the_first_to_wear_a_colour_keeps_it_and_no_two_share_one():
    for colours in product(COLOURS, repeat=4):
        shown = [look["colour"] for look in told_apart([{"animal": "owl", "colour": each} for each in colours])]
        assert len(set(shown)) == 4
        assert all(shown[colours.index(each)] == each for each in colours)


def test_a_first_look_avoids_those_in_the_place_for_persons_guests_and_programs_alike(url):
    host = Program.create(url, "Ada")
    Browser(url).join(host.code, "Ada")
    host.do("add_player", name="Ada")
    assert HTTP.post(f"{url}/api/rooms/{host.code}/join", json={"name": "Ada"}).is_success
    keeper = Fellow.found(url)
    for _ in range(6):
        keeper.bring("Ada")
    keeper.do("add_guest", name="Ada")
    for rows in host.get()["seats"], keeper.view()["members"]:
        assert differ(rows, "animal") and differ(rows, "colour")


def test_a_new_name_and_look_show_everywhere(server, url):
    ada, ben = club(url, 2)
    make_owner(server, ada)
    finished, running = begin(ada, ben), begin(ada, ben)[1]
    end_now(finished)
    lobby, laptop = ben.create("Benny"), ben.another_device()
    laptop.post("/me/name", name="Papa", look=OWL)
    later = ben.join(Program.create(url, "Sam").code, "Papa")
    link = f"/circle-links/{ada.door['code']}/faces"
    everywhere = [
        *(room.get()["seats"] for room in (finished[0], running, lobby, later)),
        [ben.home()["me"]],
        ben.row(running.code)["seats"],
        ben.call("GET", f"/rooms/{lobby.code}/faces")["faces"],
        ada.call("GET", link)["faces"],
        [ben.call("GET", link)["you"]],
        ada.view()["members"],
        ada.standings(),
        ada.call("GET", "/server/people")["people"],
    ]
    assert [looks(rows).get("Papa") for rows in everywhere] == [OWL] * len(everywhere)
    assert [each["name"] for each in finished[0].get()["result"]["players"]] == ["Ada", "Ben"]
    ada.do(ada.round_for_all())
    assert seated(ada.table())["Papa"] == OWL


def test_a_new_name_alone_keeps_the_look_also_of_someone_who_was_stored_without_one(server, url):
    room = (ada := Browser(url)).create()
    before = ada.home()["me"]["look"]
    sql(server.database, "UPDATE persons SET animal = NULL, colour = NULL")
    assert seated(ada.join(Program.create(url, "Ben").code, "Ada"))["Ada"] == before
    ada.post("/me/name", name="Adele")
    assert ada.home()["me"]["look"] == seated(room)["Adele"] == before != first_look("Adele")


def test_a_television_keeps_its_name_and_only_the_latest_finished_rooms_follow(url, monkeypatch):
    monkeypatch.setattr(naming, "FINISHED_ROOMS_THAT_FOLLOW", 0)
    ada, _, players = game_of_two(url)
    end_now(players)
    screen = ada.join(Program.create(url, "Sam").code, "TV", watch=True)
    ada.post("/me/name", name="Adele")
    assert (screen.get()["watchers"][0]["name"], players[0].get()["seats"][0]["name"]) == ("TV", "Ada")


def test_in_a_clash_the_later_one_borrows_a_colour_whatever_the_order_and_a_bot_gives_way_first(url):
    ada, ben = Browser(url), Browser(url)
    host = ada.create()
    host.do("add_bot", level="easy")
    elsewhere, slate = ben.create("Ben"), {"animal": "owl", "colour": "slate"}
    ben.post("/me/name", name="Ben", look=slate)
    ben.join(host.code)
    assert seated(host)["Ben"] == slate and seated(host)["Easy bot"]["animal"] == "robot"
    ada.post("/me/name", name="Ada", look=slate)
    before = seated(host)
    assert before["Ada"] == seated(elsewhere)["Ben"] == slate and differ(host.get()["seats"], "colour")
    host.do("order_seats", order=[2, 1, 0])
    host.do("start")
    assert seated(host) == looks(ben.row(host.code)["seats"]) == before


def test_a_guests_look_is_changed_by_their_device_and_follows_into_the_circle(url):
    ada, ben = club(url, 2)
    ada.do("add_guest", name="Mia")
    ada.do(ada.round_for_all())
    table = ada.table()
    mia = next(seat for seat in table.get()["seats"] if seat["name"] == "Mia")
    assert mia["look"] == looks(ada.view()["members"])["Mia"]
    table.do("rename", member=mia["member"], name="Mia", look=OWL)
    end_now([table, ben.table()])
    assert looks(ada.view()["members"])["Mia"] == OWL
    (room := ada.create()).do("add_player", name="Mia", look=OWL)
    assert seated(room)["Mia"] == OWL


def test_nobody_can_choose_to_be_a_robot_and_a_rooms_token_shows_no_person(url):
    room = (ada := Browser(url)).create()
    for look in OWL | {"animal": "robot"}, OWL | {"colour": "red"}, {"animal": "owl"}, "owl":
        assert error_of(ada.request("POST", "/me/name", name="Ada", look=look))[0] == 422
    assert Browser(url, ada.tokens[room.code]).call("GET", f"/rooms/{room.code}/faces")["you"] is None


def test_two_persons_who_become_one_have_one_name_and_look_until_that_is_undone(server, url):
    owner, ben, twin = make_owner(server, Browser(url)), Browser(url), Browser(url)
    ben.create("Ben")
    room = twin.create("Benny")
    twin.post("/me/name", name="Benny", look=OWL)
    ids = {each["name"]: each["id"] for each in owner.call("GET", "/server/people")["people"]}
    owner.post("/server/merges", into=ids["Ben"], people=[ids["Benny"]])
    assert seated(room) == looks([ben.home()["me"]])
    owner.call("DELETE", f"/server/merges/{owner.call('GET', '/server/merges')['merges'][0]['id']}")
    assert seated(room) == looks([twin.home()["me"]]) == {"Benny": OWL}


def test_a_borrower_has_the_look_of_their_seat(url):
    _, ben, (host, _) = game_of_two(url)
    ben.post("/me/name", name="Ben", look=OWL)
    knock = Knock(Browser(url), f"/rooms/{host.code}", "Ben")
    Browser(url, host.token).let_in(knock)
    assert knock.browser.home()["me"]["look"] == seated(host)["Ben"] == OWL


def test_whoever_knocks_is_told_who_is_there_and_not_who_may_be_locked_out_too(url):
    ada, ben, _ = club(url, 3)
    knock = Knock(Browser(url), f"/circle-links/{ada.door['code']}", "Cleo")
    assert (knock.status()["approvers"], knock.status()["here"]) == (["Ada", "Ben"], [])
    with ben.follow():
        wait_for(lambda: knock.status()["here"] == ["Ben"], "Ben's presence")


def test_a_browser_that_takes_over_a_tokens_seat_keeps_the_look_that_it_had(url):
    host, browser = Program.create(url, "Ada"), Browser(url)
    token = HTTP.post(f"{url}/api/rooms/{host.code}/join", json={"name": "Ada"}).json()["token"]
    browser.adopt(Program(url, host.code, token))
    assert browser.home()["me"]["look"] == host.get()["seats"][1]["look"] != first_look("Ada")
