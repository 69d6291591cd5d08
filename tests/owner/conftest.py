import pytest

from tests.support.owners import Owner
from tests.support.servers import ThreadServer


@pytest.fixture
def server(database):
    with ThreadServer(database) as running:
        yield running


@pytest.fixture
def owner(server):
    return Owner.of(server)
