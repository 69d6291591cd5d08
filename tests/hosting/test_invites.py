import pytest

from qwirkle.core.logic import addresses
from qwirkle.core.logic.addresses import SiteAddress, own_url, site_address
from qwirkle.core.logic.settings import Settings
from qwirkle.core.service.site import address_beside_server
from qwirkle.core.storage.announcements import announce
from qwirkle.core.storage.engines import parse_url
from qwirkle.hosting.migrate import migrate
from tests.support.client import Player
from tests.support.databases import transaction
from tests.support.servers import ThreadServer

QUICK = SiteAddress("https://four-random-words-here.trycloudflare.com/", lasting=False)


@pytest.mark.parametrize(
    ("settings", "page", "root", "reach"),
    [
        ({}, None, "http://127.0.0.1:8000", "computer"),
        ({}, "http://127.0.0.1:8000", "http://127.0.0.1:8000", "computer"),
        ({}, "http://[::1]:8000/", "http://[::1]:8000", "computer"),
        ({"host": "0.0.0.0"}, "http://localhost:8000/", "http://192.168.1.20:8000", "network"),
        ({"host": "0.0.0.0"}, "http://attic.local:8000/", "http://attic.local:8000", "network"),
        ({"host": "::"}, "http://localhost:8000/", "http://localhost:8000", "computer"),
        ({}, "https://tunnel.example.org/games/", "https://tunnel.example.org/games", "world"),
        ({"public_url": "https://example.org/q"}, "http://localhost:8000/", "https://example.org/q", "world"),
    ],
)
def test_an_invite_uses_the_address_that_reaches_farthest_and_says_how_far(monkeypatch, settings, page, root, reach):
    monkeypatch.delenv("container", raising=False)
    monkeypatch.setattr(addresses, "_network_address", lambda: "192.168.1.20")
    address = site_address(Settings(**settings), page=page)
    assert (address.root, address.reach, address.lasting) == (f"{root}/", reach, True)


def test_a_quick_tunnel_that_was_opened_by_hand_is_known_not_to_last():
    assert site_address(Settings(), page=QUICK.root) == QUICK


def test_the_host_gets_one_address_however_the_server_listens():
    hosts = ["127.0.0.1", "localhost", "0.0.0.0"]
    assert {own_url(Settings(host=host)) for host in hosts} == {"http://127.0.0.1:8000/"}


def test_an_open_lobby_hears_when_the_tunnel_opens_and_closes(database):
    def after(tunnel):
        with transaction(database) as connection:
            announce(connection, "tunnel", tunnel, 0)
        socket.until("address")
        invite = host.get("/invite", page=server.url)
        return invite["url"].removesuffix(f"r/{host.code}"), invite["lasting"], invite["renewing"]

    with ThreadServer(database, share=True) as server, (host := Player.create(server.url)).socket() as socket:
        assert after(QUICK) == (QUICK.root, False, False)
        assert after(None) == (f"{server.url}/", True, True)


def test_the_tunnel_of_a_killed_server_is_in_no_link_once_another_has_started(database):
    direct = SiteAddress("http://192.168.1.20:8001/", lasting=True)
    migrate(parse_url(database))
    with transaction(database) as connection:
        announce(connection, "tunnel", QUICK, 1)
        assert address_beside_server(connection, Settings()) == QUICK
        announce(connection, "direct", direct, 2)
        assert address_beside_server(connection, Settings()) == direct
        assert address_beside_server(connection, Settings(public_url="https://example.org")).reach == "world"
    with ThreadServer(database) as server:
        assert Player.create(server.url).get("/invite", page=server.url)["url"].startswith(server.url)
