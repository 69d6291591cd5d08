import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import event

from qwirkle.core.storage.database import DatabaseDown
from qwirkle.core.storage.writer import Batched
from qwirkle.identity.logic.model import Roster
from qwirkle.identity.logic.secrets import Receipt
from qwirkle.identity.storage.memberships import note_change
from qwirkle.rooms.logic import door
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.events import Said
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import empty_room
from qwirkle.rooms.storage.appending import Change, add_room, append, lock_room
from qwirkle.rooms.storage.loading import version_of
from qwirkle.rules.refusal import Refusal
from tests.support.cluster import Cluster
from tests.support.databases import is_sqlite, sql, stored_room, transaction
from tests.support.tools import wait_for


def change(room, events, receipt=None):
    return Change(room, apply(room, events, 1), Roster(), events, 1, None, receipt)


def batched(change):
    return Batched(change.after.code, change, append)


def creation(code):
    return change(empty_room(code), door.create("Ada", "classic"))


def saying(room, text="Hello", receipt=None):
    return change(room, [Said("text", 0, text)], receipt)


class Store:
    def __init__(self, cluster):
        self.run, self.url, self.database = cluster.run, cluster.database, cluster.services[0].database

    def rooms(self, count):
        creations = [creation(f"room-{number}") for number in range(count)]
        for each in creations:
            self.run(self.database.write(add_room, each.after.code, 1))
        assert all(self.batch(*creations))
        return [each.after for each in creations]

    def batch(self, *changes):
        return self.run(self._batch(changes))

    def said(self):
        return [[told["text"] for told in stored_room(self.url, code).chat] for (code,) in self._codes()]

    def _codes(self):
        return sql(self.url, "SELECT code FROM rooms ORDER BY code")

    async def _batch(self, changes):
        """The writer is kept busy until all of them are waiting."""
        busy, all_waiting = threading.Event(), threading.Event()
        holding = asyncio.create_task(self.database.write(lambda _: (busy.set(), all_waiting.wait())))
        await asyncio.to_thread(busy.wait)
        answers = asyncio.gather(*map(self.database.append, map(batched, changes)), return_exceptions=True)
        await asyncio.sleep(0)
        all_waiting.set()
        await holding
        return await answers


@pytest.fixture
def store(database):
    with Cluster(database) as cluster:
        yield Store(cluster)


def test_changes_that_wait_together_share_one_commit(store):
    rooms, commits = store.rooms(9), []
    event.listen(store.database._writer._connection, "commit", commits.append)
    assert store.batch(*map(saying, rooms)) == [True] * 9
    assert len(commits) == 1
    assert store.said() == [["Hello"]] * 9


def test_a_change_decided_on_an_old_version_is_left_out_of_its_batch(store):
    first, second, third = store.rooms(3)
    store.batch(saying(second, "Early"))
    assert store.batch(saying(third), saying(second, "Late"), saying(first)) == [True, False, True]
    assert store.said() == [["Hello"], ["Early"], ["Hello"]]


def test_of_two_changes_to_one_version_in_one_batch_the_first_wins(store):
    (room,) = store.rooms(1)
    assert store.batch(saying(room, "One"), saying(room, "Two")) == [True, False]
    assert store.said() == [["One"]]


def test_a_change_decided_on_an_old_roster_is_left_out_of_its_batch(store):
    first, second = store.rooms(2)
    store.run(store.database.transact(note_change, first.code))
    assert store.batch(saying(first), saying(second)) == [False, True]


def test_a_code_that_is_taken_is_not_created_again(alone):
    codes = []
    for name in "Ada", "Eve":
        alone.chance.setstate(Random(0).getstate())
        codes.append(alone.create(name).code)
    assert [stored_room(alone.database, code).members[0].name for code in codes] == ["Ada", "Eve"]


def test_a_move_that_postgres_gives_up_in_a_deadlock_is_decided_again(postgres):
    """The move that ends a circle's game locks its room and then its circle, and an edit does it the other way."""
    database, edits = postgres.new_database(), []

    def edit():
        with transaction(database) as connection:
            connection.exec_driver_sql("SET deadlock_timeout = '1min'; SET lock_timeout = '1min'")
            lock_room(connection, other.code)
            lock_room(connection, ada.code)

    def lock_the_other(connection, _):
        if not edits:
            edits.append(threads.submit(edit))
            wait_for(lambda: sql(database, "SELECT pid FROM pg_locks WHERE NOT granted"), "the edit to wait")
        lock_room(connection, other.code)

    with Cluster(database) as cluster, ThreadPoolExecutor(1) as threads:
        ada, other = cluster.create(), cluster.create()
        cluster.services[0].writes._side_effects = [lock_the_other]
        assert (ada.do("say", text="Hello"), edits[0].result()) == (2, None)


def test_a_move_that_the_database_fails_on_takes_no_other_with_it(store):
    first, second, third = store.rooms(3)
    failing = saying(second)._replace(at=object())
    before, failure, after = store.batch(saying(first), failing, saying(third))
    assert (before, type(failure), after) == (True, DatabaseDown, True)
    assert store.said() == [["Hello"], [], ["Hello"]]
    assert store.batch(saying(second)) == [True]


def test_a_receipt_is_stored_once_in_each_room(store):
    first, second = store.rooms(2)
    said = saying(first, receipt=Receipt("key", "digest"))
    assert store.batch(said, saying(second, receipt=Receipt("key", "other"))) == [True, True]
    assert store.batch(saying(said.after, receipt=Receipt("key", "again"))) == [False]
    assert store.run(store.database.read(version_of, first.code, Receipt("key", "digest"))) == 2
    assert store.run(store.database.read(version_of, first.code, Receipt("unknown", "digest"))) is None
    assert stored_room(store.url, first.code) == said.after


def test_two_writers_with_the_same_rooms_in_opposite_orders_store_each_change_once(database):
    with Cluster(database, size=2) as cluster:
        rooms = Store(cluster).rooms(30)
        one, other = (service.database for service in cluster.services)

        async def race():
            return await asyncio.gather(
                asyncio.gather(*(one.append(batched(saying(room))) for room in rooms)),
                asyncio.gather(*(other.append(batched(saying(room))) for room in reversed(rooms))),
            )

        won, lost = cluster.run(race())
        assert won == [not stored for stored in reversed(lost)]
        assert one.failures == other.failures == 0


def test_a_commit_waits_for_the_disk_even_where_the_database_is_set_not_to(database):
    if is_sqlite(database):
        assert sql(database, "PRAGMA synchronous") == [(2,)]
    else:
        sql(database, f"ALTER DATABASE {database.rpartition('/')[2]} SET synchronous_commit = off")
        assert sql(database, "SHOW synchronous_commit") == [("on",)]


def test_a_refusal_costs_the_writer_no_connection(store):
    def refuse(_):
        raise Refusal(Conflict.STALE_TURN)

    def driver(connection):
        return connection.connection.driver_connection

    before = store.run(store.database.write(driver))
    with pytest.raises(Refusal):
        store.run(store.database.write(refuse))
    assert store.run(store.database.write(driver)) is before


def test_a_fault_in_the_middle_of_a_read_leaves_the_database_unlocked(database):
    def work(connection):
        add_room(connection, "a", 1), add_room(connection, "b", 1)
        for _ in connection.exec_driver_sql("SELECT code FROM rooms"):
            raise ZeroDivisionError

    with Cluster(database) as cluster:
        with pytest.raises(ZeroDivisionError) as kept:  # Its traceback holds the open cursor.
            cluster.run(cluster.services[0].database.write(work))
        assert cluster.create().get()["phase"] == "lobby", kept
