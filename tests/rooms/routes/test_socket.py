import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from qwirkle.rules.pieces import NAMES
from tests.support.client import Player, Program, best_move, command, sockets, table

PIECE = re.compile("|".join(f"{name}\\b" for name in NAMES))


def last_word(socket):
    error = socket.until("error")
    with pytest.raises(ConnectionClosed):
        socket.receive()
    return error["id"], error["error"]["code"]


def test_a_move_is_pushed_to_everyone_and_its_view_comes_before_its_acknowledgement(server):
    with sockets(table(server.url, free_opening=True)) as (ada, ben):
        move = best_move(ada.view)
        assert ada.ask(move) == {"type": "ack", "id": move["id"], "version": ada.view["version"]}
        assert ben.reach(ada.view["version"])["board"] == move["placements"]
        assert ada.ask({"type": "ping"}) == {"type": "pong"}


@pytest.mark.parametrize(
    ("hello", "code"), [({"type": "hello", "token": "wrong"}, "bad_token"), ({"type": "ping"}, "hello_first")]
)
def test_a_bad_hello_is_refused_and_closes_the_socket(server, hello, code):
    with Player.create(server.url).socket(hello=False) as socket:
        socket.send(hello)
        assert last_word(socket) == (None, code)


def test_a_socket_that_never_says_hello_is_closed(server, monkeypatch):
    monkeypatch.setattr("qwirkle.core.routes.socket.HELLO_SECONDS", 0.05)
    with Player.create(server.url).socket(hello=False) as socket:
        assert last_word(socket) == (None, "hello_first")


def test_a_malformed_message_gets_its_id_back_and_leaves_the_socket_open(server):
    with Player.create(server.url).socket() as socket:
        answers = [socket.ask(message) for message in ({"type": "dance", "id": "7"}, {"type": "start", "id": 7}, [])]
        assert [(answer["id"], answer["error"]["code"]) for answer in answers] == [
            ("7", "malformed"),
            (None, "malformed"),
            (None, "malformed"),
        ]
        assert socket.ask(command("say", text="still here"))["type"] == "ack"


def test_another_sites_page_cannot_open_a_socket(server):
    ada = Player.create(server.url)
    with pytest.raises(InvalidStatus, match="403"), ada.socket(origin="https://elsewhere.example"):
        pass
    with ada.socket(origin=server.url) as socket:
        assert socket.view["you"] == 0


def test_someone_removed_loses_their_socket_and_token_at_once(server):
    ada, ben = table(server.url)
    with ben.socket() as socket:
        ada.do("remove", member=socket.view["me"])
        assert last_word(socket) == (None, "bad_token")
    assert ben.request("GET").status_code == 401


@pytest.mark.parametrize(("kind", "code"), [(Player, "not_in_room"), (Program, "bad_token")])
def test_leaving_is_acknowledged_before_the_socket_closes(server, kind, code):
    with table(server.url, kind=kind)[1].socket() as socket:
        assert socket.ask(command("leave"))["type"] == "ack"
        assert last_word(socket) == (None, code)


def test_presence_is_pushed_without_a_new_version(server):
    ada, ben = table(server.url)
    with ada.socket() as socket:
        version = socket.view["version"]
        with ben.socket():
            socket.view_where(lambda view: view["seats"][1]["online"])
        assert socket.view_where(lambda view: not view["seats"][1]["online"])["version"] == version


def test_a_watchers_socket_becomes_the_seats_when_it_is_given_back(server):
    ada, _ = table(server.url)
    with ada.invite("Ben", watch=True).socket() as socket:
        socket.ask(command("ask_for_seat", seat=1))
        ada.do("answer_seat_request", member=socket.view["me"], agree=True)
        seat = socket.view_where(lambda view: view["you"] == 1)["seats"][1]
        assert seat["online"] and len(seat["hand"]) == 6


def test_a_draft_is_judged_for_ones_own_seat_only(server):
    with sockets(table(server.url, "cubes")) as (ada, _):
        placements = best_move(ada.view)["placements"]
        whole, part = (ada.ask(command("draft", seat=0, placements=laid)) for laid in (placements, placements[:1]))
        assert (whole["score"], whole["error"], whole["opening"]["size"]) == (len(placements), None, len(placements))
        assert (part["score"], part["error"]["code"]) == (None, "opening_too_small")
        assert [1, 0, 2] in part["next"][placements[1][2]]
        assert ada.ask(command("draft", seat=1, placements=[]))["error"]["code"] == "not_yours"


def test_no_frame_holds_a_token_or_a_tile_that_its_reader_has_not_seen(server):
    players = table(server.url, short_game=True)
    everyone = [*players, players[0].invite("Cleo", watch=True)]
    with sockets(everyone) as readers:
        seen = [set(), set(), set()]
        while (view := readers[0].view)["phase"] == "playing":
            for reader, names in zip(readers, seen, strict=True):
                names |= {piece for *_, piece in view["board"]}
                names |= {piece for seat in reader.view["yours"] for piece in reader.view["seats"][seat]["hand"]}
                for unseen in [name for name in NAMES if name not in names][:2]:
                    for kind in ("play", "draft", "trade"):
                        fields = {"seat": 0, "placements": [[0, 0, unseen], [1, 0, unseen]], "pieces": [unseen]}
                        reader.ask(command(kind, turn=view["turn"]["number"], **fields))
                reader.ask(command("trade", turn=0, pieces=["pink star"]))
                frames, reader.frames = "".join(reader.frames), []
                assert set(PIECE.findall(frames)) <= names
                assert not any(player.token in frames or player.device in frames for player in everyone)
            mover = readers[view["turn"]["seat"]]
            turn, hand = view["turn"]["number"], mover.view["seats"][mover.view["you"]]["hand"]
            trades = turn % 4 == 0 and view["bag"]
            version = mover.ask(command("trade", turn=turn, pieces=hand[:1]) if trades else best_move(mover.view))[
                "version"
            ]
            for reader in readers:
                reader.reach(version)


def test_a_second_hello_is_refused_and_the_socket_stays_its_first_owners(server):
    ada, ben = table(server.url)
    with ada.socket() as socket:
        assert socket.ask({"type": "hello", "token": ben.token})["error"]["code"] == "malformed"
        ben.do("say", text="Hello")
        assert socket.view_where(lambda view: view["chat"])["you"] == 0
