import pytest

from tests.support.push_service import PushService


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture(autouse=True)
def no_breaths(monkeypatch):
    monkeypatch.setattr("qwirkle.push.service.sender.BREATH_SECONDS", 0)
