"""`qwirkle serve --share`, through stand-ins for the tunnel programs."""

import os
import signal
import sys

import httpx
import pytest

from qwirkle.core.logic.settings import Settings
from qwirkle.core.service.site import address_beside_server
from tests.support.client import HTTP, Player, play_turn
from tests.support.databases import transaction
from tests.support.tools import PATIENCE, wait_for
from tests.support.tunnels import SharedServer, StandIns

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="visitors need all of 127.0.0.0/8 on loopback")


@pytest.fixture(scope="module", params=["cloudflared", "tailscale"])
def shared(request, tmp_path_factory):
    stand_ins = StandIns(tmp_path_factory.mktemp("tunnel"), [request.param], proxy=True)
    with SharedServer(stand_ins, rate_limits=True, metrics=True) as server:
        server.lasting = request.param == "tailscale"
        yield server


@pytest.fixture
def visitor(shared, monkeypatch):
    with shared.stand_ins.reachable(monkeypatch) as client:
        yield client


def test_the_terminal_shows_the_link_and_its_kind_and_the_host_stays_on_the_local_address(shared):
    assert len(shared.links()) == 1
    assert "█" in shared.log()
    assert f"This address is {'lasting' if shared.lasting else 'temporary'}" in shared.log()
    assert [url.partition("#owner=")[0] for url in wait_for(shared.opened, "the browser")] == [f"{shared.url}/"]


def test_a_friend_plays_by_the_link_that_the_host_gets_at_home(shared, visitor):
    (link,) = shared.links()
    host = Player.create(shared.url)
    invite = host.get("/invite", page=shared.url)
    assert (invite["url"], invite["reach"], invite["lasting"]) == (f"{link}/r/{host.code}", "world", shared.lasting)
    assert f'content="{link}/assets/' in visitor.get(invite["url"]).raise_for_status().text, "the link's preview"
    friend = host.through(link).invite("Ben")
    with friend.socket(origin=link, ssl=shared.stand_ins.trust()) as socket:
        host.do("start")
        assert socket.reach(play_turn([host, friend]))["board"]
    with transaction(shared.database) as connection:
        assert address_beside_server(connection, Settings()) == (f"{link}/", shared.lasting)


def test_limits_count_each_visitor_by_their_own_address_whatever_they_claim(shared, visitor):
    def guesses(source, count):
        transport = httpx.HTTPTransport(verify=shared.stand_ins.trust(), local_address=source)
        with httpx.Client(transport=transport, base_url=shared.links()[0], trust_env=False) as client:
            claims = ({"X-Forwarded-For": f"127.0.1.{number}"} for number in range(count))
            return [
                client.get("/api/rooms/wrong/door", headers=claim, timeout=PATIENCE).status_code for claim in claims
            ]

    assert guesses("127.0.0.2", 31) == [404] * 30 + [429]
    assert guesses("127.0.0.3", 1) == [404]


def test_metrics_are_served_at_home_but_not_to_the_public(shared, visitor):
    assert HTTP.get(f"{shared.url}/metrics").status_code == 200
    assert [visitor.get(f"{shared.links()[0]}/{path}").status_code for path in ("metrics", "%6detrics")] == [404, 404]


def test_a_tunnel_that_dies_is_started_again_and_its_new_address_reaches_the_terminal_and_each_lobby(tmp_path):
    stand_ins = StandIns(tmp_path)
    with SharedServer(stand_ins, workers=2) as server, (host := Player.create(server.url)).socket() as socket:
        stand_ins.set_mode("cloudflared", "offline")
        stand_ins.kill_latest()
        socket.until("address")
        assert host.get("/invite", page=server.url)["renewing"]
        wait_for(lambda: "It will be tried until it works" in server.log(), "the complaint")
        stand_ins.set_mode("cloudflared", "working")
        socket.until("address")
        old, new = wait_for(lambda: server.links()[1:] and server.links(), "the new link")
        assert old != new
        assert host.get("/invite", page=server.url)["url"].startswith(new)
        assert len(server.opened()) == 1


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
def test_stopping_the_server_ends_the_tunnel_first_and_forgets_its_address(tmp_path, ending):
    with SharedServer(StandIns(tmp_path)) as server:
        os.killpg(server.process.pid, ending)
        assert server.process.wait(PATIENCE) == 0
        assert server.log().splitlines()[-1].startswith("Press Ctrl+C")
        wait_for(lambda: not server.stand_ins.alive(), "the tunnel to end")
        with transaction(server.database) as connection:
            assert address_beside_server(connection, Settings()).root == f"{server.url}/"


def test_a_kill_leaves_no_tunnel_behind_nor_what_the_tunnel_has_started(tmp_path):
    with SharedServer(stand_ins := StandIns(tmp_path, proxy=True)) as server:
        assert len(stand_ins.alive()) == 2
        server.process.kill()
        wait_for(lambda: not stand_ins.alive(), "the tunnel to end")
