"""Two persons become one, and two again."""

from qwirkle.people.service import merging
from tests.support.circles import beat, club
from tests.support.client import error_of, play_turn
from tests.support.people import Browser, come_back, end_now, game_of_two


def merge(server, browser, into):
    person, into = (server.run(server.service.gate.identify(each.secret, "person")).person for each in (browser, into))
    merged = server.run(server.service.writes.edit(merging.merge, person, into))
    return lambda: server.run(server.service.writes.edit(merging.undo, merged))


def points(player):
    return sorted((row["name"], row["points"]) for row in player.get()["tally"])


def test_each_gets_back_what_they_brought_and_loses_what_they_made_meanwhile(server, url):
    gran, other = Browser(url), Browser(url)
    hers, theirs, link = gran.create("Gran"), other.create("Gus"), other.post("/me/recovery")["url"]
    undo = merge(server, other, into=gran)
    later, code = other.another_device(), other.post("/me/codes")["code"]
    with other.at(hers.code).socket() as socket:
        undo()
        assert socket.until("error")["error"]["code"] == "not_in_room"
    assert [(each.home()["me"]["name"], each.codes()) for each in (gran, other)] == [
        ("Gran", {hers.code}),
        ("Gus", {theirs.code}),
    ]
    assert error_of(later.request("GET", "/me")) == (401, "signed_out")
    assert gran.request("POST", "/codes/look", code=code).status_code == 404
    assert Browser(url).use(link).codes() == {theirs.code}


def test_tallies_in_a_room_that_had_both_add_up_and_come_apart_again(server, url):
    ada, ben, players = game_of_two(url)
    play_turn(players), play_turn(players), end_now(players)
    before = points(players[0])
    undo = merge(server, ada, into=ben)
    assert points(players[1]) == [("Ben", before[0][1] + before[1][1])]
    undo()
    assert (points(players[0]), players[0].get()["you"], players[1].get()["you"]) == (before, 0, None)


def test_standings_and_the_keepers_role_come_apart_again(server, url):
    ada, ben, cleo = club(url, 3)
    beat(ben, ada), beat(ada, cleo)
    ada.do("set_keeper", member=2, keeper=True)
    before = ada.record(), ada.view()["members"]
    undo = merge(server, cleo, into=ben)
    assert (ada.record()["Ben"], cleo.member) == ((2, 1), 1)
    undo()
    assert ((ada.record(), ada.view()["members"]), cleo.member) == (before, 2)


def test_one_of_three_who_were_merged_is_told_apart(server, url):
    first, second, third = (Browser(url) for _ in range(3))
    codes = [each.create("Gran").code for each in (first, second, third)]
    undo = merge(server, third, into=second)
    merge(server, second, into=first)
    assert third.codes() == set(codes)
    undo()
    assert (second.codes(), third.codes()) == (set(codes[:2]), {codes[2]})


def test_undoing_ends_a_seat_that_the_wrong_person_gave_away_meanwhile(server, url):
    _, ben, (host, _) = game_of_two(url)
    (wrong := Browser(url)).create()
    undo = merge(server, wrong, into=ben)
    accomplice = come_back(url, host.code, "Ben", approver=wrong.at(host.code))
    undo()
    assert (accomplice.codes(), ben.codes()) == (set(), {host.code})
