import pytest

from qwirkle.settings import Settings
from qwirkle.web import invites


@pytest.mark.parametrize(
    ("settings", "page", "root", "reach"),
    [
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
    monkeypatch.setattr(invites, "_network_address", lambda: "192.168.1.20")
    invite = invites.invite(Settings(**settings), page, "a-code")
    assert (invite["url"], invite["reach"]) == (f"{root}/r/a-code", reach)
