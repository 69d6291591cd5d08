import pytest


@pytest.fixture
def server(server_on_each_database):
    return server_on_each_database


@pytest.fixture
def url(server):
    return server.url
