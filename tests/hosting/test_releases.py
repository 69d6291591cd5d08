"""Each release's own database gives every secret what that release gave it. `scripts/make_fixture.py` recorded both."""

import json
import os
import re
import signal
import subprocess
import sys
import time

import httpx
import pytest
from sqlalchemy import MetaData

from tests.support.databases import RELEASES, load_fixture, sql, transaction
from tests.support.push_service import PushService
from tests.support.servers import ThreadServer
from tests.support.tools import PATIENCE, free_port, wait_for

# These follow from who is connected and for how long the server was down. An upgrade may add to a room's version.
NOT_STORED = {"online", "here", "busy", "approvers", "help_at", "host_claim_at", "host_claim_reason", "version"}
RENAMED = {"device": "played_by"}
OVERDUE = "SELECT code FROM rooms WHERE due_at <= :now"
# Both are a 401. The token ends with the person who brought it first, and is now told so.
REWORDED = r"a token that two adopted: .*error.code was 'bad_token', and is 'signed_out'"
# Two persons who are joined now take one name.
REWORDED += r"|Hana's phone: GET /rooms/\S+ .answer.(chat was \[\]|seats\[0\].name was 'Hanna'), and is .*'Hana'.*"
# That release's card counted a request for a seat as a question. It now has a notice of its own.
ASKED_FOR_A_SEAT = r"(Jo's phone|Kim's phone|the borrower.*|a device that Jo let in): GET /me .*waiting was True.*"

SERVE_AND_DIE = """
import os, signal, sys
from alembic import command
from sqlalchemy import Engine, event

last, count, upgrade = int(sys.argv[1]), 0, command.upgrade

def die():
    print(count, flush=True)
    os.kill(os.getpid(), signal.SIGKILL)

def count_statement(*_):
    global count
    count += 1
    if count == last:
        die()

def upgrade_and_die(*arguments):
    event.listen(Engine, "after_cursor_execute", count_statement)
    upgrade(*arguments)
    die()

event.listen(Engine, "after_cursor_execute", lambda *_: None)  # Connections only look for listeners if there are any.
command.upgrade = upgrade_and_die
from qwirkle.cli.main import app
app(["serve"])
"""


class Release:
    def __init__(self, fixture, database, service):
        head, *self.steps = map(json.loads, fixture.with_suffix(".jsonl").read_text().splitlines())
        self.killed_at, self.push, self.secrets = head["killed_at"], head["push"], head["secrets"]
        self.database, self.service, self.phone = database, service, service.phone()
        if self.push:  # The push service that it names is long gone.
            change = "UPDATE subscriptions SET endpoint = :endpoint, p256dh = :p256dh, auth = :auth, service = :service"
            sql(database, change, endpoint=self.phone.endpoint, service=service.url, **self.phone.keys)

    def differences(self, old, new, where=""):
        """New fields are allowed, and so are other times for what happened after the kill."""
        if isinstance(old, dict) and isinstance(new, dict):
            for field in old.keys() - NOT_STORED:
                yield from self.differences(
                    old[field], new.get(RENAMED.get(field, field), "missing"), f"{where}.{field}"
                )
        elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
            if where.endswith(".games") and any(each.get("at", 0) > self.killed_at for each in old):
                old, new = (sorted(games, key=lambda game: game["code"]) for games in (old, new))
            for index, pair in enumerate(zip(old, new, strict=True)):
                yield from self.differences(*pair, f"{where}[{index}]")
        elif old != new and not all(isinstance(each, float) and each > self.killed_at for each in (old, new)):
            yield f"{where} was {old!r}, and is {new!r}"

    def replay(self, client, steps):
        """Returns how the answers differ."""
        found = []
        for step in steps:
            for who in step["who"]:
                headers = {"Authorization": f"Bearer {self.secrets[who]}"} if self.secrets[who] else {}
                response = client.request(step["method"], step["path"], headers=headers, json=step["body"])
                new = {"status": response.status_code, "answer": response.json() if response.content else None}
                old = {field: step[field] for field in new}
                found += self.differences(old, new, f"{who}: {step['method']} {step['path']} ")
        return [difference for difference in found if not re.fullmatch(f"{REWORDED}|{ASKED_FOR_A_SEAT}", difference)]

    def check(self, steps):
        server = ThreadServer(self.database, push_services=self.service.url)
        server.clock.advance(self.killed_at + 1 - time.time())
        with server, httpx.Client(base_url=f"{server.url}/api", trust_env=False, timeout=PATIENCE) as client:
            if self.push:
                server.let_pass(60)
                assert list(self.phone.next_post().words) == self.push
                wait_for(lambda: not sql(self.database, OVERDUE, now=server.clock()), "what the kill cut short")
            assert not (found := self.replay(client, steps)), "\n".join(found)


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def release(request, database, tmp_path):
    load_fixture(request.param, database, tmp_path)
    with PushService() as service:
        yield Release(request.param, database, service)


def contents(database):
    with transaction(database) as connection:
        (tables := MetaData()).reflect(connection)
        return {name: sorted(map(repr, connection.execute(table.select()))) for name, table in tables.tables.items()}


def kill_upgrade(database, after_statements=0):
    """By default after its last statement, and before its commit. Returns how many it had run."""
    env = os.environ | {"QWIRKLE_DATABASE": database, "QWIRKLE_PORT": str(free_port()), "QWIRKLE_BROWSER": "off"}
    arguments = [sys.executable, "-c", SERVE_AND_DIE, str(after_statements)]
    died = subprocess.run(arguments, env=env, capture_output=True, text=True, timeout=2 * PATIENCE)
    assert died.returncode == -signal.SIGKILL, died.stderr
    return int(died.stdout.split()[-1])


def test_every_secret_gets_what_its_release_gave_it(release):
    release.check(release.steps)


def test_a_kill_in_the_middle_of_the_upgrade_loses_nothing(release):
    before = contents(release.database)
    statements = kill_upgrade(release.database)
    assert contents(release.database) == before
    assert kill_upgrade(release.database, statements // 2) == statements // 2 > 0
    assert contents(release.database) == before
    release.check([step for step in release.steps if step["status"] != 401])
