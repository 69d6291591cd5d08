import os
import subprocess

import pytest
from typer.testing import CliRunner

from qwirkle.cli.main import app
from tests.support.client import play_turn, table
from tests.support.cluster import Cluster
from tests.support.databases import sql
from tests.support.load import busy_tables, game_in, in_full_swing
from tests.support.servers import ThreadServer


def backup(file, database):
    return CliRunner().invoke(app, ["backup", str(file), "--database", database])


def check_restored(server, take_and_restore):
    """The copy is taken during play. It has all that was acknowledged before, and its games go on."""
    resting, busy = table(server.url), busy_tables(server.url, 2)
    play_turn(resting)
    with in_full_swing(busy):
        acknowledged = [each.acknowledged[-1] for each in busy]
        restored_database = take_and_restore()
    with ThreadServer(restored_database, seed=1) as restored:
        for each, (seat, body, version) in zip(busy, acknowledged, strict=True):
            each.players = [player.through(restored.url) for player in each.players]
            assert each.players[seat].get()["version"] >= version
            assert each.players[seat].do(body) == version
            each.shown = each.players[0].get()
        assert game_in(resting[0].through(restored.url).get()) == game_in(resting[0].get())
        with in_full_swing(busy):
            pass


def test_a_backup_taken_during_play_is_one_private_file_from_which_the_games_go_on(tmp_path):
    copy = tmp_path / "copy.db"

    def take():
        done = backup(copy, server.database)
        assert (done.exit_code, done.output) == (0, f"Copied 3 rooms to {copy}.\n")
        assert list(tmp_path.iterdir()) == [copy]
        assert os.name == "nt" or copy.stat().st_mode & 0o077 == 0
        assert sql(f"sqlite:///{copy}", "PRAGMA integrity_check") == [("ok",)]
        return f"sqlite:///{copy}"

    with ThreadServer() as server:
        check_restored(server, take)


def test_a_pg_dump_taken_during_play_is_restored_and_the_games_go_on(postgres, tmp_path):
    def take():
        dump, empty = tmp_path / "games.dump", postgres.new_database()
        subprocess.run([postgres.programs / "pg_dump", "--format=custom", "--file", dump, server.database], check=True)
        subprocess.run([postgres.programs / "pg_restore", "--no-owner", "--dbname", empty, dump], check=True)
        return empty

    with ThreadServer(postgres.new_database()) as server:
        check_restored(server, take)


@pytest.mark.parametrize(
    ("file", "database", "sentence"),
    [
        ("games.db", "sqlite:///games.db", "already exists"),
        ("copy.db", "sqlite:///missing.db", "There is no database"),
        ("copy.db", "sqlite:///letter.txt", "not a database"),
        ("no/such/folder/copy.db", "sqlite:///games.db", "Can't copy"),
        ("copy.db", "postgresql://ada@127.0.0.1/games", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_touches_nothing(tmp_path, monkeypatch, file, database, sentence):
    monkeypatch.chdir(tmp_path)
    with Cluster("sqlite:///games.db") as cluster:
        cluster.create()
    (tmp_path / "letter.txt").write_text("Dear Ben, " * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = backup(file, database)
    assert done.exit_code == 1 and sentence in done.output
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
