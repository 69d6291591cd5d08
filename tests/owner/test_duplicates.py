"""Persons who may be one: offering them, merging them, and undoing it."""

import json

from qwirkle.owner.logic.namesakes import namesakes
from tests.support.circles import Fellow, beat
from tests.support.client import error_of
from tests.support.databases import RELEASES, load_fixture
from tests.support.owners import Owner
from tests.support.people import Browser, come_back, game_of_two
from tests.support.servers import ThreadServer


def offered(owner):
    return sorted((group["why"], [each["name"] for each in group["people"]]) for group in owner.duplicates())


def test_names_are_alike_whatever_their_case_and_number_but_numbers_alone_tell_people_apart():
    names = ["Gran", "GRAN", "Gran 2", "gran (3)", "Grant", "Player 1", "Player 2", "Player 123", "", "", "1", "2"]
    assert namesakes({str(index): name for index, name in enumerate(names)}) == [["0", "1", "2", "3"]]


def test_three_grans_become_one_with_all_games_and_standings_and_can_be_told_apart_again(server, owner):
    ada = Fellow.found(server.url)
    grans = [ada.bring(name) for name in ("Gran", "gran", "Gran 2")]
    codes = [beat(gran, ada)[0].code for gran in grans]
    before = ada.record()
    assert offered(owner) == [("name", ["Gran", "gran", "Gran 2"])]
    merges = owner.merge(owner.duplicates()[0]["people"]).json()["merges"]
    assert ([gran.codes() for gran in grans], ada.record()) == ([set(codes)] * 3, {"Gran": (3, 3), "Ada": (3, 0)})
    assert (offered(owner), owner.get()["people"]) == ([], 3)
    past = owner.get("/merges")["merges"]
    assert sorted((each["name"], each["into"], each["places"]) for each in past) == [
        ("Gran 2", "Gran", 2),
        ("gran", "Gran", 2),
    ]
    for merge in merges:
        owner.call("DELETE", f"/server/merges/{merge}")
    assert ([gran.codes() for gran in grans], ada.record()) == ([{code} for code in codes], before)
    assert error_of(owner.request("DELETE", f"/server/merges/{merges[0]}")) == (409, "no_such_merge")


def test_a_borrower_under_another_name_is_offered_with_the_person_whose_place_it_is(server, owner):
    _, ben, (host, _) = game_of_two(server.url)
    other = ben.create("Ben")
    phone = come_back(server.url, host.code, "Ben", approver=host)
    assert offered(owner) == [("name", ["Ben", "Ben"])]
    phone.post("/me/name", name="Benjamin")
    assert offered(owner) == [("loan", ["Ben", "Benjamin"])]
    assert owner.merge(owner.duplicates()[0]["people"]).status_code == 201
    assert (phone.codes(), phone.at(host.code).get()["loan"]) == ({host.code, other.code}, None)


def test_a_borrower_in_a_circle_is_offered_too(server, owner):
    ada = Fellow.found(server.url)
    gran, granny = ada.bring("Gran"), ada.bring("Granny")
    ada.do("carry_on", member=granny.member, earlier=gran.member)
    assert offered(owner) == [("loan", ["Gran", "Granny"])]


def test_a_merge_that_one_of_them_refuses_merges_nobody(server, owner):
    first, second, third = (Browser(server.url) for _ in range(3))
    room = first.create("Jo")
    second.create("Jo")
    third.join(room.code, "Jo")
    room.do("start")
    people = owner.duplicates()[0]["people"]
    assert error_of(owner.merge(people)) == (409, "playing_each_other")
    assert error_of(owner.merge([people[0], people[0]])) == (409, "same_person")
    assert (owner.duplicates()[0]["people"], owner.get("/merges")["total"]) == (people, 0)


def test_the_duplicates_in_a_released_database_are_found_and_merged(database, tmp_path):
    (fixture,) = [each for each in RELEASES if each.stem == "aee7b64"]
    load_fixture(fixture, database, tmp_path)
    secrets = json.loads(fixture.with_suffix(".jsonl").read_text().partition("\n")[0])["secrets"]
    with ThreadServer(database, push=False) as server:
        owner = Owner.of(server)
        vic, later = (Browser(server.url, secrets[who]) for who in ("Vic, a member", "Vic, carried on"))
        twice = [("name", [name, name]) for name in ("Ivo", "Jo", "Kim", "Vic")]
        assert offered(owner) == twice
        games = vic.codes()
        assert len(games) == 3 and not later.codes()
        for group in owner.duplicates():
            assert owner.merge(group["people"]).status_code == 201
        assert (offered(owner), later.codes()) == ([], games)
        for merge in owner.get("/merges")["merges"]:
            owner.call("DELETE", f"/server/merges/{merge['id']}")
        assert (offered(owner), vic.codes(), later.codes()) == (twice, games, set())
