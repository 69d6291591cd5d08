"""No address can fill the disk, and when it is nearly full, moves are the last thing to be refused."""

import shutil
from itertools import cycle

import httpx
import pytest

from tests.support.client import HTTP, Player, command, error_of, on_turn, play_turn, table
from tests.support.servers import ThreadServer
from tests.support.tools import PATIENCE, wait_for

MB = 1_000_000
LONGEST = "🎲" * 500


@pytest.fixture
def server():
    with ThreadServer(rate_limits=True, trusted_proxies=["127.0.0.1"]) as running:
        yield running


def stored(server):
    """Without SQLite's log, which has a few megabytes at most and doesn't grow."""
    return (server.folder / "games.db").stat().st_size


def talkers(url):
    """Ever new tokens, each for fewer messages than one token may send at once."""
    while True:
        host = Player.create(url)
        for player in (host, *(host.invite("Ben", watch=True) for _ in range(20))):
            yield from [player] * 25


def test_an_address_stores_about_ten_megabytes_an_hour_and_its_games_go_on(server):
    players, empty = table(server.url), stored(server)
    with httpx.Client(trust_env=False, timeout=PATIENCE) as kept_open:
        for sent, player in enumerate(talkers(server.url)):
            path, headers = f"/api/rooms/{player.code}/commands", {"Authorization": f"Bearer {player.token}"}
            response = kept_open.post(server.url + path, headers=headers, json=command("say", text=LONGEST))
            if response.is_error:
                break
            assert stored(server) - empty < 13 * MB, f"{sent} messages were stored"
    assert response.status_code == 429 and int(response.headers["Retry-After"]) > 0
    assert sent > 500
    assert players[0].send(command("say", text=LONGEST)).status_code == 429
    with players[1].socket() as socket:
        assert socket.ask(command("say", text=LONGEST))["error"]["retry_after"] > 0
    for _ in range(4):
        play_turn(players)
    elsewhere = {"X-Forwarded-For": "198.51.100.7"}
    assert players[0].request("POST", "/commands", json=command("say", text=LONGEST), headers=elsewhere).is_success


def test_a_class_of_thirty_plays_and_chats_behind_one_address(server):
    tables = [table(server.url, people=3) for _ in range(10)]
    lines = cycle(["Nice one! 🎉", "Who has the last red star? I have been waiting for it since the second turn."])
    for _ in range(7):
        for players in tables:
            play_turn(players)
            for player in players * 3:
                player.do("say", text=next(lines))
    tables[0][0].do("say", text=LONGEST)


def test_on_a_nearly_full_disk_only_the_moves_go_on(server, monkeypatch):
    players, real = table(server.url), shutil.disk_usage(server.folder)

    def leave_free(free):
        monkeypatch.setattr(shutil, "disk_usage", lambda _: real._replace(free=free))
        server.let_pass(60)

    def create():
        return HTTP.post(f"{server.url}/api/rooms", json={"name": "Ada", "variant": "classic"})

    leave_free(150 * MB)
    wait_for(lambda: create().is_error, "the server to look at the disk", patience=10)
    join = players[0].request("POST", "/join", json={"name": "Cleo", "watch": True})
    chat = players[0].send(command("say", text="Hello"))
    assert [error_of(each) for each in (create(), join, chat)] == [(503, "disk_full")] * 3
    for _ in range(4):
        play_turn(players)

    leave_free(5000 * MB)
    wait_for(lambda: create().is_success, "the server to look at the disk again", patience=10)
    players[0].do("say", text="Hello")


def test_endless_trades_are_never_refused_but_use_up_the_share(server, monkeypatch):
    players = table(server.url)
    play_turn(players)
    monkeypatch.setattr("qwirkle.rooms.routes.costs.COMMAND", 6 * MB)
    for _ in range(3):
        view = (mover := on_turn(players)).get()
        mover.do("trade", turn=view["turn"]["number"], pieces=view["seats"][view["you"]]["hand"][:1])
    response = HTTP.post(f"{server.url}/api/rooms", json={"name": "Ada", "variant": "classic"})
    assert error_of(response) == (429, "too_much_stored")
