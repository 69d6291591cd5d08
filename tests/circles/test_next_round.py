"""The tables that everyone is shown, and what members can do about them."""

from contextlib import ExitStack

import pytest

from tests.support.circles import Fellow, club, play_briefly, tables_of
from tests.support.client import error_of
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for

CHILD = dict.fromkeys(["open_hands", "free_opening", "short_game", "hints"], True)


@pytest.fixture(scope="module")
def server():
    with ThreadServer() as running:
        yield running


@pytest.fixture
def gather():
    with ExitStack() as pages:

        def gather(*fellows):
            for each in fellows:
                pages.enter_context(each.follow())
            wait_for(lambda: all(fellows[0].view()["members"][each.member]["here"] for each in fellows), "everyone")
            return fellows

        yield gather


def shown(fellow):
    return [sorted(table["players"]) for table in fellow.view()["next_round"]["tables"]]


def start(fellow):
    view = fellow.view()
    return fellow.send("start_round", rounds=view["rounds"], mark=view["next_round"]["mark"])


def test_everyone_is_shown_the_same_tables_and_only_those_start(url, gather):
    ada, ben, *_ = people = gather(*club(url, 7))
    seen = ada.view()["next_round"]
    assert all(each.view()["next_round"] == seen for each in people)
    ben.do("set_rules", variant="cubes", turn_seconds=60)
    assert error_of(ada.send("start_round", rounds=0, mark=seen["mark"])) == (409, "tables_changed")
    assert ada.send("start_round", rounds=0).status_code == 422
    assert start(ada).status_code == 200
    view = ben.view()
    names = [[view["members"][player]["name"] for player in table["players"]] for table in seen["tables"]]
    assert [[seat["name"] for seat in table["seats"]] for table in view["tables"]] == names
    assert (ben.table().get()["variant"], ben.table().get()["settings"]["turn_seconds"]) == ("cubes", 60)
    assert (view["night"]["by"], view["next_round"]["tables"]) == (0, [])


def test_a_child_keeps_their_parent_and_their_help_and_the_others_keep_the_rounds_rules(url, gather):
    ada, kid, cleo, *_ = people = gather(*club(url, 6))
    cleo.do("set_rules", short_game=True, turn_seconds=120)
    ada.do("move_player", rounds=0, member=1)
    assert error_of(start(ada)) == (409, "lone_player")
    ada.do("move_player", rounds=0, member=0, other=1)
    ada.do("set_rules", table_of=1, turn_seconds=None, **CHILD)
    ada.do("mix_tables", rounds=0)
    assert (shown(cleo), cleo.view()["next_round"]["by"]) == ([[0, 1], [2, 3, 4, 5]], 0)
    assert error_of(ada.send("move_player", rounds=0, member=0, other=2)) == (409, "table_full")
    plain = dict.fromkeys(CHILD, False) | {"short_game": True, "turn_seconds": 120}
    for _ in range(2):
        assert start(cleo).status_code == 200
        assert kid.table().code == ada.table().code
        assert [each.table().get()["settings"] for each in (kid, cleo)] == [CHILD | {"turn_seconds": None}, plain]
        play_briefly(tables_of(people))
    ada.do("end_night", rounds=2)
    after = cleo.view()["next_round"]
    assert (after["rules"], [table["rules"] for table in after["tables"]]) == (plain, [None, None])


def test_two_change_places_with_their_guests(url, gather):
    ada, *_ = gather(*club(url, 5))
    ada.do("add_guest", name="Kid")
    ours, theirs = sorted(shown(ada), key=lambda table: 0 not in table)
    ada.do("move_player", rounds=0, member=5, other=theirs[0], swap=True)
    assert sorted([0, 5, *theirs[1:]]) in shown(ada) and sorted([ours[1], theirs[0]]) in shown(ada)
    assert error_of(ada.send("move_player", rounds=0, member=77)) == (409, "tables_changed")
    assert error_of(ada.send("move_player", rounds=1, member=0)) == (409, "stale_round")


def test_whoever_was_taken_out_can_come_back_but_nobody_overrules_one_who_sits_out(url, gather):
    ada, ben, _ = gather(*club(url, 3))
    ada.do("deal_in", rounds=0, member=1, playing=False)
    assert (shown(ben), ben.view()["next_round"]["out"]) == ([[0, 2]], [1])
    ben.do("rest", member=1, resting=False)
    assert shown(ada) == [[0, 1, 2]]
    ben.do("rest", member=1, resting=True)
    assert error_of(ada.send("deal_in", rounds=0, member=1, playing=True)) == (409, "sits_out")


def test_one_whose_phone_has_locked_is_named_can_be_dealt_in_and_is_told_otherwise(url, gather):
    ada, ben, cleo, dev = people = club(url, 4)
    ada.do(ada.round_for_all())
    play_briefly(tables_of(people))
    gather(ada, ben)
    assert (shown(ada), ada.view()["next_round"]["missing"]) == ([[0, 1]], [2, 3])
    ben.do("deal_in", rounds=1, member=2, playing=True)
    assert start(ben).status_code == 200
    assert cleo.table().code == ada.table().code
    assert (dev.view()["night"]["missed"], dev.view()["night"]["by"]) == ([3], 1)


def test_a_table_that_never_finishes_holds_up_nobody_else(url, gather):
    ada, *_ = people = gather(*club(url, 6))
    start(ada)
    stuck, done = tables_of(people)
    play_briefly([done])
    stuck[0].do("resign", game=1, seat=0)
    assert list(map(len, shown(ada))) == [4]
    assert start(ada).status_code == 200 and stuck[1].get()["phase"] == "playing"


def test_a_new_circle_takes_its_first_rooms_rules(url):
    ada = Fellow(url)
    room = ada.create()
    room.do("configure", variant="cubes", hints=True, turn_seconds=60)
    ada.door = ada.post(f"/rooms/{room.code}/circle", name="Ours")["circle"]
    planned = ada.view()["next_round"]
    assert (planned["variant"], planned["rules"]) == ("cubes", room.get()["settings"])
