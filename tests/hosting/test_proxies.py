import re
import sys
from contextlib import contextmanager
from urllib.parse import urljoin

import httpx
import pytest
from playwright.sync_api import expect
from websockets import ConnectionClosed, InvalidStatus

from qwirkle.core.routes.server import uvicorn_options
from tests.browser.devices import PLAY, Device, chromium
from tests.hosting.proxies import caddy, example, nginx, swap
from tests.support import servers
from tests.support.client import HTTP, Player, play_turn, sockets, table
from tests.support.servers import ThreadServer
from tests.support.tools import PATIENCE, free_port

EXAMPLE_SERVER = "127.0.0.1:8000"
IDLE_SECONDS = 60

each_proxy = pytest.mark.parametrize("proxy", ["nginx", "caddyfile"])
many_addresses = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127.0.0.0/8 on loopback")


@contextmanager
def site(proxy, folder, edit=lambda text: text, **changes):
    """The server with the manual's settings, behind the manual's proxy. `site` is its address from outside."""
    port = free_port()
    origin = f"http://127.0.0.1:{port}"
    lines = swap(example("ini"), "https://example.org", origin).splitlines()
    settings = {name.removeprefix("QWIRKLE_").lower(): value for name, value in (line.split("=") for line in lines)}
    folder.mkdir(exist_ok=True)
    with ThreadServer(**settings | changes) as server:
        server.site = f"{origin}/qwirkle"
        text = edit(swap(example(proxy), EXAMPLE_SERVER, f"127.0.0.1:{server.port}"))
        with nginx(folder, port, text) if proxy == "nginx" else caddy(folder, port, swap(text, "example.org", origin)):
            yield server


@pytest.fixture(scope="module", params=["nginx", "caddyfile"])
def behind(request, tmp_path_factory):
    with site(request.param, tmp_path_factory.mktemp("proxy"), metrics=True) as server:
        yield server


@pytest.mark.parametrize("path", ["", "/", "/r/some-code", "/r/some-code/"])
def test_all_that_a_page_links_to_is_under_the_sub_path(behind, path):
    page = HTTP.get(behind.site + path, follow_redirects=True).raise_for_status()
    links = re.findall(r'(?:href=|src=|"og:image" content=)"([^"]+)"', page.text)
    assert any(link.endswith("icon.svg") for link in links)
    for link in (urljoin(str(page.url), link) for link in links):
        assert link.startswith(f"{behind.site}/")
        assert HTTP.get(link).status_code == 200, link


def test_a_move_reaches_each_socket(behind):
    players = table(behind.site)
    with sockets(players) as open_sockets:
        version = play_turn(players)
        assert all(socket.reach(version)["board"] for socket in open_sockets)


def test_the_invite_link_is_the_public_one_even_for_a_host_who_came_in_directly(behind):
    host = Player.create(behind.url)
    assert host.get("/invite", page=behind.url)["url"] == f"{behind.site}/r/{host.code}"


def test_the_devices_cookie_stays_under_the_sub_path(behind):
    secret = "s" * 32
    with httpx.Client(base_url=behind.site, trust_env=False, timeout=PATIENCE) as browser:
        browser.put("/api/cookie/devices", headers={"Authorization": f"Bearer {secret}"}).raise_for_status()
        assert [cookie.path for cookie in browser.cookies.jar] == ["/qwirkle/api/cookie"]
        assert browser.get("/api/cookie/devices").json()["devices"] == [secret]


def test_metrics_are_not_shown_to_the_world(behind):
    assert HTTP.get(f"{behind.url}/metrics").status_code == 200
    assert [HTTP.get(f"{behind.site}/{path}").status_code for path in ("metrics", "%6detrics")] == [404, 404]


@each_proxy
def test_without_a_public_url_the_origin_check_and_the_invite_link_still_work(proxy, tmp_path):
    with site(proxy, tmp_path, public_url=None) as server:
        host = Player.create(server.site)
        assert host.get("/invite", page=f"{server.site}/")["url"] == f"{server.site}/r/{host.code}"
        with host.socket(origin=server.site.removesuffix("/qwirkle")) as socket:
            assert socket.view["code"] == host.code
        with pytest.raises(InvalidStatus), host.socket(origin="https://elsewhere.example"):
            pass


@each_proxy
def test_no_log_of_the_proxy_keeps_a_rooms_code_even_while_the_server_is_down(proxy, tmp_path):
    with site(proxy, tmp_path) as server:
        link = f"{server.site}/r/{(code := Player.create(server.site).code)}"
        assert HTTP.get(link).status_code == 200
        server.kill()
        assert HTTP.get(link).status_code == 502
        HTTP.get(f"{server.site}/metrics")  # By now the line before it is written.
    assert [log.name for log in tmp_path.glob("*log") if code in log.read_text()] == []


def guesses(url, source, count):
    """The statuses of wrong codes sent from `source`, each of which claims to be forwarded for someone else."""
    with httpx.Client(transport=httpx.HTTPTransport(local_address=source), trust_env=False, timeout=PATIENCE) as client:
        claims = ({"X-Forwarded-For": f"127.0.1.{number}"} for number in range(count))
        return [client.get(f"{url}/api/rooms/wrong/door", headers=claim).status_code for claim in claims]


@many_addresses
@each_proxy
def test_limits_go_by_the_address_that_the_proxy_saw_not_by_what_a_visitor_claims(proxy, tmp_path):
    with site(proxy, tmp_path, rate_limits=True) as server:
        assert guesses(server.site, "127.0.0.2", 31) == [404] * 30 + [429]
        assert guesses(server.site, "127.0.0.3", 1) == [404]
        assert guesses(server.url, "127.0.0.2", 1) == [429], "going round the proxy makes no claim true"


@many_addresses
def test_a_proxy_that_is_not_listed_is_not_believed_even_on_loopback(tmp_path):
    with site("nginx", tmp_path, rate_limits=True, trusted_proxies=[]) as server:
        assert guesses(server.site, "127.0.0.2", 30) == [404] * 30
        assert guesses(server.site, "127.0.0.3", 1) == [429]


def test_a_quiet_socket_outlasts_the_idle_limit_that_cuts_off_one_without_pings(tmp_path, monkeypatch):
    """With the limit and the time between pings both cut to a tenth."""

    def quickened(name, ping_factor):
        def options(settings):
            usual = uvicorn_options(settings)
            return usual | {"ws_ping_interval": usual["ws_ping_interval"] * ping_factor}

        monkeypatch.setattr(servers, "uvicorn_options", options)
        return site("nginx", tmp_path / name, lambda text: swap(text, f"{IDLE_SECONDS}s", f"{IDLE_SECONDS // 10}s"))

    with (
        quickened("pings", 0.1) as server,
        quickened("no pings", 100) as control,
        Player.create(server.site).socket(ping_interval=None) as quiet,
        Player.create(control.site).socket(ping_interval=None) as later_and_unpinged,
    ):
        with pytest.raises(ConnectionClosed):
            later_and_unpinged.until("error")
        assert quiet.ask({"type": "ping"})["type"] == "pong"


def test_two_browsers_meet_by_the_invite_link_and_never_leave_the_sub_path(behind):
    with chromium() as browser:
        host, guest, asked = Device(browser, behind.site), Device(browser, behind.site), []
        for device in (host, guest):
            device.context.on("response", lambda response: asked.append((response.url, response.status)))
        host.page.goto(f"{behind.site}/")
        host.page.get_by_role("textbox", name="Your name").fill("Ada")
        host.press("Create room")
        link = host.page.locator(".link-row input")
        expect(link).not_to_have_value("")
        guest.page.goto(link.input_value())
        guest.page.get_by_role("textbox", name="Your name").fill("Ben")
        guest.press("Join")
        host.press("Start game")
        expect(guest.page.locator("[data-rack] [data-piece]")).to_have_count(6)

        guest.page.evaluate("localStorage.clear()")  # Only the cookie is left to hold the seat.
        guest.page.reload()
        expect(guest.page.locator("[data-rack] [data-piece]")).to_have_count(6)
        expect(guest.button(PLAY)).to_be_visible()
    assert host.errors + guest.errors == []
    assert [(url, status) for url, status in asked if status >= 400 or not url.startswith((behind.site, "blob:"))] == []
