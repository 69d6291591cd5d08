"""Whatever a test here breaks, the servers' logs are searched afterwards for tokens and hands."""

import logging
import re

import pytest

from qwirkle.rules.pieces import NAMES
from tests.support.client import Player
from tests.support.relay import Relay
from tests.support.servers import Server

# A piece by name, a stored or printed event that holds pieces, or a token's hash.
SECRET = re.compile("|".join([*NAMES, r"""\b(hands?|drawn|given|bag)['"]?[:=]""", "[0-9a-f]{64}"]))


@pytest.fixture(autouse=True)
def logs_keep_secrets(monkeypatch, caplog):
    tokens, logs = set(), []
    new_player, kill = Player.__init__, Server.kill

    def note_token(player, url, code, token, device=None):
        tokens.update(filter(None, [token, device]))
        new_player(player, url, code, token, device)

    def note_log(server):
        kill(server)
        logs.append(server.log())

    monkeypatch.setattr(Player, "__init__", note_token)
    monkeypatch.setattr(Server, "kill", note_log)
    caplog.set_level(logging.INFO, "qwirkle")
    yield
    log = "\n".join([*logs, *map(logging.Formatter().format, caplog.get_records("call"))])
    assert not SECRET.search(log), log
    assert not [token for token in tokens if token in log]
    assert "Traceback" not in log, log


@pytest.fixture
def relay(postgres):
    with Relay(postgres.new_database()) as running:
        yield running
