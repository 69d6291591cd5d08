"""Removing, signing out and deleting end everything that came from that right."""

import secrets

import pytest

from tests.support.circles import Fellow, beat, begin, club
from tests.support.client import HTTP, Player, Program, error_of
from tests.support.people import Browser, come_back, game_of_two
from tests.support.rights import gets_closed


def status(player):
    return player.request("GET").status_code


def knock(url, code, **fields):
    return HTTP.post(f"{url}/api/rooms/{code}/join", json={"name": "Ben", "watch": True, **fields})


def by_link(browser, link):
    return browser.request("POST", f"/circle-links/{link}", name="Ben", device=browser.secret)


@pytest.mark.parametrize("kind", ["codes", "recovery"])
def test_a_link_ends_with_the_device_that_made_it(url, kind):
    laptop, thief = Browser(url), Browser(url)
    laptop.create()
    phone = laptop.another_device()
    link = phone.post(f"/me/{kind}")["url"]
    laptop.sign_out(phone)
    assert error_of(thief.request("POST", "/codes/use", code=link, device=thief.secret)) == (404, "bad_code")
    assert laptop.home()["me"]["recovery_at"] is None


def test_signing_out_spares_the_devices_that_it_added_and_the_links_of_others(url):
    phone = Browser(url)
    room = phone.create()
    laptop = phone.another_device()
    link = laptop.post("/me/recovery")["url"]
    laptop.sign_out(phone)
    assert laptop.codes() == Browser(url).use(link).codes() == {room.code}


def test_a_token_ends_with_the_device_that_got_it_or_first_adopted_it(url):
    phone, adopted = Browser(url), Program.create(url)
    code = phone.create().code
    got, laptop = Player(url, code, phone.tokens[code]), phone.another_device()
    assert phone.adopt(adopted) + laptop.adopt(adopted, got) == ["adopted"] * 3
    laptop.sign_out(phone)
    assert [status(got), status(adopted)] == [401, 401]
    assert laptop.codes() == {code, adopted.code}


@pytest.mark.parametrize("way", ["its token", "its answer"])
def test_a_seat_that_somebody_got_through_a_device_ends_with_it(url, way):
    laptop = Browser(url)
    laptop.create()
    phone, host = laptop.another_device(), Program.create(url)
    seat = phone.join(host.code)
    host.do("start")
    if way == "its token":
        assert (thief := Browser(url)).adopt(Player(url, host.code, phone.tokens[host.code])) == ["adopted"]
    else:
        thief = come_back(url, host.code, "Ben", seat)
    with thief.at(host.code).socket() as socket:
        assert socket.view["you"] == 1
        laptop.sign_out(phone)
        assert status(thief.at(host.code)) == 401
        assert gets_closed(socket.raw)
    assert thief.codes() == set()
    assert laptop.at(host.code).get()["you"] == 1


@pytest.mark.parametrize("field", ["key", "device"])
@pytest.mark.parametrize("way", ["remove", "leave"])
def test_an_ended_token_stays_dead_when_its_holder_comes_again(url, field, way):
    host, secret = Program.create(url), {field: secrets.token_urlsafe(24)}
    first = host.invite("Ben", **secret)
    host.do("remove", member=1) if way == "remove" else first.do("leave")
    second = host.invite("Ben", **secret)
    assert [status(first), status(second)] == [401, 200]
    assert host.invite("Ben", **secret).token == second.token
    assert len(host.get()["seats"]) == 2


def test_removing_a_member_replaces_the_link_for_all_but_the_members(url):
    ada, ben, cleo = club(url, 3)
    old = ada.view()["code"]
    ada.do("remove_member", member=ben.member)
    new = ada.view()["code"]
    assert new != old
    assert cleo.call("GET", f"/circle-links/{old}")["inside"] and by_link(cleo, old).status_code == 201
    assert by_link(Browser(url), old).status_code == 404
    assert {error_of(by_link(ben, link)) for link in (old, new)} == {(403, "removed_from_circle")}
    assert by_link(Browser(url), new).status_code == 201
    ada.do("replace_link")
    assert by_link(ben, ada.view()["code"]).status_code == 201


def test_a_removed_member_gets_to_no_table_as_themselves_or_as_somebody_new(url):
    ada, ben, cleo = club(url, 3)
    earlier = ada.do("new_game", players=[ben.member])
    ben.join(earlier)
    ada.do("remove_member", member=ben.member)
    later = ada.do("new_game", players=[])
    for code in earlier, later:
        for watch in True, False:
            assert knock(url, code, device=ben.secret, watch=watch).status_code == 403
        assert ben.request("GET", f"/rooms/{code}/players").status_code == 403
    for stranger in {}, {"device": Browser(url).secret}, {"seat": 0}:
        assert error_of(knock(url, earlier, **stranger)) == (403, "members_only")
    assert cleo.join(earlier, "Cleo").get()["you"] == 1
    assert knock(url, later).status_code == 201


def test_the_first_room_shows_the_circles_link_only_to_those_who_sat_there_then_and_to_members(url):
    ada, ben, watcher, late = (Fellow(url) for _ in range(4))
    code = ada.create().code
    ben.join(code)
    watcher.join(code, "Cleo", watch=True)
    link = ada.post(f"/rooms/{code}/circle", name="The family")["circle"]["code"]
    late.join(code, "Dev")

    def shown(browser):
        return (browser.at(code).get("/circle")["circle"] or {}).get("code")

    assert [shown(each) for each in (ada, ben, watcher, late)] == [link, link, None, None]
    assert by_link(watcher, link).status_code == 201
    assert shown(watcher) == link


@pytest.mark.parametrize("way", ["leave", "remove", "delete themselves"])
def test_a_room_goes_with_its_last_person(url, way):
    ada, ben, (host, guest) = game_of_two(url)
    guest.do("say", text="Just between us")
    host.do("resign", game=1, seat=0)
    host.do("leave")
    if way == "leave":
        guest.do("leave")
    elif way == "remove":
        guest.do("remove", member=1)
    else:
        ben.call("DELETE", "/me")
    assert error_of(knock(url, host.code)) == error_of(host.request("GET", "/door")) == (404, "room_not_found")
    assert ada.codes() == set()


def test_bots_and_guests_keep_no_room(url):
    host = Program.create(url)
    host.do("add_player", name="Zoë")
    host.do("add_bot", level="easy")
    host.do("start")
    host.do("leave")
    assert error_of(knock(url, host.code)) == (404, "room_not_found")


def test_a_circle_keeps_the_result_of_a_room_that_everybody_left(url):
    ada, ben = club(url, 2)
    players = beat(ada, ben)
    (result,), standings = ada.results(), ada.standings()
    for player in players:
        player.do("leave")
    assert error_of(knock(url, players[0].code)) == (404, "room_not_found")
    assert (ada.results(), ada.standings()) == ([result | {"room": None}], standings)


def test_a_table_goes_when_its_last_person_is_removed_from_the_circle(url):
    ada, ben = club(url, 2)
    host, _ = begin(ada, ben)
    host.do("leave")
    ada.do("remove_member", member=ben.member)
    assert error_of(host.request("GET", "/door")) == (404, "room_not_found")


def test_the_host_may_delete_a_room_whose_creator_has_gone(url):
    ada = Program.create(url)
    ben, watcher = ada.invite("Ben"), ada.invite("Cleo", watch=True)
    assert ben.request("DELETE").status_code == 403
    ada.do("leave")
    assert watcher.request("DELETE").status_code == 403
    assert ben.request("DELETE").status_code == 204
    assert status(watcher) == 404
