import json
from contextlib import ExitStack, suppress
from socket import create_connection

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from qwirkle.core.logic.settings import Settings
from qwirkle.core.service.limits import LARGEST_MESSAGE, Limits, address_of
from qwirkle.rooms.routes.socket import RoomSocket
from qwirkle.rules.refusal import Refusal
from tests.support.client import HTTP, Player, command, error_of
from tests.support.servers import ThreadServer
from tests.support.tools import PATIENCE


@pytest.fixture
def strict(server):
    """With its limits on and unspent, and no time passing."""
    server.limit()
    return server


def guesses(player):
    """The outcome on every route that would confirm a code."""
    yield player.request("GET", "/door").status_code
    yield player.request("POST", "/join", json={"name": "Eve", "watch": True}).status_code
    yield player.request("GET").status_code
    yield player.send(command("start")).status_code
    with player.socket(hello=False) as socket:
        socket.send({"type": "hello", "token": player.token})
        yield {"room_not_found": 404, "too_many_wrong_codes": 429}[socket.receive()["error"]["code"]]


def test_after_thirty_wrong_codes_a_right_one_fares_no_better_but_a_token_still_gets_in(strict):
    ada = Player.create(strict.url)
    for code in ("no-such-room-here", "not%20a%20code") * 3:
        assert set(guesses(Player(strict.url, code, "x"))) == {404}
    for code in ("no-such-room-here", ada.code):
        assert set(guesses(Player(strict.url, code, "x"))) == {429}
        assert HTTP.get(f"{strict.url}/r/{code}").status_code == 200
    ada.do("say", text="still here")
    with ada.socket() as socket:
        assert socket.view["version"] == 2


@pytest.mark.parametrize(("trusted", "status"), [([], 429), (["127.0.0.1"], 404)])
def test_a_forwarded_address_is_believed_only_from_a_configured_proxy(trusted, status):
    with ThreadServer(trusted_proxies=trusted) as server:
        server.limit()
        for number in range(31):
            headers = {"X-Forwarded-For": f"198.51.100.{number}"}
            response = HTTP.get(f"{server.url}/api/rooms/wrong/door", headers=headers)
        assert response.status_code == status


def test_a_households_ipv6_addresses_count_as_one():
    hosts = ["2001:db8::1", "2001:db8::2:3", "2001:db8:0:1::1", "::ffff:198.51.100.1", "198.51.100.1"]
    keys = [address_of(HTTPConnection({"type": "http", "client": (host, 1)})) for host in hosts]
    assert keys[0] == keys[1] != keys[2] and keys[3] == keys[4]


def test_a_rate_lifts_as_time_passes_and_workers_share_the_guesses():
    now = 0
    rate = Limits(Settings(workers=3), clock=lambda: now).wrong_guesses
    for now in range(10):  # noqa: B007
        rate.spend("here")
    now = 59.9
    rate.spend("there")
    with pytest.raises(Refusal):
        rate.spend("here")
    now = 60.5
    rate.spend("here")
    with pytest.raises(Refusal):
        rate.spend("here")


@pytest.mark.parametrize("people", [30, 500])
def test_a_group_behind_one_address_gets_its_rooms_and_joins_and_is_then_told_how_long_to_wait(server, people):
    now = 0
    limits = server.limit(lambda: now, group_size=people)
    for rate, each in (limits.rooms, 5), (limits.joins, 20):
        for _ in range(each * people - 1):
            rate.spend("127.0.0.1")
    ada = Player.create(server.url)
    ada.invite("Ben")
    now = 3000.5
    created = HTTP.post(f"{server.url}/api/rooms", json={"name": "A", "variant": "cubes"})
    joined = ada.request("POST", "/join", json={"name": "Cleo"})
    assert [error_of(created), error_of(joined)] == [(429, "too_many_rooms"), (429, "too_many_joins")]
    for answer in created, joined:
        error = answer.json()["error"]
        assert (answer.headers["Retry-After"], error["retry_after"], error["count"]) == ("600", 600, 10)
        assert error["message"].endswith("Try again in 10 min.")
    now += 600
    Player.create(server.url).invite("Cleo")


def test_a_full_server_opens_no_new_room_and_keeps_serving_the_old():
    with ThreadServer(max_rooms=1) as server:
        ada = Player.create(server.url)
        assert error_of(HTTP.post(f"{server.url}/api/rooms", json={"name": "A", "variant": "cubes"})) == (
            503,
            "server_full",
        )
        assert ada.invite("Ben").get()["you"] == 1


def test_a_flood_closes_its_own_socket_and_no_other(strict):
    ada = Player.create(strict.url)
    with ada.socket() as flooder, ada.invite("Ben").socket() as ben:
        assert {flooder.ask({"type": "ping"})["type"] for _ in range(99)} == {"pong"}
        assert flooder.ask({"type": "ping"})["error"]["code"] == "too_fast"
        with pytest.raises(ConnectionClosed):
            flooder.until("pong")
        assert error_of(ada.send(command("start"))) == (429, "too_fast")
        assert ben.ask({"type": "ping"}) == {"type": "pong"}


def test_talk_is_limited_without_stopping_the_game(strict):
    ada = Player.create(strict.url)
    for _ in range(30):
        ada.do("react", reaction="clap")
    assert error_of(ada.send(command("say", text="hello"))) == (429, "too_fast")
    ada.do("add_bot", level="easy")


def test_one_socket_too_many_closes_the_seats_oldest(strict):
    ada = Player.create(strict.url)
    with ExitStack() as stack:
        oldest, second, *_ = [stack.enter_context(ada.socket()) for _ in range(RoomSocket.most_open + 1)]
        assert oldest.until("error")["error"]["code"] == "too_many_sockets"
        assert second.ask({"type": "ping"}) == {"type": "pong"}


def padded(size):
    return json.dumps(command("say", text="hello")).ljust(size)


def test_a_body_may_have_64_kb(strict):
    ada = Player.create(strict.url)
    assert ada.request("POST", "/commands", content=padded(LARGEST_MESSAGE)).status_code == 200
    too_large = padded(LARGEST_MESSAGE + 1).encode()
    for content in (too_large, iter([too_large])):
        assert error_of(ada.request("POST", "/commands", content=content)) == (413, "too_large")


def test_every_route_that_reads_a_body_has_that_limit(server):
    paths = HTTP.get(f"{server.url}/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths for method in paths[path] if "requestBody" in paths[path][method]]
    assert {method for method, _ in routes} >= {"post"}
    for method, path in routes:
        answer = HTTP.request(method, server.url + path, content=padded(LARGEST_MESSAGE + 1))
        assert error_of(answer) == (413, "too_large"), path


def test_a_frame_may_have_64_kb(strict):
    with Player.create(strict.url).socket() as socket:
        socket.raw.send(padded(LARGEST_MESSAGE))
        assert socket.until("ack", "error")["type"] == "ack"
        socket.raw.send(padded(LARGEST_MESSAGE + 1))
        assert socket.until("ack", "error")["error"]["code"] == "too_large"
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.until("ack")


@pytest.mark.parametrize(("depth", "status"), [(190, 200), (210, 422), (30_000, 422)])
def test_json_may_nest_200_deep(strict, depth, status):
    ada = Player.create(strict.url)
    text = padded(0)[:-1] + ', "more": ' + "[" * depth + "]" * depth + "}"
    assert ada.request("POST", "/commands", content=text).status_code == status
    with ada.socket() as socket:
        socket.raw.send(text)
        assert socket.until("ack", "error")["type"] == ("ack" if status == 200 else "error")


def answer_to_unfinished(server, request):
    """All that comes back before the server hangs up."""
    with create_connection(("127.0.0.1", server.port), PATIENCE) as connection, suppress(ConnectionError):
        connection.sendall(request)
        return connection.recv(4096)
    return b""


def test_endless_headers_are_cut_off(server, monkeypatch):
    monkeypatch.setattr("qwirkle.core.routes.server.REQUEST_SECONDS", 10 * PATIENCE)
    assert answer_to_unfinished(server, b"GET / HTTP/1.1\r\nCookie: " + b"x" * LARGEST_MESSAGE) == b""


def test_a_request_that_is_never_finished_is_given_up(server, monkeypatch):
    monkeypatch.setattr("qwirkle.core.routes.guard.REQUEST_SECONDS", 0.05)
    assert answer_to_unfinished(server, b"POST /api/rooms HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")[9:12] == b"422"
    monkeypatch.setattr("qwirkle.core.routes.server.REQUEST_SECONDS", 0.05)
    assert [answer_to_unfinished(server, start) for start in (b"", b"GET / HTTP/1.1\r\n")] == [b"", b""]


def test_an_invitation_is_not_made_for_an_endless_address(server):
    answer = Player.create(server.url).request("GET", "/invite", params={"page": "http://example.org/" + "é" * 50})
    assert error_of(answer) == (422, "malformed")


def test_wrong_passwords_are_limited_under_their_own_name():
    with ThreadServer(rate_limits=True, create_password="open sesame") as server:
        room = {"name": "Eve", "variant": "classic", "password": "guess"}
        answers = [error_of(HTTP.post(f"{server.url}/api/rooms", json=room)) for _ in range(31)]
        assert answers[-2:] == [(403, "wrong_password"), (429, "too_many_wrong_passwords")]
        assert error_of(HTTP.get(f"{server.url}/api/rooms/no-such-room-here/door")) == (404, "room_not_found")
