"""The database is down, locked, full or silent: moves are refused clearly, and work again when it does."""

import asyncio
import time
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import create_engine, make_url

from qwirkle.core.routes.errors import as_refusal
from qwirkle.core.storage import database as store
from qwirkle.core.storage import engines
from qwirkle.rooms.service import timers
from tests.support.client import HTTP, Player, best_move, error_of, on_turn, play_turn, sockets, table
from tests.support.databases import is_sqlite, locked, sql, stored_room
from tests.support.postgres import Postgres
from tests.support.servers import NO_BYTECODE, Server, ThreadServer
from tests.support.tools import wait_for

UNAVAILABLE = (503, "database_unavailable")


def ride_out(server, trouble):
    """A move is refused and shown to nobody; afterwards the same sockets carry the same move, once."""
    players = table(server.url)
    mover = on_turn(players)
    before = mover.get()
    move = best_move(before)
    with sockets(players) as open_sockets:
        own = open_sockets[players.index(mover)]
        with trouble:
            assert error_of(mover.send(move)) == UNAVAILABLE
            assert own.ask(move)["error"]["code"] == "database_unavailable"
            assert error_of(HTTP.get(f"{server.url}/healthz")) == UNAVAILABLE
            created = HTTP.post(f"{server.url}/api/rooms", json={"name": "Eve", "variant": "cubes"})
            assert error_of(created) == UNAVAILABLE
            for socket in open_sockets:
                assert socket.ask({"type": "ping"}) == {"type": "pong"}
                assert socket.view["version"] == before["version"]
        wait_for(server.is_healthy, "the server to recover")
        assert own.ask(move) == {"type": "ack", "id": move["id"], "version": before["version"] + 1}
        assert all(socket.reach(before["version"] + 1)["board"] for socket in open_sockets)
    assert stored_room(server.database, mover.code).version == before["version"] + 1
    assert play_turn(players) == before["version"] + 2


@pytest.fixture(scope="module")
def own_postgres():
    with Postgres() as running:
        yield running


@contextmanager
def crashed(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


def test_a_crashed_postgres_refuses_moves_until_it_is_back(own_postgres, caplog):
    with ThreadServer(own_postgres.new_database()) as server:
        ride_out(server, crashed(own_postgres))
    assert "The database failed" in caplog.text


def test_a_restart_of_postgres_between_moves_goes_unnoticed(own_postgres):
    with ThreadServer(own_postgres.new_database()) as server:
        players = table(server.url)
        version = play_turn(players)
        with crashed(own_postgres):
            pass
        assert play_turn(players) == version + 1


def test_a_locked_database_refuses_moves_until_it_is_free(database, monkeypatch):
    monkeypatch.setattr(engines, "LOCK_SECONDS", 0.1)
    with ThreadServer(database) as server:
        ride_out(server, locked(database))


def test_a_full_disk_under_sqlite_refuses_moves_until_there_is_space():
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit the files of a running process")

    @contextmanager
    def no_file_may_grow(server):
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))  # For the log, but for no page.
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)

    server = Server()
    server.variables = NO_BYTECODE
    with server:
        ride_out(server, no_file_may_grow(server))
        assert sql(server.database, "PRAGMA integrity_check") == [("ok",)]
        assert "The database failed" in server.log()


def test_a_full_postgres_refuses_moves_and_its_error_is_logged_without_the_row(postgres, caplog):
    database = postgres.new_database()

    @contextmanager
    def full():
        sql(
            database,
            """CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device', DETAIL = NEW.events; END $$""",
        )
        sql(database, "CREATE TRIGGER no_space BEFORE INSERT ON changes FOR EACH ROW EXECUTE FUNCTION no_space()")
        yield
        sql(database, "DROP TRIGGER no_space ON changes")

    with ThreadServer(database) as server:
        ride_out(server, full())
    assert "No space left on device" in caplog.text


def test_a_postgres_that_was_read_only_for_a_while_is_written_to_again(postgres):
    """Hosted databases do this when they are full, and a session that began then stays read-only."""
    database = postgres.new_database()
    name = make_url(database).database

    @contextmanager
    def read_only():
        with psycopg.connect(postgres.url(), autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
            admin.execute("SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = %s", [name])
            yield
            admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")

    with ThreadServer(database) as server:
        ride_out(server, read_only())


def test_a_silent_database_keeps_nobody_waiting(relay, monkeypatch):
    @contextmanager
    def silent():
        with monkeypatch.context() as patch:
            patch.setattr(store, "PATIENCE_SECONDS", 0.2)
            relay.flowing.clear()
            yield
        relay.flowing.set()

    with ThreadServer(relay.database) as server:
        ride_out(server, silent())


def test_a_bot_whose_move_could_not_be_stored_makes_it_later(database, monkeypatch):
    monkeypatch.setattr(timers, "RETRY_SECONDS", 0)
    refuse_bots = (
        """CREATE TRIGGER no_bots BEFORE INSERT ON changes WHEN NEW.command_key IS NULL
        BEGIN SELECT abs(-9223372036854775808); END"""
        if is_sqlite(database)
        else "ALTER TABLE changes ADD CONSTRAINT no_bots CHECK (1 / length(coalesce(command_key, '')) = 0) NOT VALID"
    )
    with ThreadServer(database) as server:
        ada = Player.create(server.url)
        ada.do("add_bot", level="greedy")
        ada.do("order_seats", order=[1, 0])
        ada.do("configure", free_opening=True)
        sql(database, refuse_bots)
        started = ada.do("start")
        wait_for(lambda: server.service.database.failures, "the bot's move to fail")
        assert ada.get()["version"] == started
        sql(database, "DROP TRIGGER no_bots" if is_sqlite(database) else "ALTER TABLE changes DROP CONSTRAINT no_bots")
        wait_for(lambda: ada.get()["board"], "the bot's move")
        assert ada.get()["version"] == started + 1


def test_a_server_with_too_much_to_read_says_so_and_does_not_blame_the_database(monkeypatch, caplog):
    async def flood(database):
        reads = [database.read(lambda _: time.sleep(0.01)) for _ in range(1000)]  # Over three seconds of work.
        return await asyncio.gather(*reads, return_exceptions=True)

    with ThreadServer() as server:
        monkeypatch.setattr(store, "PATIENCE_SECONDS", 2)
        outcomes = server.run(flood(server.service.database))
    assert {as_refusal(outcome).reason.code for outcome in outcomes if outcome} == {"server_busy"}
    assert "more work than it can do" in caplog.text and "database failed" not in caplog.text


def test_a_server_that_can_write_but_not_read_is_not_healthy(monkeypatch):
    with ThreadServer() as server:
        monkeypatch.setattr(server.service.database, "engine", create_engine(f"sqlite:///{server.folder}/no/such.db"))
        assert error_of(HTTP.get(f"{server.url}/healthz")) == UNAVAILABLE
