import pytest

from tests.support.cluster import Cluster


@pytest.fixture
def cluster(database):
    with Cluster(database, size=2) as running:
        yield running


@pytest.fixture
def alone(database):
    with Cluster(database) as running:
        yield running
