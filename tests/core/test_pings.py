"""How each end of a quiet socket learns that the other is still there."""

import pytest
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from qwirkle.core.routes import server as web_server
from tests.support.client import Player
from tests.support.tools import PATIENCE

AS_THE_PAGE_SENDS_IT = '{"type":"ping"}'


@pytest.fixture
def ada(server):
    server.limit()
    return Player.create(server.url)


def answers_to_pings(socket, count):
    for _ in range(count):
        socket.raw.send(AS_THE_PAGE_SENDS_IT)
        yield socket.until("pong", "error")["type"]


@pytest.mark.parametrize(("quiet_seconds", "last"), [(0, "pong"), (PATIENCE, "error")])
def test_a_ping_after_silence_is_answered_for_free_and_a_flood_is_counted(ada, monkeypatch, quiet_seconds, last):
    monkeypatch.setattr(web_server, "QUIET_SECONDS", quiet_seconds)
    with ada.socket() as socket:
        assert list(answers_to_pings(socket, 100)) == ["pong"] * 99 + [last]


def test_a_ping_is_no_hello(ada, monkeypatch):
    monkeypatch.setattr(web_server, "QUIET_SECONDS", 0)
    with ada.socket(hello=False) as socket:
        assert list(answers_to_pings(socket, 1)) == ["error"]


def test_the_server_pings_only_a_client_that_has_been_silent(server, ada, monkeypatch):
    pinged = []
    monkeypatch.setattr(WebSocketsSansIOProtocol, "send_keepalive_ping", lambda far_end: pinged.append(far_end))

    async def time_for_a_ping(address, silence):
        (far_end,) = [end for end in server._server.server_state.connections if end.client == address]
        far_end.stop_keepalive()
        far_end._heard_at = far_end.loop.time() - silence
        far_end.send_keepalive_ping()
        return far_end.ping_timer is not None, far_end in pinged

    with ada.socket() as socket:
        assert server.run(time_for_a_ping(socket.raw.local_address, 1)) == (True, False)
        assert server.run(time_for_a_ping(socket.raw.local_address, web_server.PING_SECONDS + 1)) == (False, True)
