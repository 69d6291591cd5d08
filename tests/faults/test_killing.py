"""Real processes, really killed."""

import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Player, command, sockets, table
from tests.support.databases import locked, sql
from tests.support.load import busy_tables, in_full_swing
from tests.support.servers import Server, ThreadServer
from tests.support.tools import PATIENCE, need, wait_for


def family(server):
    """The living processes that the server's command started, and their command lines."""
    columns = ["-o", "pid=", "-o", "pgid=", "-o", "stat=", "-o", "args="]
    listing = subprocess.run([need("ps"), "-Aww", *columns], capture_output=True, text=True, check=True).stdout
    rows = (line.split(None, 3) for line in listing.splitlines())
    return {int(pid): args for pid, group, state, args in rows if int(group) == server.process.pid and state[0] != "Z"}


def helpers(server):
    return [pid for pid, args in family(server).items() if "spawn_main" in args]


def bot_to_open(url):
    ada = Player.create(url)
    ada.do("add_bot", level="greedy")
    ada.do("order_seats", order=[1, 0])
    ada.do("configure", free_opening=True)
    ada.do("start")
    wait_for(lambda: ada.get()["board"], "the bot's move")


def test_kill_9_in_mid_move_loses_nothing_that_was_acknowledged_or_shown(database):
    with Server(database) as server:
        tables = busy_tables(server.url)
        for _ in range(2):
            with in_full_swing(tables, moves=25):
                server.kill()
            server.start()
            for each in tables:
                each.check_nothing_is_lost(server.url)


def test_the_players_of_a_killed_server_carry_on_through_another(database):
    with Server(database) as doomed, ThreadServer(database) as survivor:
        tables = busy_tables(doomed.url, 2)
        ada = Player.create(survivor.url)
        with ada.socket() as socket, ada.invite("Ben").through(doomed.url).socket():
            socket.view_where(lambda view: [seat["online"] for seat in view["seats"]] == [True, True])
            with in_full_swing(tables):
                doomed.kill()
            for each in tables:
                each.check_nothing_is_lost(survivor.url)
            survivor.let_pass(15)
            socket.view_where(lambda view: [seat["online"] for seat in view["seats"]] == [True, False])
        with in_full_swing(tables):
            pass


def test_sigterm_finishes_what_it_began_and_tells_sockets_to_come_back(database):
    with Server(database) as server:
        bot_to_open(server.url)
        tables, ada = busy_tables(server.url, 2), Player.create(server.url)
        with ada.socket() as socket, in_full_swing(tables):
            server.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                socket.until("nothing")
        assert closed.value.rcvd.code == 1012
        assert server.process.wait(PATIENCE) in (0, -signal.SIGTERM)
        wait_for(lambda: not family(server), "its processes to end")
        assert sql(database, "SELECT stopped FROM processes") == [(1,)]
        assert sql(database, "SELECT * FROM presence WHERE left_at IS NULL") == []
        assert "ERROR" not in server.log() and "Warning" not in server.log()
    with ThreadServer(database) as successor:
        for each in tables:
            each.check_nothing_is_lost(successor.url)


def test_a_request_that_waits_for_the_database_is_answered_before_the_server_stops(database, monkeypatch):
    monkeypatch.setattr("qwirkle.core.storage.engines.LOCK_SECONDS", PATIENCE)
    with ThreadServer(database) as server, ThreadPoolExecutor() as pool:
        ada = Player.create(server.url)
        with locked(database):
            answer = pool.submit(ada.do, "say", text="Last words")
            wait_for(server.service.cache.rooms[ada.code].lock.locked, "the command to arrive")
            pool.submit(server.kill)
            wait_for(lambda: not server._server.servers[0].is_serving(), "the server to close its door")
        assert answer.result() == 2


def test_no_thinker_outlives_a_killed_server():
    with Server() as server:
        bot_to_open(server.url)
        assert helpers(server)
        server.process.kill()
        wait_for(lambda: not family(server), "the thinkers to end")


def test_workers_share_rooms_and_one_that_is_killed_is_replaced(database):
    def workers_seen():
        return {process for (process,) in sql(database, "SELECT id FROM processes")}

    with Server(database, workers=2) as server:
        first = wait_for(lambda: len(seen := workers_seen()) >= 2 and seen, "both workers", 2 * PATIENCE)
        players = table(server.url, people=4)
        with sockets(players * 3) as open_sockets:
            for socket in open_sockets:
                version = socket.ask(command("react", reaction="clap"))["version"]
            for socket in open_sockets:
                socket.view_where(lambda view: view["version"] == version and all(s["online"] for s in view["seats"]))
        tables = busy_tables(server.url, 2)
        with in_full_swing(tables):
            os.kill(helpers(server)[0], signal.SIGKILL)
        # A kill takes a moment, and a request sent meanwhile may still reach the dying worker.
        wait_for(lambda: workers_seen() - first, "a new worker", 2 * PATIENCE)
        for each in tables:
            each.check_nothing_is_lost(server.url)
        server.process.kill()
        wait_for(lambda: not family(server), "the workers to end with their supervisor")
