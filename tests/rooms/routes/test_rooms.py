import json
import sqlite3
from contextlib import closing

import pytest

from qwirkle.rules.pieces import NAMES
from tests.support.client import (
    HTTP,
    Player,
    Program,
    best_move,
    command,
    error_of,
    on_turn,
    play_to_the_end,
    play_turn,
    table,
)
from tests.support.servers import ThreadServer


def test_the_view_has_the_documented_fields(server):
    ada, _ = table(server.url, free_opening=True)
    view = ada.get()
    assert (view["code"], view["variant"], view["phase"], view["you"]) == (ada.code, "classic", "playing", 0)
    assert (view["board"], view["bag"], view["turn"]["seat"], view["result"]) == ([], 96, 0, None)
    assert [(seat["name"], seat["score"], seat["hand_size"]) for seat in view["seats"]] == [
        ("Ada", 0, 6),
        ("Ben", 0, 6),
    ]
    assert (len(view["seats"][0]["hand"]), view["seats"][1]["hand"]) == (6, None)


def test_each_kind_of_refusal_has_its_status_and_changes_nothing(server):
    ada, ben = table(server.url, free_opening=True)
    before = ada.get()
    stranger = Player(server.url, ada.code, Player.create(server.url).token)
    assert error_of(HTTP.get(f"{server.url}/api/rooms/{ada.code}")) == (401, "bad_token")
    assert error_of(stranger.send(best_move(before))) == (401, "bad_token")
    assert error_of(ben.send(command("lock", locked=True))) == (403, "not_host")
    assert error_of(Player(server.url, "no-such-room-here", ada.token).request("GET")) == (404, "room_not_found")
    assert error_of(ada.request("GET", "/nothing")) == (404, "not_found")
    assert error_of(ada.request("PATCH")) == (405, "method_not_allowed")
    assert error_of(ben.send(best_move(before))) == (409, "not_your_turn")
    assert error_of(ada.request("POST", "/join", json={"name": "Cleo"})) == (409, "already_started")
    assert error_of(ada.send({"type": "play", "id": "1"})) == (422, "malformed")
    assert error_of(ada.request("POST", "/join", json={"name": " "})) == (422, "bad_name")
    assert ada.get() == before


def test_a_play_that_names_a_cell_or_a_held_piece_twice_is_refused(server):
    ada, _ = table(server.url, free_opening=True)
    before = ada.get()
    hand = before["seats"][0]["hand"]
    single, other = next(piece for piece in hand if hand.count(piece) == 1), hand[-1]
    for placements, code in (
        ([[0, 0, hand[0]], [0, 0, other]], "cell_twice"),
        ([[0, 0, single], [1, 0, single]], "not_held"),
    ):
        assert error_of(ada.send(command("play", turn=1, placements=placements))) == (409, code)
    assert ada.get() == before


def test_a_repeated_command_counts_once_and_an_id_belongs_to_its_sender(server_on_each_database):
    ada, ben = players = table(server_on_each_database.url, free_opening=True)
    move = best_move(ada.get()) | {"id": "first\x00"}
    version = ada.do(move)
    assert ben.do(best_move(ben.get()) | {"id": move["id"]}) == version + 1
    assert ada.do(dict(reversed(move.items()))) == version
    assert error_of(ada.send(best_move(ada.get()) | {"id": move["id"]})) == (409, "id_reused")
    assert on_turn(players).get()["version"] == version + 1


def test_a_refused_commands_id_is_not_spent(server):
    ada, start = Player.create(server.url), command("start")
    assert error_of(ada.send(start)) == (409, "too_few_players")
    ada.invite("Ben")
    assert ada.do(start) == 3


def test_every_route_takes_a_code_as_it_was_heard(server):
    ada = Player.create(server.url)
    heard = Player(server.url, ada.code.upper().replace("-", "%20") + "%20", ada.token)
    heard.invite("Ben")
    heard.do("start")
    with heard.socket() as socket:
        assert socket.view["code"] == heard.get()["code"] == heard.get("/door")["code"] == ada.code


@pytest.mark.parametrize("prefix", [b"", b"\xef\xbb\xbf"])
def test_a_body_is_json_whatever_its_header_says(server, prefix):
    body = prefix + json.dumps({"name": "Ada", "variant": "cubes"}).encode()
    assert HTTP.post(f"{server.url}/api/rooms", content=body, headers={"Content-Type": "text/plain"}).status_code == 201


def test_names_and_chat_stay_text_in_either_database(server_on_each_database):
    typed = "<b>'); --\u05e9\u05e8\u05d4\U0001f468\u200d\U0001f467 %s {0}"
    ada = Player.create(server_on_each_database.url, name=typed)
    ada.do("say", text=typed)
    assert [(message["name"], message["text"]) for message in ada.get("/chat")["messages"]] == [(typed, typed)]


def test_the_door_tells_of_seats_and_names_nobody(server):
    ada = Player.create(server.url, variant="cubes")
    door = {
        "code": ada.code,
        "variant": "cubes",
        "phase": "lobby",
        "free_seats": 3,
        "bot_seats": 0,
        "locked": False,
        "games": 0,
    }
    assert HTTP.get(f"{server.url}/api/rooms/{ada.code}/door").json() == door


def test_tokens_are_stored_only_as_hashes(server):
    ada = Player.create(server.url, key="k" * 22)
    ben = ada.invite("Ben")
    with closing(sqlite3.connect(server.folder / "games.db")) as database:
        stored = "\n".join(database.iterdump())
    assert ada.code in stored and not any(secret in stored for secret in (ada.token, ada.device, ben.token, "k" * 22))


def test_only_the_creator_deletes_a_room(server):
    ada, ben = table(server.url)
    with ben.socket() as socket:
        assert error_of(ben.request("DELETE")) == (403, "not_creator")
        assert ada.request("DELETE").status_code == 204
        assert socket.until("error")["error"]["cause"] == "room_deleted"
    assert error_of(ada.request("GET")) == (404, "room_not_found")
    assert ben.request("GET").json()["error"]["cause"] == "room_deleted"
    assert "cause" not in Player(server.url, "no-such-room-here", ben.token).request("GET").json()["error"]


@pytest.mark.parametrize("kind", [Player, Program])
def test_whoever_is_removed_is_told_by_whom_at_once_and_on_coming_back(server, kind):
    ada, ben = table(server.url, kind=kind)
    with ben.socket() as socket:
        ada.do("remove", member=1)
        errors = [socket.until("error")["error"], ben.request("GET").json()["error"]]
    assert [(error["code"], error["cause"], error["by"]) for error in errors] == [("bad_token", "removed", "Ada")] * 2


def test_a_room_is_made_with_its_pace(server):
    assert Player.create(server.url, pace="days").get()["pace"] == "days"


def test_a_running_game_has_no_record_or_review_but_an_earlier_one_does(server):
    ada, _ = players = table(server.url, short_game=True)
    play_turn(players)
    assert [entry["kind"] for entry in ada.get("/history")["entries"]] == ["play"]
    for route in ("record", "review"):
        assert error_of(ada.request("GET", f"/games/1/{route}")) == (404, "game_not_found")
    play_to_the_end(players)
    ada.do("rematch")
    ada.do("start")
    download = ada.request("GET", "/games/1/record")
    assert download.headers["content-disposition"].startswith("attachment") and NAMES[0] in download.text
    assert error_of(ada.request("GET", "/games/2/record")) == (404, "game_not_found")


def test_an_exercise_is_judged_without_a_room(server):
    exercise = {"board": [[0, 0, "red circle"]], "hand": ["red star", "blue star"], "placements": [[1, 0, "red star"]]}
    verdict = HTTP.post(f"{server.url}/api/judge", json=exercise).json()
    assert (verdict["score"], verdict["lines"]) == (2, [[[0, 0], [1, 0]]])
    assert verdict["next"] == {"blue star": [[1, -1, 4], [1, 1, 4]]}


def test_an_operator_can_ask_for_a_password_to_create_rooms():
    with ThreadServer(create_password="s\u00e9same") as server:
        for password, code in ((None, "password_needed"), ("sesame", "wrong_password")):
            body = {"name": "Ada", "variant": "classic", "password": password}
            assert error_of(HTTP.post(f"{server.url}/api/rooms", json=body)) == (403, code)
        assert Player.create(server.url, password="s\u00e9same ").invite("Ben").get()["you"] == 1


@pytest.mark.parametrize(("kind", "refusal"), [(Player, "not_in_room"), (Program, "bad_token")])
def test_a_device_that_others_let_into_the_creators_seat_cannot_delete_the_room(server, kind, refusal):
    ada, ben = table(server.url, kind=kind)
    stranger = ben.invite("Ada", watch=True)
    stranger.do("ask_for_seat", seat=0)
    ben.do("answer_seat_request", member=stranger.get()["me"], agree=True)
    assert error_of(stranger.request("DELETE")) == (403, "not_creator")
    ada.do("reclaim")
    assert error_of(stranger.request("GET")) == (401, refusal)


def test_a_program_without_a_socket_is_not_taken_for_gone_while_it_sends_commands(server):
    ada, ben = table(server.url, kind=Program, free_opening=True)
    server.let_pass(100)
    ben.do("say", text="Still here")
    play_turn([ada, ben])
    assert error_of(ada.send(command("skip", turn=2))) == (409, "too_soon")
