import os
import shutil
import time
from datetime import date, timedelta
from pathlib import Path

import pytest

from qwirkle.core.engines import UnusableDatabase, parse_url
from qwirkle.hosting.backup import back_up_if_due
from qwirkle.hosting.migrate import migrate
from tests.support.client import Player
from tests.support.cluster import Cluster
from tests.support.databases import sql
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
    """A new room, later than every backup so far."""
    with Cluster(f"sqlite:///{games}") as cluster:
        cluster.create()
    for backup in games.with_name("games.db-backups").glob("*"):
        os.utime(backup, (1, 1))


def test_the_server_makes_a_private_backup_by_itself_from_which_the_games_go_on(games, tmp_path):
    with ThreadServer(f"sqlite:///{games}") as earlier:
        host = Player.create(earlier.url)
    with Server(f"sqlite:///{games}"):
        (backup,) = wait_for(lambda: list(tmp_path.glob("games.db-backups/*.db")), "the backup")
    assert backup.stat().st_mode & 0o077 == 0
    with ThreadServer(f"sqlite:///{backup}") as restored:
        assert host.through(restored.url).get()["seats"][0]["name"] == "Ada"


def test_there_is_one_a_day_and_only_the_oldest_daily_ones_go(games):
    play(games)
    back_up_if_due(games, 2, MONDAY)
    for name in ("mine.db", "2020-01-01-before-upgrade-from-0001.db"):
        (games.with_name("games.db-backups") / name).touch()
    for days in (0, 1, 7):
        play(games)
        back_up_if_due(games, 2, MONDAY + timedelta(days))
    assert backups_of(games) == ["2020-01-01-before-upgrade-from-0001.db", "2026-03-03.db", "2026-03-09.db", "mine.db"]
    assert sql(f"sqlite:///{games}-backups/2026-03-09.db", "SELECT count(*) FROM rooms") == [(4,)]


def test_an_unchanged_or_empty_database_pushes_out_no_backup(games):
    play(games)
    sql(f"sqlite:///{games}", "UPDATE rooms SET changed_at = 1")
    back_up_if_due(games, 1, MONDAY)
    back_up_if_due(games, 1, MONDAY + timedelta(1))
    games.unlink()
    migrate(parse_url(f"sqlite:///{games}"))
    back_up_if_due(games, 1, MONDAY + timedelta(2))
    assert backups_of(games) == ["2026-03-02.db"]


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
        back_up_if_due(games, 1, MONDAY + timedelta(1))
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


def test_a_sign_out_alone_is_worth_a_backup(games):
    play(games)
    back_up_if_due(games, 5, MONDAY)
    sql(
        f"sqlite:///{games}", "INSERT INTO ended_secrets (hash, at) VALUES ('of a lost phone', :at)", at=time.time() + 1
    )
    back_up_if_due(games, 5, MONDAY + timedelta(1))
    assert backups_of(games) == ["2026-03-02.db", "2026-03-03.db"]
