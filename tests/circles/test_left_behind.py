"""People, screens and tables that the night has moved on from."""

from tests.support.circles import Fellow, begin, club
from tests.support.people import Browser, Knock, end_now
from tests.support.tools import wait_for


def test_whoever_waited_for_a_seat_is_awaited_too_even_when_the_seated_have_come(url):
    ada, ben, dev = Fellow(url), Fellow(url), Fellow(url)
    room = ada.create("Ada")
    room.do("add_player", name="Kit")
    ben.join(room.code, "Ben").do("add_player", name="Lou")
    dev.join(room.code, "Dev", watch=True).do("sit", wait=True)
    Browser(url).join(room.code, "Onlooker", watch=True)
    ada.door = ada.post(f"/rooms/{room.code}/circle", name="Ours")["circle"]
    assert ada.view()["awaited"] == ["Ben", "Lou", "Dev"]
    ben.post(f"/circle-links/{ada.door['code']}", name="Ben", device=ben.secret)
    assert ada.view()["awaited"] == ["Dev"]
    ada.do(ada.round_for_all())
    assert ada.view()["awaited"] == []


def test_a_table_that_plays_on_keeps_its_round_and_is_told_who_ended_the_night(url):
    ada, _, cleo, _, eva = club(url, 5)
    ada.do("start_round", rounds=0, players=[0, 1])
    slow = ada.table()
    cleo.do("start_round", rounds=1, players=[2, 3])
    later = cleo.table()
    assert [(each["number"], each["round"]) for each in eva.view()["tables"]] == [(1, 2), (None, 1)]
    assert Browser(url).join(slow.code, watch=True).get("/circle") == {"circle": None, "round": 1}
    for rounds in 2, 3:
        cleo.do("end_night", rounds=rounds)
    assert [(each["kind"], each["by"]) for each in slow.get()["chat"]] == [("night_ended", "Cleo")]
    assert [(each["name"], each.get("by")) for each in later.get()["chat"]] == [("Cleo", None)]
    assert {each["round"] for each in eva.view()["tables"]} == {None}


def test_a_circles_table_passes_to_a_player_who_is_away_before_a_stranger_who_is_there(url):
    ada, ben, cleo = club(url, 3)
    players = begin(ben, cleo)
    end_now(players)
    stranger = Browser(url).join(players[0].code, "Gus", watch=True)
    with stranger.socket():
        wait_for(lambda: stranger.get()["watchers"][0]["online"])
        ada.do("remove_member", member=1)
        assert stranger.get()["host"] == players[1].get()["me"]


def test_whoever_is_dealt_in_while_they_still_play_is_told_at_their_table(url):
    ada, _, cleo, _ = club(url, 4)
    ada.do("start_round", rounds=0, players=[0, 1])
    slow = ada.table()
    cleo.do("start_round", rounds=1, players=[1, 2, 3])
    assert [(each["kind"], each["name"], each["by"]) for each in slow.get()["chat"]] == [("dealt_on", "Ben", "Cleo")]


def test_the_first_lobby_is_no_table_once_a_night_has_begun_and_says_when_it_takes_only_members(url):
    ada, _, _ = club(url, 3)
    lobby = ada.first_room
    assert lobby.get("/circle").keys() == {"circle"}
    ada.do("start_round", rounds=0, players=[0, 1])
    with lobby.socket():
        wait_for(lambda: lobby.get()["seats"][0]["online"])
        assert lobby.code not in [each["code"] for each in ada.view()["tables"]]
    ada.do("remove_member", member=2)
    assert lobby.get("/circle").items() >= {("gave_way", True), ("members_only", True)}


def test_a_member_on_a_new_phone_gets_from_the_first_lobby_to_their_own_place(url):
    ada, ben, _ = club(url, 3)
    lobby = f"/rooms/{ada.first_room.code}"
    ben.join(ada.first_room.code, "Ben")
    ada.do("start_round", rounds=0, players=[0, 2])
    phone = Browser(url)
    with ada.follow():
        asked = Knock(phone, lobby, "Ben")
        wait_for(lambda: asked.status()["here"] == ["Ada"], "Ada to be found on the circle's page")
        ada.let_in(asked)
        seat = phone.at(ada.first_room.code)
        with seat.socket():
            wait_for(lambda: seat.get()["seats"][1]["online"])
            assert not ada.view()["members"][1]["here"]
        assert seat.get("/circle") == {"circle": None, "members_seat": True, "gave_way": True}
        ada.post("/me/requests", ids=[phone.post(f"{lobby}/circle/requests")["id"]], agree=True)
    assert phone.call("GET", ada.path)["me"] == 1
    assert [each["name"] for each in ada.view()["members"]] == ["Ada", "Ben", "Cleo"]
