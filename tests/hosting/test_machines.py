"""Machines that are not like the one that the rest is tested on: Windows, a full disk, a pooler before Postgres."""

import asyncio
import logging
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx
import pytest
import uvicorn

from qwirkle.core.logic.settings import Settings
from qwirkle.core.routes import server as setup
from qwirkle.core.storage.engines import LOCK_SECONDS
from tests.support.client import Player, play_turn, sockets, table
from tests.support.cluster import Cluster
from tests.support.databases import sql
from tests.support.servers import NO_BYTECODE, QWIRKLE, ThreadServer
from tests.support.tools import PATIENCE, free_port, need, wait_for


def test_on_windows_a_connection_that_is_reset_as_it_comes_in_does_not_stop_the_next(monkeypatch, caplog):
    class Listener(socket.socket):
        resets = 3

        def accept(self):
            if self.resets:
                self.resets -= 1
                raise ConnectionResetError
            return super().accept()

    async def visit(listener):
        async with await asyncio.start_server(lambda _, writer: writer.close(), sock=listener):
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            assert await asyncio.wait_for(reader.read(), PATIENCE) == b""
            writer.close()
        assert isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop)

    monkeypatch.setattr(setup, "ON_WINDOWS", True)
    config = uvicorn.Config("", **setup.uvicorn_options(Settings()) | {"log_config": None})
    with Listener() as listener, asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        listener.bind(("127.0.0.1", 0))
        runner.run(visit(listener))
    assert listener.resets == 0
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []


def test_on_windows_more_connections_than_it_can_watch_are_turned_away_and_the_rest_go_on(monkeypatch):
    monkeypatch.setattr(setup, "ON_WINDOWS", True)
    with ThreadServer() as server, ExitStack() as stack:
        host = Player.create(server.url)
        open_sockets = [stack.enter_context(host.socket()) for _ in range(2)]
        monkeypatch.setattr(setup, "MOST_CONNECTIONS_ON_WINDOWS", 2)
        with pytest.raises(httpx.TransportError):
            httpx.get(f"{server.url}/healthz", trust_env=False)  # On a new connection, not one that was kept alive.
        assert all(each.ask({"type": "ping"}) == {"type": "pong"} for each in open_sockets)
        stack.close()
        wait_for(server.is_healthy, "room for a connection")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["backup", "copy.db"]], ids=lambda words: words[0])
def test_after_a_full_disk_a_command_names_the_cause(tmp_path, command):
    with Cluster(database := f"sqlite:///{tmp_path / 'games.db'}") as cluster:
        cluster.create()
    no_space = ["sh", "-c", 'ulimit -f 1 && exec "$@"', "sh", QWIRKLE, *command, "--database", database]
    env = os.environ | NO_BYTECODE
    done = subprocess.run(no_space, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=2 * PATIENCE)
    (sentence,) = done.stderr.splitlines()
    assert (done.returncode, "the disk is full; free some space" in sentence) == (1, True)


@contextmanager
def pgbouncer(postgres, folder):
    """In transaction mode, taking its sessions in turn."""
    name, port = postgres.new_database().rpartition("/")[2], free_port()
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\ngames = host=127.0.0.1 port={postgres.port} dbname={name} user=qwirkle\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        f"pool_mode = transaction\nserver_round_robin = 1\n{'user = nobody' * (os.geteuid() == 0)}\n"
    )
    with (folder / "log").open("w") as log:
        process = subprocess.Popen([need("pgbouncer"), folder / "pgbouncer.ini"], stderr=log)
    try:
        wait_for(lambda: "process up" in (folder / "log").read_text(), "PgBouncer to start")
        yield f"postgresql://qwirkle@127.0.0.1:{port}/games"
    finally:
        process.kill()
        process.wait()


def test_behind_pgbouncer_in_transaction_mode_two_servers_play_a_game_with_no_failure(postgres, tmp_path):
    with pgbouncer(postgres, tmp_path) as pooled, ThreadServer(pooled) as one, ThreadServer(pooled) as other:
        ada, ben = table(one.url)
        with sockets(players := [ada, ben.through(other.url)]) as open_sockets:
            version = max(play_turn(players) for _ in range(20))
            assert all(each.reach(version) for each in open_sockets)
        assert one.service.database.failures + other.service.database.failures == 0
        assert sql(pooled, "SHOW lock_timeout") == [(f"{LOCK_SECONDS}s",)]
