"""Seats that were taken with tokens, seats that are lent, and persons who are renamed, joined or deleted."""

from tests.support.client import HTTP, Player, Program, command, error_of, play_turn, table
from tests.support.databases import all_rows, sql
from tests.support.people import Browser, come_back, end_now, game_of_two


def tally(player):
    return [(row["name"], row["wins"]) for row in player.get()["tally"]]


def test_a_browsers_old_seats_become_its_persons_and_their_tokens_go_on_working(url):
    (_, ben), lobby, browser = table(url, kind=Program), Program.create(url, "Benjamin"), Browser(url)
    gone = Player(url, "no-such-room-here", ben.token)
    with ben.socket() as open_page:
        assert browser.adopt(ben, gone, lobby, Player(url, ben.code, "wrong")) == ["adopted", "unknown"] * 2
        assert open_page.ask(command("say", text="Still here"))["type"] == "ack"
    version = ben.get()["version"]
    assert (browser.adopt(ben), ben.get()["version"]) == (["adopted"], version)
    assert (browser.home()["me"]["name"], browser.codes()) == ("Ben", {ben.code, lobby.code})
    assert browser.at(ben.code).get() == ben.get()
    assert browser.at(lobby.code).request("DELETE").status_code == 204


def test_a_token_that_two_browsers_hold_works_for_both_and_joins_nobody(url):
    (ada, _), phone, laptop = table(url, kind=Program), Browser(url), Browser(url)
    private = phone.create()
    assert phone.adopt(ada) == laptop.adopt(ada) == ["adopted"]
    assert (phone.codes(), laptop.codes()) == ({ada.code, private.code}, {ada.code})
    assert laptop.at(ada.code).get() == phone.at(ada.code).get() == ada.get()
    phone.call("DELETE", "/me")
    view = laptop.at(ada.code).get()
    assert (view["you"], view["seats"][0]["left"], view["loan"]) == (0, False, None)
    assert error_of(ada.request("GET")) == (401, "signed_out")


def test_someone_elses_personal_link_does_not_replace_a_browsers_own_seat(url):
    ada, ben, (host, guest) = game_of_two(url)
    link = Player(url, host.code, ada.tokens[host.code])
    assert (ben.adopt(link), guest.get()["you"]) == (["other_seat"], 1)
    watcher = Browser(url)
    watcher.join(host.code, "Ada", watch=True)
    assert (watcher.adopt(link), watcher.at(host.code).get()["you"], host.get()["watchers"]) == (["adopted"], 0, [])


def test_a_lent_seat_stays_lent_when_it_is_adopted_moved_or_joined(url):
    ada, ben = table(url, kind=Program)
    stranger = ada.invite("Ada", watch=True, seat=0)
    ben.do("answer_seat_request", member=stranger.get()["me"], agree=True)
    borrower, other = Browser(url), Browser(url)
    other.create()
    borrower.adopt(stranger)
    assert borrower.post("/me/joins", code=other.post("/me/recovery")["url"]) == {"joined": True}
    laptop = other.another_device()
    laptop.join(ada.code)
    seats = [laptop.at(ada.code), borrower.at(ada.code), stranger, Player(url, ada.code, laptop.tokens[ada.code])]
    for seat in seats:
        assert (seat.get()["loan"], error_of(seat.request("DELETE"))) == ("borrowed", (403, "not_creator"))
    assert laptop.row(ada.code)["borrowed"]
    ada.do("reclaim")
    assert {seat.request("GET").status_code for seat in seats} == {401}
    assert ada.code not in laptop.codes()


def test_a_borrower_who_leaves_takes_all_their_keys_along_and_not_the_seat(url):
    _, ben, (host, guest) = game_of_two(url)
    borrower = come_back(url, host.code, "Ben", approver=host)
    borrower.at(host.code).do("leave")
    assert Player(url, host.code, borrower.tokens[host.code]).request("GET").status_code == 401
    assert (borrower.codes(), ben.codes(), guest.get()["loan"]) == (set(), {host.code}, None)


def test_at_three_addresses_in_a_row_a_friend_is_back_with_one_tap_and_one_approval_and_nobody_doubles(url):
    _, first, (host, guest) = game_of_two(url)
    recovery = first.post("/me/recovery")["url"]
    for _ in range(3):
        play_turn([host, guest])
        browser = come_back(url, host.code, "Ben", approver=host)
        guest = browser.at(host.code)
        play_turn([host, guest])
        end_now([host, guest])
        host.do("rematch")
        host.do("start")
        guest = Player(url, host.code, browser.tokens[host.code])
    assert [name for name, _ in tally(host)] == ["Ada", "Ben"]
    before = host.get()["tally"]
    assert browser.post("/me/joins", code=recovery) == {"joined": True}
    assert (browser.row(host.code)["borrowed"], host.get()["tally"]) == (False, before)
    assert Browser(url).use(recovery).at(host.code).get()["you"] == 1


def test_the_door_names_the_players_who_could_be_coming_back_unless_it_is_locked(url):
    host = Browser(url).create()
    host.do("add_bot", level="easy")
    host.do("add_player", name="Kit")
    host.invite("Ben")
    host.invite("Fan", watch=True)
    address = f"{url}/api/rooms/{host.code}/players"
    assert [(each["seat"], each["name"], each["guests"]) for each in HTTP.get(address).json()["players"]] == [
        (0, "Ada", ["Kit"]),
        (3, "Ben", []),
    ]
    again = Browser(url)
    assert again.join(host.code, seat=3).get() == again.join(host.code, seat=3).get()
    host.do("lock", locked=True)
    assert error_of(HTTP.get(address)) == (403, "room_locked")


def test_a_new_name_reaches_every_room_whatever_name_it_had(url):
    ada, _, players = game_of_two(url)
    finished, nickname, lobby = players[0], ada.create("Mum"), ada.create()
    end_now(players)
    ada.post("/me/name", name=" Adele ")
    assert [room.get()["seats"][0]["name"] for room in (finished, nickname, lobby)] == ["Adele"] * 3
    assert (ada.home()["me"]["name"], ada.row(lobby.code)["seats"][0]["name"]) == ("Adele", "Adele")
    assert error_of(ada.request("POST", "/me/name", name="\u200b")) == (422, "bad_name")


def test_two_persons_are_joined_only_when_both_sides_agree(url):
    phone, laptop, stranger = Browser(url), Browser(url), Browser(url)
    here, there, _ = phone.create("Ada"), laptop.create("Adele"), stranger.create()
    laptop.post(f"/me/games/{(shelved := laptop.create()).code}", away=True)
    assert error_of(phone.request("POST", "/me/joins", code=phone.post("/me/codes")["code"])) == (409, "same_person")
    for agree in False, True:
        assert laptop.post("/me/joins", code=phone.post("/me/codes")["code"]) == {"joined": False}
        (asked,), (asking,) = phone.home()["me"]["joins"], laptop.home()["me"]["joins"]
        assert [(each["name"], each["asked"]) for each in (asked, asking)] == [("Adele", True), ("Ada", False)]
        path = f"/me/joins/{asked['id']}"
        assert error_of(laptop.request("POST", path, agree=True)) == (403, "not_yours")
        assert error_of(stranger.request("POST", path, agree=True)) == (409, "no_such_request")
        assert (phone.codes(), laptop.codes()) == ({here.code}, {there.code})
        with laptop.socket() as home, there.socket() as at_the_table:
            phone.post(path, agree=agree)
            if agree:
                home.home_where(lambda home: len(home["games"]) == 2)
                assert at_the_table.ask(command("say", text="Still me"))["type"] == "ack"
    assert phone.codes() == laptop.codes() == {here.code, there.code}
    assert phone.at(there.code).get() == there.get()
    assert [row["code"] for row in phone.call("GET", "/me/games?shelf=away")["games"]] == [shelved.code]


def test_a_request_to_join_ends_with_the_device_that_made_it(url):
    lost, thief = Browser(url), Browser(url)
    lost.create(), thief.create()
    laptop = lost.another_device()
    lost.post("/me/joins", code=thief.post("/me/codes")["code"])
    laptop.sign_out(lost)
    assert thief.home()["me"]["joins"] == []


def test_joining_waits_while_both_sit_in_one_running_game_and_then_makes_one_player_of_them(url):
    ada, ben, players = game_of_two(url)
    play_turn(players), play_turn(players)
    ben.post("/me/joins", code=ada.post("/me/codes")["code"])
    path = f"/me/joins/{ada.home()['me']['joins'][0]['id']}"
    assert error_of(ada.request("POST", path, agree=True)) == (409, "playing_each_other")
    end_now(players)
    points = sum(row["points"] for row in players[0].get()["tally"])
    ada.post(path, agree=True)
    assert [(row["name"], row["points"]) for row in players[1].get()["tally"]] == [("Ada", points)]
    assert players[1].get()["you"] == 0


def test_a_deleted_person_leaves_a_name_in_shared_games_and_nothing_else(server, url):
    ada, ben, (host, guest) = game_of_two(url)
    alone, link, laptop = ada.create("Only Ada"), ada.post("/me/recovery")["url"], ada.another_device()
    ada.call("DELETE", "/me")
    view = guest.get()
    assert (view["seats"][0]["name"], view["seats"][0]["left"], view["host"]) == ("Ada", True, 1)
    assert ben.row(host.code)["seats"][0]["left"]
    assert error_of(laptop.request("GET", "/me")) == (401, "signed_out")
    assert HTTP.post(f"{url}/api/codes/look", json={"code": link}).status_code == 404
    assert sql(server.database, "SELECT code FROM rooms WHERE code = :code", code=alone.code) == []
    assert "Only Ada" not in str(all_rows(server.database))


def test_a_deletion_that_fails_at_its_last_room_changes_nothing(url, monkeypatch):
    ada, _, (host, guest) = game_of_two(url)
    alone = ada.create()
    with monkeypatch.context() as failing:
        failing.setattr("qwirkle.identity.storage.persons.delete", None)
        assert ada.request("DELETE", "/me").status_code == 500
    assert (ada.codes(), guest.get()["seats"][0]["left"]) == ({host.code, alone.code}, False)


def test_a_seat_that_was_handed_on_twice_still_ends_with_the_phone_that_gave_it(url):
    _, phone, (host, guest) = game_of_two(url)
    laptop, first, second = phone.another_device(), come_back(url, host.code, "Ben", approver=guest), Browser(url)
    assert second.adopt(Player(url, host.code, first.tokens[host.code])) == ["adopted"]
    first.call("DELETE", "/me")
    laptop.sign_out(phone)
    assert (second.codes(), laptop.codes()) == (set(), {host.code})


def test_a_second_browser_in_a_seat_is_told_who_removed_it(url):
    _, ben, (host, _) = game_of_two(url)
    (second := Browser(url)).adopt(Player(url, host.code, ben.tokens[host.code]))
    host.do("remove", member=1)
    assert [each.at(host.code).request("GET").json()["error"].get("by") for each in (ben, second)] == ["Ada", "Ada"]
