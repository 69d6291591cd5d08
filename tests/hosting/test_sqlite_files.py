"""What SQLite's files hold, and who may move pages from one to the other."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy.exc import OperationalError

from qwirkle.core.storage import checkpoints, engines
from qwirkle.core.storage.engines import parse_url
from qwirkle.hosting.backup import back_up
from qwirkle.hosting.migrate import migrate
from tests.support.databases import locked, sql, transaction
from tests.support.people import Browser
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures/1.0.0.sqlite"
SEARCH = "import sys; print(*(name for name in sys.argv[2:] if sys.argv[1].encode() in open(name, 'rb').read()))"


def files_with(word, folder):
    """Read by another process, since closing a database's file here would drop SQLite's locks on it."""
    files = filter(Path.exists, [folder / "games.db", folder / "games.db-wal"])
    return subprocess.check_output([sys.executable, "-I", "-S", "-c", SEARCH, word, *files]).split()


@pytest.fixture(autouse=True)
def sqlite_that_overwrites_nothing_unasked(monkeypatch):
    """As on Windows. Debian builds its SQLite otherwise."""

    def connect(*arguments, **options):
        connection = sqlite3.connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete=OFF")
        return connection

    monkeypatch.setattr(sqlite3.dbapi2, "connect", connect)


def test_deleted_names_and_chat_leave_the_files_of_a_running_server(monkeypatch):
    monkeypatch.setattr(checkpoints, "LONGEST_PAUSE_SECONDS", 0)
    with ThreadServer() as server:
        Browser(server.url).create("Ada")
        host = (browser := Browser(server.url)).create("Zebedee")
        for _ in range(40):
            host.do("say", text="Zebedee's secret. " * 20)
        assert files_with("Zebedee", server.folder)
        browser.call("DELETE", f"/rooms/{host.code}")
        browser.call("DELETE", "/me")
        wait_for(lambda: server.is_healthy() and not files_with("Zebedee", server.folder), "the files to forget")
        assert files_with("Ada", server.folder)


def leave_remains(games):
    with closing(sqlite3.dbapi2.connect(games)) as careless:
        careless.execute("CREATE TABLE gone AS SELECT ? AS chat", ["Zebedee" * 200_000])
        careless.execute("DROP TABLE gone")
    assert files_with("Zebedee", games.parent)


def test_an_upgrade_clears_out_what_an_earlier_version_deleted(tmp_path):
    leave_remains(games := shutil.copy(FIRST_RELEASE, tmp_path / "games.db"))
    migrate(parse_url(f"sqlite:///{games}"))
    assert not files_with("Zebedee", tmp_path)


def test_stray_remains_reach_no_backup_and_a_running_server_clears_them_out(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "FIRST_REBUILD_SECONDS", 0)
    migrate(url := parse_url(database := f"sqlite:///{tmp_path}/games.db"))
    leave_remains(tmp_path / "games.db")
    back_up(url, tmp_path / "copy.db")
    assert b"Zebedee" not in (tmp_path / "copy.db").read_bytes()
    with ThreadServer(database) as server:
        wait_for(lambda: server.is_healthy() and not files_with("Zebedee", tmp_path), "the files to forget")


def test_pages_are_moved_only_under_the_write_lock_and_the_wal_file_then_shrinks(tmp_path, monkeypatch):
    """A checkpoint beside a write is what sets off SQLite's WAL-reset bug."""
    monkeypatch.setattr(engines, "LOCK_SECONDS", 0)
    games, wal = tmp_path / "games.db", tmp_path / "games.db-wal"
    migrate(url := parse_url(database := f"sqlite:///{games}"))
    with transaction(database) as server:
        server.exec_driver_sql("SELECT count(*) FROM sqlite_master").close()
        before = games.stat().st_size
        sql(database, "CREATE TABLE large AS SELECT zeroblob(5000000)")
        assert games.stat().st_size == before, "a commit makes no checkpoint of its own"
        with locked(database), pytest.raises(OperationalError, match="locked"):
            checkpoints.checkpoint(url)
        assert games.stat().st_size == before
        checkpoints.checkpoint(url)
        sql(database, "CREATE TABLE small (number)")
        assert games.stat().st_size > 5_000_000 > 50_000 > wal.stat().st_size
