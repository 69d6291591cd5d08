"""What waits for a person, what happened while they were away, and what they have seen."""

import json

from qwirkle.core.logic.times import DAY
from qwirkle.rules.pieces import NAMES
from tests.support.client import error_of, play_turn
from tests.support.databases import sql
from tests.support.home import agenda, slow_game
from tests.support.people import Browser, Knock, end_now, game_of_two
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


def look(socket, view, **marks):
    seen = {"game": view["game"], "entry": 0, "told": 0, "read": 0} | marks
    socket.send({"type": "seen", "seen": seen, "version": view["version"]})


def test_an_ended_game_is_news_until_any_device_has_seen_it_and_a_rematch_waits_until_it_is_answered(url):
    ada, ben, (host, guest) = game_of_two(url)
    running = guest.get()
    end_now([host, guest])
    assert agenda(ben) == [("ended", None)]
    with ben.another_device().at(host.code).socket() as laptop:
        look(laptop, running)
        laptop.until("seen")
        assert agenda(ben) == [("ended", None)]
        look(laptop, guest.get())
        wait_for(lambda: agenda(ben) == [], "the news to go")
    host.do("propose_rematch")
    assert (agenda(ben), agenda(ada)) == ([("rematch", "Ada")], [("ended", None)])
    guest.do("propose_rematch")
    assert ("ended", None) not in agenda(ada)
    assert ben.home()["games"][0]["news"] is None


def test_a_result_that_was_not_seen_stays_news_when_the_room_moves_on(url):
    ada, ben = Browser(url), Browser(url)
    host, guest = slow_game(ada, ben)
    host.do("resign", game=1, seat=0)
    for step in "rematch", "start":
        host.do(step)
        news = [each.home()["games"][0]["news"] for each in (ada, ben)]
        assert [(each["kind"], each["by"]) for each in news] == [("last_ended", "Ben"), ("last_won", None)]
    with guest.socket() as socket:
        look(socket, guest.get())
        wait_for(lambda: ben.home()["games"][0]["news"] is None, "the news to go")


def test_a_new_phone_goes_on_from_what_its_seat_has_seen_and_the_lost_one_is_told(url):
    ada, phone, (host, guest) = game_of_two(url)
    host.do("say", text="Hello")
    with guest.socket() as socket:
        look(socket, guest.get(), told=1, read=1)
        socket.until("seen")
    asking = Knock(Browser(url), f"/rooms/{host.code}", "Ben", lost=True)
    wait_for(ada.requests, "the phone to count as gone")
    ada.let_in(asking)
    with asking.browser.at(host.code).socket() as socket:
        assert [json.loads(each)["seen"]["told"] for each in socket.frames if '"seen"' in each] == [1]
    assert agenda(phone) == [("replaced", None)]
    phone.call("DELETE", f"/me/removals/{phone.home()['removals'][0]['place']}")
    assert agenda(phone) == []
    ada.let_in(Knock(phone, f"/rooms/{host.code}", "Ben"))
    assert [row["code"] for row in phone.home()["games"]] == [host.code]


def test_a_refused_rematch_is_news_to_whoever_asked_and_the_game_stays_among_the_finished(url):
    ada, ben = Browser(url), Browser(url)
    end_now(players := slow_game(ada, ben))
    host, guest = players
    guest.do("propose_rematch")
    host.do("sit_out", member=0, out=True)
    assert (agenda(ada), agenda(ben)) == ([("ended", None)], [("rematch_refused", "Ada")])
    for home in ada.home(), ben.home():
        assert (home["games"], [row["code"] for row in home["finished"]]) == ([], [host.code])


def test_nobody_is_said_to_want_a_rematch_that_they_sit_out(url):
    ada, ben, cleo = Browser(url), Browser(url), Browser(url)
    host = ada.create(pace="days")
    second, third = ben.join(host.code), cleo.join(host.code)
    host.do("start")
    end_now([host, second, third])
    second.do("propose_rematch")
    second.do("sit_out", member=1, out=True)
    assert agenda(cleo) == [("ended", None)]
    host.do("propose_rematch")
    assert agenda(cleo) == [("rematch", "Ada")]


def test_a_host_is_called_to_start_only_a_game_that_can_start(url):
    ada, ben = Browser(url), Browser(url)
    host = ada.create(pace="days")
    ben.join(host.code)
    assert agenda(ada) == [("start", "Ben")]
    host.do("stand", member=0)
    assert agenda(ada) == []


def test_a_rematch_is_found_behind_later_games(url, monkeypatch):
    monkeypatch.setattr("qwirkle.people.storage.listing.GAMES_A_PAGE", 1)
    ada, ben = Browser(url), Browser(url)
    end_now(first := slow_game(ada, ben))
    end_now(slow_game(ada, ben))
    first[0].do("propose_rematch")
    assert agenda(ben)[0] == ("rematch", "Ada")


def test_whoever_is_refused_hears_by_whom_and_whoever_withdraws_hears_nothing(url):
    ada, ben, (host, guest) = game_of_two(url)
    play_turn([host])
    for answerer, news in (host, []), (guest, [("take_back_refused", "Ben")]):
        host.do("ask_take_back")
        assert agenda(ben) == [("take_back", "Ada")]
        answerer.do("answer_take_back", request=host.get()["take_back"]["request"], agree=False)
        assert (agenda(ada), agenda(ben)) == (news, [("turn", None)])
        if not news:
            play_turn([host, guest]), play_turn([host, guest])


def test_a_row_has_the_time_left_as_the_table_has_it_and_a_clock_comes_first(server, url):
    ada, ben = Browser(url), Browser(url)
    older, timed = slow_game(ada, ben)[0], slow_game(ada, ben, turn_seconds=DAY)[0]
    assert [each["place"] for each in ada.call("GET", "/me/agenda")["matters"]] == [timed.code, older.code]
    assert ada.row(older.code)["deadline"] is None
    server.clock.advance(DAY / 2)  # To the server this is an outage, which the clock doesn't count.
    wait_for(lambda: timed.get()["turn"]["deadline"] > server.clock() + 0.9 * DAY, "the outage to be found")
    assert ada.row(timed.code)["deadline"] == timed.get()["turn"]["deadline"]


def test_whoever_was_removed_is_told_until_they_take_note_and_sees_no_more_of_the_game(url):
    _, ben, (host, _) = game_of_two(url)
    ben.post(f"/me/games/{host.code}", away=True)
    host.do("remove", member=1)
    home = ben.home()
    assert host.code not in str(home)
    assert (home["games"], home["away"], agenda(ben)) == ([], 0, [("removed", "Ada")])
    ben.call("DELETE", f"/me/removals/{home['removals'][0]['place']}")
    host.do("resign", game=1, seat=0)
    host.do("rematch")
    assert agenda(ben) == []


def test_a_game_that_is_put_away_comes_back_when_you_move_and_when_it_is_your_turn_again(url):
    ada, _, (host, guest) = game_of_two(url)
    for _ in "her move", "his move":
        ada.post(f"/me/games/{host.code}", away=True)
        guest.do("say", text="Still there?")
        assert (ada.codes(), ada.home()["away"], agenda(ada)) == (set(), 1, [])
        play_turn([host, guest])
        assert (ada.codes(), ada.home()["away"]) == ({host.code}, 0)


def shown(person):
    return {row["code"] for row in person.home()["games"] if not row["gave_way"]}


def test_a_circle_takes_the_place_of_its_first_lobby_and_its_invitations_and_removals_are_matters(url):
    ada, ben = Browser(url), Browser(url)
    host = ada.create()
    ben.join(host.code)
    circle = ada.post(f"/rooms/{host.code}/circle", name="Thursdays")["circle"]
    assert (shown(ada), shown(ben)) == (set(), {host.code})  # It is his only way to the circle.
    ben.post(f"/circle-links/{circle['code']}", name="Ben", device=ben.secret)
    commands = f"/circles/{circle['id']}/commands"
    invited = ada.post(commands, type="new_game", id="1", players=[1], variant="classic", pace="now")["room"]
    assert (shown(ada), shown(ben), agenda(ben)) == ({invited}, set(), [("invitation", "Ada")])
    ada.post(commands, type="remove_member", id="2", member=1)
    assert (shown(ada), agenda(ben)) == ({invited}, [("removed_from_circle", "Ada")])
    ben.call("DELETE", f"/me/removals/{circle['id']}")
    assert agenda(ben) == []
    host.do("add_bot", level="easy")
    host.do("start")
    assert host.code in shown(ada)


def test_one_move_sends_one_row_to_whoever_asks_for_changes_and_the_whole_home_to_others(url):
    ada, _, (host, _) = game_of_two(url)
    lobby = [ada.create() for _ in range(5)].pop()
    with ada.socket("?changes") as page, ada.socket() as program:
        assert len(page.home_where()["games"]) == len(program.home_where()["games"]) == 6
        play_turn([host])
        assert page.until("home_changes")["changes"] == {
            "rows": [ada.row(host.code)],
            "gone": [],
            "rest": {"matters": 0},
        }
        assert program.home_where() == ada.home()
        lobby.request("DELETE")
        assert page.until("home_changes")["changes"] == {"rows": [], "gone": [lobby.code], "rest": {}}


def pieces_of(small_board):
    rows = enumerate(small_board.split("/"))
    return {(x, y, NAMES[int(digit, 36)]) for y, row in rows for x, digit in enumerate(row) if digit != "."}


def test_a_row_shows_its_board_and_loads_no_room_even_if_its_card_is_from_before_boards(database):
    with ThreadServer(database, seed=1) as server:
        ada, _, players = game_of_two(server.url)
        for _ in range(8):
            play_turn(players)
        board, row = players[0].get()["board"], ada.row(players[0].code)
    left, top = (min(each[axis] for each in board) for axis in (0, 1))
    assert left < 0 > top and pieces_of(row["board"]) == {(x - left, y - top, piece) for x, y, piece in board}
    ((card,),) = sql(database, "SELECT card FROM rooms")
    former = {
        key: value for key, value in json.loads(card).items() if key not in ("board", "asks", "clock", "messages")
    }
    sql(database, "UPDATE rooms SET card = :card", card=json.dumps(former))
    with ThreadServer(database) as server:
        wait_for(lambda: ada.through(server.url).row(row["code"]) == row, "the board")
        assert server.service.cache.rooms == {}


def test_what_one_device_has_read_and_seen_reaches_the_others_and_never_goes_back_or_beyond_the_room(url):
    _, ben, (host, guest) = game_of_two(url)
    play_turn([host])
    for text in "Hello", "Anyone?":
        host.do("say", text=text)
    view, other = guest.get(), ben.another_device().at(host.code)
    with guest.socket() as phone, other.socket() as laptop:
        look(phone, view, entry=1, told=2, read=1)
        assert laptop.until("seen")["seen"] == {"game": 1, "entry": 1, "told": 2, "read": 1}
        assert ben.row(host.code)["unread"] == 1
        look(phone, view, entry=0, told=0, read=99)
        assert laptop.until("seen")["seen"] == {"game": 1, "entry": 1, "told": 2, "read": 2}
        assert ben.row(host.code)["unread"] == 0
        assert phone.ask({"type": "seen", "seen": {"game": -1}, "version": 1})["error"]["code"] == "malformed"


def test_choices_follow_the_person_within_limits(url):
    ada, ben, _ = game_of_two(url)
    ada.post("/me/choices", choices={"marks": True, "language": "de"})
    kept = ada.another_device().post("/me/choices", choices={"marks": False, "lesson:cubes": 3})["choices"]
    assert kept == {"marks": False, "language": "de", "lesson:cubes": 3}
    assert ben.post("/me/choices", choices={}) == {"choices": {}}
    too_many = {first + second: 1 for first in "ab" for second in "abcdefghijklmnopqrs"}
    for choices in {"Theme!": True}, {"name": "<b>"}, {"level": None}, {"a" * 31: 1}, too_many:
        assert error_of(ada.request("POST", "/me/choices", choices=choices)) == (422, "malformed")
    assert ada.post("/me/choices", choices={})["choices"] == kept
