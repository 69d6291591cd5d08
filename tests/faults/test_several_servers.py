"""Two servers on one database, with no sticky routing."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Player, Program, best_move, command, error_of, on_turn, play_turn, sockets, table
from tests.support.databases import all_rows, sql
from tests.support.servers import ThreadServer


@pytest.fixture(scope="module")
def pair(server_on_each_database):
    with ThreadServer(server_on_each_database.database, seed=1) as other:
        yield server_on_each_database, other


def at_once(work, *columns):
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(work, *columns))


def online(view):
    return [seat["online"] for seat in view["seats"]]


def last_word(socket):
    code = socket.until("error")["error"]["code"]
    with pytest.raises(ConnectionClosed):
        socket.until("nothing")
    return code


def test_a_game_is_played_across_servers(pair):
    ada, ben = table(pair[0].url)
    players = [ada, ben.through(pair[1].url)]
    with sockets(players) as open_sockets:
        for _ in range(3):
            version = play_turn(players)
            assert [socket.reach(version)["board"] for socket in open_sockets] == [ada.get()["board"]] * 2


def test_one_move_sent_to_both_servers_at_once_counts_once(pair):
    mover = on_turn(table(pair[0].url))
    before = mover.get()
    versions = at_once(lambda server, move: mover.through(server.url).do(move), pair * 4, [best_move(before)] * 8)
    assert set(versions) == {before["version"] + 1} == {mover.get()["version"]}


def test_of_rival_moves_for_one_turn_just_one_is_taken(pair):
    mover = on_turn(table(pair[0].url))
    view = mover.get()
    answers = at_once(lambda server: mover.through(server.url).send(best_move(view)), pair * 4)
    assert [error_of(answer) for answer in answers if answer.status_code != 200] == [(409, "stale_turn")] * 7


def test_commands_that_race_across_servers_are_all_kept_in_one_order(pair):
    ada = Player.create(pair[0].url)
    texts = [str(number) for number in range(40)]
    versions = at_once(lambda server, text: ada.through(server.url).do("say", text=text), pair * 20, texts)
    assert sorted(versions) == list(range(2, 42))
    in_order = [text for _, text in sorted(zip(versions, texts, strict=True))]
    assert [message["text"] for message in ada.get("/chat")["messages"]] == in_order


def test_a_create_sent_again_with_its_key_makes_one_room(pair):
    key, rooms = secrets.token_urlsafe(), len(sql(pair[0].database, "SELECT code FROM rooms"))
    answers = at_once(lambda server: Program.create(server.url, key=key), pair * 3)
    assert len({(each.code, each.token) for each in answers}) == 1
    assert len(sql(pair[0].database, "SELECT code FROM rooms")) == rooms + 1
    assert answers[0].get()["version"] == 1


def test_a_join_sent_again_with_its_key_takes_one_seat_even_once_the_door_is_shut(pair):
    ada, key = Program.create(pair[0].url), secrets.token_urlsafe()
    tokens = at_once(lambda server: ada.through(server.url).invite("Ben", key=key).token, pair * 3)
    ada.do("start")
    ada.do("lock", locked=True)
    assert set(tokens) == {ada.through(pair[1].url).invite("Ben", key=key).token}
    assert [seat["name"] for seat in ada.get()["seats"]] == ["Ada", "Ben"]


def test_someone_is_online_while_they_have_a_socket_on_any_server(pair):
    ada, ben = table(pair[0].url)
    with ada.socket() as watching:
        assert online(watching.view) == [True, False]
        with ben.through(pair[1].url).socket() as far:
            far.view_where(lambda view: online(view) == [True, True])
            watching.view_where(lambda view: online(view) == [True, True])
            with ben.socket():
                pass
            assert online(watching.reach(far.ask(command("react", reaction="wow"))["version"])) == [True, True]
        watching.view_where(lambda view: online(view) == [True, False])


def test_a_removed_player_is_shut_out_of_every_server(pair):
    ada, ben = table(pair[0].url)
    ben = ben.through(pair[1].url)
    with ben.socket() as socket:
        ada.do("remove", member=1)
        assert error_of(ben.request("GET")) == (401, "bad_token")
        assert last_word(socket) == "bad_token"


def test_a_deleted_room_leaves_no_row_and_no_socket_anywhere(pair):
    ada, ben = table(pair[0].url)
    ben = ben.through(pair[1].url)
    ben.do("say", text="Forget this")
    with sockets([ada, ben]) as open_sockets:
        assert ada.request("DELETE").status_code == 204
        assert [last_word(socket) for socket in open_sockets] == ["room_not_found"] * 2
    assert error_of(ben.send(command("say", text="Anyone?"))) == (404, "room_not_found")
    assert ada.code not in str(all_rows(pair[0].database))
