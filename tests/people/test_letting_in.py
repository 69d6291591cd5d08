"""Someone taps a face at a door, and is let in as that person, or into that one place."""

import pytest

from qwirkle.identity.storage.requests import MOST_FROM_A_SOURCE, OPEN_FOR
from tests.support.circles import Fellow, beat, club
from tests.support.client import command, error_of
from tests.support.databases import all_rows, sql
from tests.support.people import Browser, Knock, game_of_two, make_owner
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


@pytest.fixture
def server(server_on_each_database):
    sql(server_on_each_database.database, "UPDATE persons SET owner = 0")
    sql(server_on_each_database.database, "DELETE FROM requests")
    return server_on_each_database


def knock(room, name, browser=None, **fields):
    return Knock(browser or Browser(room.url), f"/rooms/{room.code}", name, **fields)


def knock_at_circle(fellow, name, **fields):
    browser = Fellow(fellow.url)
    browser.door = fellow.door
    return Knock(browser, f"/circle-links/{fellow.view()['code']}", name, **fields)


def persons(server):
    return sql(server.database, "SELECT count(*) FROM persons")


def hand_at(browser, room):
    view = browser.at(room.code).get()
    return view["seats"][view["you"]]["hand"]


@pytest.mark.parametrize("approver", ["own device", "owner"])
def test_the_person_or_the_owner_gives_every_game_and_no_second_person_is_made(server, url, approver):
    ada, ben, (host, guest) = game_of_two(url)
    other, owner = ben.create("Ben"), make_owner(server, Browser(url))
    before, asking = persons(server), knock(host, "Ben")
    assert error_of(asking.browser.at(host.code).request("GET"))[0] == 401
    approver = ben if approver == "own device" else owner
    (shown,) = approver.requests()
    assert (shown["gives"], shown["pictures"], ada.requests()[0]["gives"]) == (
        "person",
        asking.status()["pictures"],
        "room",
    )
    approver.let_in(asking)
    assert (asking.status()["outcome"], asking.browser.codes()) == ("let_in", {host.code, other.code})
    assert (asking.browser.at(host.code).get(), persons(server)) == (guest.get(), before)


def test_a_host_gives_one_seat_and_nothing_else_of_that_persons(url):
    ada, ben, (host, guest) = game_of_two(url)
    other, asking = ben.create("Ben"), knock(host, "Ben")
    ada.let_in(asking)
    borrower = asking.browser
    assert (asking.status()["outcome"], asking.status()["by"], hand_at(borrower, host)) == (
        "borrowed",
        "Ada",
        hand_at(ben, host),
    )
    assert (borrower.codes(), len(borrower.home()["me"]["devices"]), guest.get()["loan"]) == ({host.code}, 1, "lent")
    assert error_of(borrower.at(other.code).request("GET")) == (401, "not_in_room")
    second = knock(host, "Ben")
    borrower.let_in(second)
    assert second.status()["outcome"] == "borrowed"


def test_nobody_else_gives_away_the_seat_of_someone_who_is_connected_and_no_stranger_any(url):
    ada, _, (host, guest) = game_of_two(url)
    watcher, stranger = Browser(url), Browser(url)
    watcher.join(host.code, "Cleo", watch=True), stranger.create()
    asking = knock(host, "Ben")
    assert {error_of(each.answer(asking)) for each in (watcher, stranger)} == {(403, "not_yours")}
    with guest.socket():
        wait_for(lambda: not ada.requests(), "Ben to count as connected")
        assert error_of(ada.answer(asking)) == (403, "not_yours")
    assert error_of(ada.request("POST", f"/rooms/{host.code}/requests", member=1)) == (409, "already_seated")


def test_a_request_finds_its_approvers_on_any_page_of_another_process(server, url):
    ada, _, (host, _) = game_of_two(url)
    elsewhere = ada.create()
    with ThreadServer(server.database, seed=1) as other, elsewhere.through(other.url).socket() as table:
        with ada.through(other.url).socket() as home:
            asking = knock(host, "Ben")
            for socket in table, home:
                assert [each["name"] for each in socket.until("requests")["requests"]] == ["Ben"]
        asking.browser.call("DELETE", f"/requests/{asking.id}")
        assert table.until("requests")["requests"] == []


def test_several_are_let_in_with_one_answer_or_none_is(server, url, monkeypatch):
    ada, ben, cleo = club(url, 3)
    make_owner(server, ada)
    asking = [knock_at_circle(ada, name) for name in ("Ben", "Cleo")]
    before, add_device = all_rows(server.database), iter([lambda *_, **__: None, None])
    with monkeypatch.context() as failing:
        failing.setattr("qwirkle.identity.storage.credentials.add_device", lambda *_, **__: next(add_device)())
        assert ada.answer(*asking).status_code == 500
    assert [table.name for table, rows in all_rows(server.database).items() if rows != before[table]] in (
        [],
        ["processes"],
    )
    ada.let_in(*asking)
    assert [each.browser.member for each in asking] == [ben.member, cleo.member]


def test_two_who_tap_one_face_are_told_apart_and_answered_apart(url):
    ada, _, (host, _) = game_of_two(url)
    right, wrong = knock(host, "Ben"), knock(host, "Ben")
    assert [each["rivals"] for each in ada.requests()] == [True, True]
    ada.answer(wrong, agree=False)
    ada.let_in(right)
    assert [each.status()["outcome"] for each in (right, wrong)] == ["borrowed", "refused"]
    assert error_of(ada.answer(wrong)) == (409, "no_such_request")
    assert error_of(wrong.browser.request("GET", f"/requests/{right.id}")) == (409, "no_such_request")


def test_a_wrong_tap_is_taken_back_before_or_after_the_answer_and_renames_nobody(server, url):
    ada, ben, (host, _) = game_of_two(url)
    cleo = Browser(url)
    own, first = cleo.create("Cleo"), knock(host, "Ada", cleo)
    asking = knock(host, "Ben", cleo)
    assert ([each["name"] for each in ada.requests()], knock(host, "Ben", cleo).id) == (["Ben"], asking.id)
    assert error_of(ada.answer(first)) == (409, "no_such_request")
    make_owner(server, ada).let_in(asking)
    assert cleo.home()["me"]["name"] == "Ben"
    cleo.call("DELETE", f"/requests/{asking.id}")
    assert [(each.home()["me"]["name"], each.codes()) for each in (ben, cleo)] == [
        ("Ben", {host.code}),
        ("Cleo", {own.code}),
    ]


@pytest.mark.parametrize("undoer", ["person", "owner"])
def test_letting_the_wrong_one_in_is_told_and_undone_with_all_that_they_made(server, url, undoer):
    ada, ben, (host, _) = game_of_two(url)
    make_owner(server, ada).let_in(asking := knock(host, "Ben"))
    wrong = asking.browser
    go_between = wrong.another_device()
    accomplice = go_between.another_device()
    link = accomplice.post("/me/recovery")["url"]
    assert [(each["outcome"], each["by"]) for each in ben.requests()] == [("let_in", "Ada")]
    assert wrong.requests() == accomplice.requests() == []
    accomplice.sign_out(wrong), accomplice.sign_out(go_between)
    (ben if undoer == "person" else ada).call("DELETE", f"/me/requests/{asking.id}")
    assert {error_of(each.request("GET", "/me")) for each in (wrong, accomplice)} == {(401, "signed_out")}
    assert (ben.request("POST", "/codes/look", code=link).status_code, ben.codes()) == (404, {host.code})


def test_only_the_person_or_the_owner_undoes_a_loan(url):
    ada, ben, (host, _) = game_of_two(url)
    ada.let_in(asking := knock(host, "Ben"))
    assert error_of(ada.request("DELETE", f"/me/requests/{asking.id}")) == (409, "no_such_request")
    ben.call("DELETE", f"/me/requests/{asking.id}")
    assert error_of(asking.browser.at(host.code).request("GET")) == (401, "not_in_room")


def test_a_lost_phone_shows_no_hand_and_undoes_nothing_until_it_is_let_in_again(url):
    ada, phone, (host, guest) = game_of_two(url)
    asking = knock(host, "Ben", lost=True)
    with guest.socket():
        wait_for(lambda: not ada.requests(), "the phone to count as connected")
        assert error_of(ada.answer(asking)) == (403, "not_yours")
    wait_for(ada.requests, "the phone to count as gone")
    ada.let_in(asking)
    token = Browser(url, phone.tokens[host.code])
    assert {error_of(each.at(host.code).request("GET")) for each in (phone, token)} == {(401, "replaced")}
    assert error_of(phone.request("POST", f"/rooms/{host.code}/join", name="Ben", device=phone.secret))[1] == "replaced"
    assert error_of(phone.request("DELETE", f"/me/requests/{asking.id}"))[0] == 409
    found = knock(host, "Ben", phone)
    assert error_of(phone.answer(found)) == (403, "not_yours")
    ada.let_in(found)
    assert (hand_at(phone, host), guest.get()["loan"]) == (hand_at(asking.browser, host), "lent")


def test_a_lost_phone_that_deletes_its_person_leaves_the_seat_to_its_successor(url):
    ada, phone, (host, _) = game_of_two(url)
    ada.let_in(asking := knock(host, "Ben", lost=True))
    phone.call("DELETE", "/me")
    view = asking.browser.at(host.code).get()
    assert (view["you"], view["loan"], view["seats"][1]["left"]) == (1, None, False)


def test_the_owner_signs_out_a_lost_phone_by_letting_the_new_one_in(server, url):
    ada, phone, (host, _) = game_of_two(url)
    make_owner(server, ada).let_in(asking := knock(host, "Ben", lost=True))
    assert (error_of(phone.request("GET", "/me")), asking.browser.codes()) == ((401, "signed_out"), {host.code})


def test_a_recovery_link_makes_a_loan_whole_and_the_lost_phone_stays_out(url):
    ada, phone, (host, _) = game_of_two(url)
    link = phone.post("/me/recovery")["url"]
    ada.let_in(asking := knock(host, "Ben", lost=True))
    asking.browser.post("/me/joins", code=link)
    assert (asking.browser.at(host.code).get()["loan"], phone.request("GET", "/me").status_code) == (None, 401)


def test_a_keeper_lends_a_place_in_the_circle_and_its_games_count_for_that_member(url):
    ada, ben = club(url, 2)
    beat(ben, ada)
    ada.let_in(asking := knock_at_circle(ada, "Ben"))
    borrower = asking.browser
    assert (borrower.member, borrower.codes(), len(ada.view()["members"])) == (ben.member, set(), 2)
    beat(borrower, ada)
    ben.call("DELETE", f"/me/requests/{asking.id}")
    assert (error_of(borrower.request("GET", ada.path))[1], ada.record()["Ben"]) == ("not_in_circle", (2, 2))


def test_any_member_lends_a_place_only_while_no_keeper_is_there(url):
    ada, _, cleo = club(url, 3)
    asking = knock_at_circle(ada, "Ben")
    assert [each["gives"] for each in cleo.requests()] == ["circle"]
    with ada.follow():
        wait_for(lambda: not cleo.requests(), "Ada to count as there")
        assert error_of(cleo.answer(asking)) == (403, "not_yours")


def test_a_locked_door_shows_no_face(url):
    ada = Fellow.found(url)
    ada.first_room.do("lock", locked=True), ada.do("configure_circle", locked=True)
    for door in f"/rooms/{ada.first_room.code}", f"/circle-links/{ada.door['code']}":
        assert Browser(url).request("GET", f"{door}/faces").status_code == 403
        assert Browser(url).request("POST", f"{door}/requests", member=0).status_code == 403


def test_a_request_that_nobody_answers_lapses_and_so_does_one_for_someone_who_leaves(server, url):
    ada, _, (host, guest) = game_of_two(url)
    for_ada, for_ben = knock(host, "Ada"), knock(host, "Ben")
    guest.do("leave")
    assert [each["name"] for each in ada.requests()] == ["Ada"]
    server.clock.advance(OPEN_FOR + 1)
    server.run(server.service.sweep())
    assert {error_of(each.browser.request("GET", f"/requests/{each.id}"))[1] for each in (for_ada, for_ben)} == {
        "no_such_request"
    }


def test_a_flood_from_one_visitor_is_a_few_requests_and_then_refused():
    with ThreadServer(rate_limits=True) as server:
        ada, _, (host, _) = game_of_two(server.url)
        answers = [Browser(server.url).request("POST", f"/rooms/{host.code}/requests", member=1) for _ in range(91)]
        assert ([each.status_code for each in answers], len(ada.requests())) == ([201] * 90 + [429], MOST_FROM_A_SOURCE)


def test_a_public_server_with_an_owner_is_for_those_who_were_invited():
    with ThreadServer(public_url="https://play.example.org", create_password="") as server:
        ada, ben, stranger = (Browser(server.url) for _ in range(3))
        room = make_owner(server, ada).create()
        body = {"name": "Zed", "variant": "classic"}
        for device in {}, {"device": stranger.secret}, {"device": ada.tokens[room.code]}:
            assert error_of(stranger.request("POST", "/rooms", **body, **device)) == (403, "invite_needed")
        ben.join(room.code)
        assert [each.call("GET", "/admission")["obstacle"] for each in (ada, ben, stranger)] == [
            None,
            None,
            "invite_needed",
        ]
        assert ben.create().get()["you"] == 0


def test_a_tap_on_a_namesakes_face_hands_them_none_of_the_askers_games(url):
    bob, namesake = Browser(url), Browser(url)
    own, theirs = bob.create("Bob"), namesake.create("Bob")
    asking = knock(theirs, "Bob", bob)
    assert [each["gives"] for each in namesake.requests()] == ["room"]
    namesake.let_in(asking)
    assert (namesake.codes(), bob.codes()) == ({theirs.code}, {own.code, theirs.code})


def test_a_borrower_can_neither_call_the_seats_devices_lost_nor_remove_its_guests(url):
    ada, ben = Browser(url), Browser(url)
    host = ada.create()
    ben.join(host.code).do("add_player", name="Kit")
    ada.let_in(asking := knock(host, "Ben"))
    assert error_of(asking.browser.answer(knock(host, "Ben", lost=True))) == (403, "not_yours")
    assert error_of(asking.browser.at(host.code).send(command("remove", member=2))) == (403, "not_yours")
