import pytest

from tests.support.servers import ThreadServer


@pytest.fixture(scope="module")
def server():
    with ThreadServer() as running:
        yield running
