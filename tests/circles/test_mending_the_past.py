"""The upgrade puts right what version 1.1.0 had bent. Each test bends its rows as that version did."""

import json
from runpy import run_path

import pytest
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext

from qwirkle.core.logic.folders import MIGRATIONS
from tests.support.circles import beat, begin, club
from tests.support.databases import sql, transaction
from tests.support.people import end_now
from tests.support.servers import ThreadServer


@pytest.fixture
def server(database):
    with ThreadServer(database) as running:
        yield running


def bend(server, table, column, where, change):
    ((text,),) = sql(server.database, f"SELECT {column} FROM {table} WHERE {where}")
    stored = json.loads(text)
    sql(server.database, f"UPDATE {table} SET {column} = :text WHERE {where}", text=json.dumps(stored | change(stored)))


def upgrade(server):
    (path,) = (MIGRATIONS / "versions").glob("*_the_past.py")
    with transaction(server.database) as connection, Operations.context(MigrationContext.configure(connection)):
        run_path(str(path))["upgrade"]()
    server.restart()


def test_a_win_goes_back_to_whoever_left_after_it_and_is_taken_from_whoever_left_before(server, url):
    ada, ben, cleo = club(url, 3)
    after, _ = beat(ada, ben)
    after.do("leave")
    before, *others = begin(ada, ben, cleo)
    before.do("leave")
    end_now(others)

    def told():
        return ben.row(after.code), ben.row(before.code), ben.call("GET", f"/rooms/{before.code}/games")

    truth = told()
    gone = {"name": "Adele", "left": True}
    bend(
        server,
        "rooms",
        "card",
        f"code = '{after.code}'",
        lambda card: {"seats": [card["seats"][0] | gone, card["seats"][1]]},
    )
    bend(server, "rooms", "card", f"code = '{before.code}'", lambda _: {"winners": [0]})
    bend(server, "games", "summary", f"room = '{before.code}'", lambda _: {"winners": [0], "left": []})
    assert all(bent != true for bent, true in zip(told(), truth, strict=True))
    upgrade(server)
    assert told() == truth


def test_a_night_that_a_late_game_erased_comes_back(server, url):
    ada, ben, cleo, dev = club(url, 4)
    side = begin(cleo, dev)
    beat(ben, ada)
    end_now(begin(ada, ben, cleo))
    ada.do("end_night", rounds=0)
    end_now(side)

    def told():
        duels = [ada.call("GET", f"{ada.path}/standings/{member}?period=night") for member in range(4)]
        return ada.view()["night"]["on"], ada.standings("night"), duels

    bend(server, "circles", "state", "true", lambda circle: {"night": circle["night"] | {"by_places": False}})
    truth = told()
    bend(server, "circle_results", "result", "number = 3", lambda _: {"night": 2})
    bend(
        server,
        "circles",
        "state",
        "true",
        lambda _: {"night": {"number": 2, "active_at": server.clock(), "ended": False, "round": 0}},
    )
    sql(server.database, "DELETE FROM standings WHERE period = 'night 1'")
    upgrade(server)
    ada.do("carry_on", member=2, earlier=1)
    assert told() == truth and len(truth[1]) == 3
    beat(dev, ada)
    assert ada.record("night") == {"Dev": (1, 1), "Ada": (1, 0)}
