import pytest

from tests.browser.devices import PHONE, Device, chromium
from tests.browser.network import Network
from tests.support.servers import ThreadServer


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which other modules must not inherit.
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("qwirkle.rooms.logic.signs.POINT_SECONDS", 600)  # A test may be slow to look.
    with ThreadServer(seed=1) as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Opens a device with a browser profile of its own. An error in its page's scripts fails the test."""
    opened = []

    def open_device(size=PHONE, url=None, kind=Device, **options):
        opened.append(kind(browser, url or server.url, size, **options))
        return opened[-1]

    yield open_device
    for each in opened:
        each.context.close()
    assert [error for each in opened for error in each.errors] == []


@pytest.fixture
def network(server):
    with Network(server) as between:
        yield between
