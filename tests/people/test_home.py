from contextlib import ExitStack
from unittest.mock import ANY

import pytest
from sqlalchemy import event

from qwirkle.people.routes.people import HomeSocket
from qwirkle.people.storage import listing
from tests.support.client import error_of, play_turn
from tests.support.people import Browser, end_now, game_of_two
from tests.support.servers import ThreadServer


def test_a_row_shows_scores_and_whose_turn_it_is_and_no_hand(server, url):
    ada, ben, players = game_of_two(url)
    play_turn(players)
    row, score = ben.row(players[0].code), players[0].get()["seats"][0]["score"]
    assert row.pop("at") == pytest.approx(server.clock(), abs=60)
    assert len(row.pop("board").replace("/", "")) == len(players[0].get()["board"])
    assert row == {
        "code": players[0].code,
        "variant": "classic",
        "phase": "playing",
        "pace": "now",
        "put_off": False,
        "seats": [
            {"name": "Ada", "look": ANY, "score": score, "bot": None, "left": False},
            {"name": "Ben", "look": ANY, "score": 0, "bot": None, "left": False},
        ],
        "yours": [1],
        "turn": 1,
        "waiting": True,
        "call": {"kind": "turn", "place": players[0].code, "by": None},
        "news": None,
        "deadline": None,
        "gave_way": False,
        "practice": False,
        "winners": [],
        "unread": 0,
        "borrowed": False,
    }
    assert not ada.row(row["code"])["waiting"]


def test_a_question_waits_for_whoever_has_to_answer_it(url):
    ada, ben, (host, _) = game_of_two(url)
    host.do("propose_end", game=1, ending="abandoned")
    assert ben.row(host.code)["waiting"]
    assert not ada.row(ada.create().code)["waiting"]


def test_a_twenty_first_room_pushes_nothing_off_and_what_waits_comes_first(url):
    ada, _, (host, _) = game_of_two(url)
    lobbies = [ada.create().code for _ in range(21)]
    assert [row["code"] for row in ada.home()["games"]] == [host.code, *reversed(lobbies)]


def test_chat_is_unread_until_it_is_marked_or_answered(url):
    ada, ben, (host, guest) = game_of_two(url)
    for text in "Hello", "Anyone?":
        host.do("say", text=text)
    host.do("react", reaction="think")
    assert [each.row(host.code)["unread"] for each in (ada, ben)] == [0, 2]
    guest.do("say", text="Here")
    assert [each.row(host.code)["unread"] for each in (ada, ben)] == [1, 0]
    ada.post(f"/me/games/{host.code}", read=True)
    assert ada.row(host.code)["unread"] == 0


def test_finished_games_have_a_date_and_a_winner_and_come_in_pages(server, url, monkeypatch):
    monkeypatch.setattr(listing, "GAMES_A_PAGE", 2)
    ada, codes = Browser(url), []
    for _ in range(5):
        host = ada.create()
        host.do("add_player", name="Kit")
        host.do("configure", free_opening=True)
        host.do("start")
        play_turn([host])
        end_now([host])
        codes.insert(0, host.code)
    home = ada.home()
    rows, more = home["finished"], home["more"]
    while more:
        page = ada.call("GET", f"/me/games?after={more}")
        rows, more = rows + page["games"], page["more"]
    assert (home["games"], [row["code"] for row in rows], rows[0]["winners"]) == ([], codes, [0])
    assert rows[0]["at"] == host.get("/games")["games"][0]["finished_at"] == pytest.approx(server.clock(), abs=60)
    assert error_of(ada.request("GET", "/me/games?after=nan_x")) == (422, "malformed")


def test_a_row_that_is_put_away_keeps_its_seat_and_comes_back_when_asked_or_with_the_next_game(url):
    ada, ben, players = game_of_two(url)
    code = players[0].code
    ben.post(f"/me/games/{code}", away=True)
    assert (ben.codes(), ada.codes(), players[1].get()["you"]) == (set(), {code}, 1)
    assert [row["code"] for row in ben.call("GET", "/me/games?shelf=away")["games"]] == [code]
    ben.post(f"/me/games/{code}", away=False)
    assert ben.codes() == {code}
    end_now(players)
    ben.post(f"/me/games/{code}", away=True)
    assert ben.codes() == set()
    players[0].do("rematch")
    assert [row["phase"] for row in ben.home()["games"]] == ["lobby"]
    assert error_of(ben.request("POST", f"/me/games/{ada.create().code}", away=True)) == (404, "room_not_found")


def test_a_room_leaves_the_list_of_whoever_leaves_it_or_is_removed(url):
    ada, ben, (host, guest) = game_of_two(url)
    host.do("remove", member=1)
    assert (ben.codes(), guest.request("GET").json()["error"]["by"]) == (set(), "Ada")
    host.do("leave")
    assert ada.codes() == set()


def test_one_socket_keeps_the_whole_list_live_from_any_process(server, url):
    with ThreadServer(server.database, seed=2) as other:
        other.clock.advance(server.clock() - other.clock())
        _, ben, players = game_of_two(url)
        with ben.socket() as here, ben.through(other.url).socket() as there:
            sockets = here, there
            assert [socket.home_where()["games"][0]["waiting"] for socket in sockets] == [False, False]
            play_turn(players)
            lobby = ben.create("Ben")
            for socket in sockets:
                socket.home_where(lambda home: [row["waiting"] for row in home["games"]] == [True, False])
            end_now(players)
            lobby.request("DELETE")
            ben.another_device()
            for socket in sockets:
                socket.home_where(lambda home: home["finished"] and not home["games"] and home["me"]["devices"][1:])
            assert there.ask({"type": "ping"}) == {"type": "pong"}
            assert players[0].code not in other.service.cache.rooms


def test_the_home_socket_turns_away_a_stranger_and_anything_but_pings(url):
    with Browser(url).socket() as socket:
        assert socket.receive()["error"]["code"] == "unknown_device"
    with game_of_two(url)[0].socket() as socket:
        assert socket.ask({"type": "start"})["error"]["code"] == "malformed"


def test_the_list_reads_neither_changes_nor_snapshots(server, url):
    ada, statements = game_of_two(url)[0], []

    def note(*arguments):
        statements.append(arguments[2])

    event.listen(server.service.database.engine, "before_cursor_execute", note)
    ada.home()
    event.remove(server.service.database.engine, "before_cursor_execute", note)
    assert any("memberships" in statement for statement in statements)
    assert not any(table in statement for statement in statements for table in ("FROM changes", "FROM snapshots"))


def test_one_socket_too_many_closes_the_persons_oldest(url):
    ada = Browser(url)
    ada.create()
    with ExitStack() as stack:
        sockets = []
        for _ in range(HomeSocket.most_open + 1):
            sockets.append(stack.enter_context(ada.socket()))
            sockets[-1].home_where()
        assert sockets[0].until("error")["error"]["code"] == "too_many_sockets"
        assert sockets[1].ask({"type": "ping"}) == {"type": "pong"}
