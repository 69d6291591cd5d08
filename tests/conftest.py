import gc

import pytest
from hypothesis import HealthCheck, settings

from qwirkle.bots import efforts
from qwirkle.review.service import hints
from qwirkle.rooms.service import thinkers
from tests.support.cluster import Cluster
from tests.support.efforts import HASTY
from tests.support.postgres import Postgres
from tests.support.servers import ThreadServer

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

gc.set_threshold(20_000)
efforts.EXPERT = HASTY
thinkers.NICENESS = 0  # Or the other tests would leave a review hardly any of the processor.
hints.REASON_SECONDS = 600  # Or on a busy machine a hint would come without its reason.


def pytest_collection_finish():
    """Or the collector would walk every module and test, again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """The URL of a new database of each kind. The one on Postgres has its tables already."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").migrated_database()


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server_on_each_database(request):
    url = None if request.param == "sqlite" else request.getfixturevalue("postgres").migrated_database()
    with ThreadServer(url) as running:
        yield running


@pytest.fixture(scope="module")
def server():
    with ThreadServer() as running:
        yield running


@pytest.fixture
def cluster(database):
    with Cluster(database, size=2) as running:
        yield running


@pytest.fixture
def alone(database):
    with Cluster(database) as running:
        yield running
