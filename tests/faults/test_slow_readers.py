"""A client that never reads."""

import socket
from contextlib import contextmanager

from qwirkle.core.routes import server as web_server
from tests.support.client import command, table
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for

LONGEST_MESSAGE = "🎲" * 500


@contextmanager
def deaf(server, player):
    """Its socket, and the server's end of it. The kernel's buffers are small, so that they fill soon."""
    with socket.socket() as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect(("127.0.0.1", server.port))
        with player.socket(sock=line, max_queue=1) as client:
            ends = [connection.transport for connection in list(server._server.server_state.connections)]
            (far_end,) = [end for end in ends if end.get_extra_info("peername") == line.getsockname()]
            far_end.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
            yield client, far_end


def chatter(player, messages):
    with player.socket() as talker:
        return [talker.ask(command("say", text=LONGEST_MESSAGE))["version"] for _ in range(messages)][-1]


def test_a_client_that_does_not_read_holds_up_nobody_and_is_owed_only_the_newest_view():
    with ThreadServer() as server:
        ada, ben = table(server.url)
        with deaf(server, ben) as (client, far_end):
            version = chatter(ada, 100)  # More than a megabyte of views.
            assert 0 < far_end.get_write_buffer_size() < 100_000
            assert client.reach(version)["version"] == version
            assert len(client.frames) < 50


def test_a_client_that_never_reads_is_cut_off(monkeypatch):
    with ThreadServer() as server:
        monkeypatch.setattr(web_server, "PING_SECONDS", 0.05)
        ada, ben = table(server.url)
        with deaf(server, ben):
            assert ada.get()["seats"][1]["online"]
            chatter(ada, 50)
            wait_for(lambda: not ada.get()["seats"][1]["online"], "the socket to be closed")
