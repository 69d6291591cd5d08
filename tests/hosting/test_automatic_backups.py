import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from qwirkle.core.storage.engines import UnusableDatabase, parse_url
from qwirkle.hosting import backup as backups
from qwirkle.hosting.backup import back_up_if_due, daily_backups
from qwirkle.hosting.migrate import migrate
from tests.support.client import Player
from tests.support.cluster import Cluster
from tests.support.databases import sql
from tests.support.people import Browser
from tests.support.servers import Server, ThreadServer
from tests.support.tools import wait_for

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures/1.0.0.sqlite"
MONDAY = date(2026, 3, 2)


@pytest.fixture
def games(tmp_path):
    return tmp_path / "games.db"


def backups_of(games):
    return sorted(path.name for path in games.with_name("games.db-backups").glob("*"))


def play(games):
    with Cluster(f"sqlite:///{games}") as cluster:
        cluster.create()


def test_the_server_makes_a_private_backup_by_itself_from_which_the_games_go_on(games, tmp_path):
    with ThreadServer(f"sqlite:///{games}") as earlier:
        host = Player.create(earlier.url)
    with Server(f"sqlite:///{games}"):
        (backup,) = wait_for(lambda: list(tmp_path.glob("games.db-backups/*.db")), "the backup")
    assert backup.stat().st_mode & 0o077 == 0
    with ThreadServer(f"sqlite:///{backup}") as restored:
        assert host.through(restored.url).get()["seats"][0]["name"] == "Ada"


def test_there_is_one_a_day_and_the_oldest_daily_ones_go(games):
    play(games)
    back_up_if_due(games, 2, MONDAY)
    for name in ("mine.db", "2026-03-01-before-upgrade-from-0001.db"):
        (games.with_name("games.db-backups") / name).touch()
    for days in (0, 1, 7):
        play(games)
        back_up_if_due(games, 2, MONDAY + timedelta(days))
    assert backups_of(games) == ["2026-03-01-before-upgrade-from-0001.db", "2026-03-03.db", "2026-03-09.db", "mine.db"]
    assert sql(f"sqlite:///{games}-backups/2026-03-09.db", "SELECT count(*) FROM rooms") == [(4,)]


def test_a_server_on_which_nobody_played_makes_no_backup(games):
    play(games)
    back_up_if_due(games, 5, MONDAY)
    with ThreadServer(f"sqlite:///{games}") as server:
        assert server.is_healthy()
    back_up_if_due(games, 5, MONDAY + timedelta(1))
    assert backups_of(games) == ["2026-03-02.db"]


def test_a_database_that_starts_again_from_nothing_pushes_out_no_backup(games):
    play(games)
    play(games)
    back_up_if_due(games, 1, MONDAY)
    games.unlink()
    migrate(parse_url(f"sqlite:///{games}"))
    back_up_if_due(games, 1, date.max)
    play(games)
    back_up_if_due(games, 1, MONDAY)
    rooms = [sql(f"sqlite:///{games}-backups/{name}", "SELECT count(*) FROM rooms") for name in backups_of(games)]
    assert sorted(rooms) == [[(1,)], [(2,)]]


def test_nor_does_a_damaged_one(games):
    play(games)
    back_up_if_due(games, 1, MONDAY)
    play(games)
    ((page,),) = sql(f"sqlite:///{games}", "SELECT rootpage FROM sqlite_master WHERE name = 'changes'")
    ((size,),) = sql(f"sqlite:///{games}", "PRAGMA page_size")
    with games.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * 16)
    with pytest.raises(UnusableDatabase, match=r"Today's backup .* failed: .*(damaged|malformed)"):
        back_up_if_due(games, 1, MONDAY + timedelta(100))
    assert backups_of(games) == ["2026-03-02.db"]


def test_a_backup_leaves_the_last_of_the_disk_to_the_games(games, monkeypatch):
    play(games)
    usage = shutil.disk_usage(games)._replace(free=games.stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(UnusableDatabase, match="nearly full"):
        back_up_if_due(games, 1, MONDAY)


def test_a_database_is_copied_as_it_was_before_an_upgrade_and_only_then(games):
    def contents(file):
        return [sql(f"sqlite:///{file}", f"SELECT * FROM {table}") for table in ("alembic_version", "changes")]

    before = contents(shutil.copy(FIRST_RELEASE, games))
    for _ in range(2):
        migrate(parse_url(f"sqlite:///{games}"))
    (name,) = backups_of(games)
    assert name.endswith("-before-upgrade-from-0001.db")
    assert contents(f"{games}-backups/{name}") == before != contents(games)


def test_a_database_that_cannot_be_copied_is_not_upgraded(games):
    shutil.copy(FIRST_RELEASE, games)
    games.with_name("games.db-backups").write_text("In the folder's way")
    with pytest.raises(UnusableDatabase, match="has to be upgraded, but can't be copied"):
        migrate(parse_url(f"sqlite:///{games}"))
    assert sql(f"sqlite:///{games}", "SELECT * FROM alembic_version") == [("0001",)]


def test_a_change_to_any_table_gets_its_backup(games):
    with ThreadServer(f"sqlite:///{games}") as server:
        Player.create(server.url)
    sql(f"sqlite:///{games}", "CREATE TABLE of_a_later_version (name TEXT)")
    changes = ["INSERT INTO {} VALUES ('Ada')", "UPDATE {} SET name = 'Ben'", "DELETE FROM {}"]
    back_up_if_due(games, 5, MONDAY)
    for days, change in enumerate(changes, 1):
        sql(f"sqlite:///{games}", change.format("of_a_later_version"))
        back_up_if_due(games, 5, MONDAY + timedelta(days))
    assert len(backups_of(games)) == 4


def test_restoring_the_newest_backup_undoes_no_deletion_and_no_sign_out(games):
    with ThreadServer(f"sqlite:///{games}") as server:
        ada, ben = Browser(server.url), Browser(server.url)
        ada.create()
        room, lost_phone = ben.create("Ben"), ada.another_device()
        back_up_if_due(games, 5, MONDAY)
        ada.sign_out(lost_phone)
        ben.call("DELETE", f"/rooms/{room.code}")
        ben.call("DELETE", "/me")
        back_up_if_due(games, 5, MONDAY)
        server.move_to(f"sqlite:///{games}-backups/{MONDAY}.db")
        assert [each.request("GET", "/me").is_success for each in (ada, lost_phone, ben)] == [True, False, False]
        assert ada.request("GET", f"/rooms/{room.code}/door").is_client_error


def test_a_running_server_keeps_todays_backup_up_to_date(games, monkeypatch):
    def is_backed_up(host):
        return any(host.code.encode() in copy.read_bytes() for copy in games.parent.glob("*-backups/*.db"))

    monkeypatch.setattr(backups, "LONGEST_PAUSE_SECONDS", 0.05)
    with ThreadServer(f"sqlite:///{games}") as server, daily_backups(parse_url(server.database), 5):
        for _ in range(2):
            host = Player.create(server.url)
            wait_for(lambda host=host: is_backed_up(host), "the backup")


def test_a_restore_is_said_once_and_replaces_no_newer_backup(games, caplog):
    for day in (MONDAY, MONDAY + timedelta(1)):
        play(games)
        back_up_if_due(games, 5, day)
    shutil.copy(f"{games}-backups/{MONDAY}.db", games)
    for _ in range(2):
        migrate(parse_url(f"sqlite:///{games}"))
    (warning,) = caplog.messages
    assert warning.startswith("This database is a backup from 20") and "signed out" in warning
    back_up_if_due(games, 5, MONDAY + timedelta(1))
    assert [(2,)] in [sql(f"sqlite:///{games}-backups/{n}", "SELECT count(*) FROM rooms") for n in backups_of(games)]


@pytest.mark.parametrize(("keep", "left"), [(5, 1), (0, 0)])
def test_every_copy_expires_after_thirty_days_except_the_current_one(games, keep, left):
    shutil.copy(FIRST_RELEASE, games)
    today = date.today()
    for day in (today, today + timedelta(1)):
        play(games)
        back_up_if_due(games, keep, day)
    back_up_if_due(games, keep, today + timedelta(30))
    assert len(backups_of(games)) == 2 * left + 1
    back_up_if_due(games, keep, today + timedelta(400))
    assert backups_of(games) == [f"{today + timedelta(1)}.db"] * left


def test_a_damaged_backup_is_not_taken_for_the_current_one(games):
    play(games)
    back_up_if_due(games, 1, MONDAY)
    Path(f"{games}-backups/{MONDAY}.db").write_text("Not a database. " * 100)
    back_up_if_due(games, 1, MONDAY + timedelta(1))
    assert backups_of(games) == ["2026-03-03.db"]
