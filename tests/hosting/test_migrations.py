import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from runpy import run_path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from pydantic import TypeAdapter

from qwirkle.core.storage.engines import UnusableDatabase, parse_url, sqlite_path
from qwirkle.core.storage.tables import metadata
from qwirkle.hosting.migrate import migrate
from qwirkle.rooms.logic.events import RoomEvent
from tests.support.cluster import Cluster
from tests.support.databases import all_rows, sql, transaction
from tests.support.tools import PATIENCE, free_port

MIGRATE_ON_CUE = """
import logging, sys
from qwirkle.core.storage.engines import parse_url
from qwirkle.hosting.migrate import migrate
logging.basicConfig(stream=sys.stdout, level=logging.INFO)
print("Ready", flush=True)
for database in sys.stdin:
    migrate(parse_url(database.strip()))
"""


def test_the_migrations_build_the_tables_that_the_queries_expect(database):
    migrate(parse_url(database))
    with transaction(database) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_each_kind_of_event_came_with_a_migration():
    """An older server can't read it, and only a revision that it doesn't know makes it refuse the database."""
    announced = {
        (field, word)
        for path in (Path(__file__).parents[2] / "migrations/versions").glob("*.py")
        for field, words in run_path(str(path)).get("new_in_events", {}).items()
        for word in words.split()
    }
    stored = {
        (field, word)
        for event in TypeAdapter(RoomEvent).json_schema()["$defs"].values()
        for field, schema in event.get("properties", {}).items()
        for choice in schema.get("anyOf", [schema])
        for word in ([choice["const"]] if "const" in choice else choice.get("enum", []))
    }
    assert stored == announced, "name what is new in the `new_in_events` of a new migration"


def test_migrating_again_changes_nothing(database):
    with Cluster(database) as cluster:
        cluster.table()
    before = all_rows(database)
    migrate(parse_url(database))
    assert all_rows(database) == before


def test_servers_that_start_together_migrate_once(postgres, tmp_path):
    databases = [postgres.new_database(), *(f"sqlite:///{tmp_path}/new/{number}.db" for number in range(5))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        rivals = [stack.enter_context(subprocess.Popen([sys.executable, "-c", MIGRATE_ON_CUE], **pipes)) for _ in "ab"]
        assert [rival.stdout.readline() for rival in rivals] == ["Ready\n"] * 2
        for rival in rivals:
            print(*databases, sep="\n", file=rival.stdin, flush=True)
        said = "".join(rival.communicate(timeout=2 * PATIENCE)[0] for rival in rivals)
    assert [rival.returncode for rival in rivals] == [0, 0]
    assert len(re.findall(r"Running upgrade +-> 0001", said)) == len(databases)


def test_a_database_from_a_newer_version_is_refused_untouched(database):
    with Cluster(database) as cluster:
        cluster.table()
    sql(database, "UPDATE alembic_version SET version_num = '9999'")
    path = sqlite_path(parse_url(database))

    def contents():
        return path and path.read_bytes(), all_rows(database), sql(database, "SELECT * FROM alembic_version")

    before = contents()
    with pytest.raises(UnusableDatabase, match="from a newer version"):
        migrate(parse_url(database))
    assert contents() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Ben, " * 100)
    with pytest.raises(UnusableDatabase, match="not a database"):
        migrate(parse_url(f"sqlite:///{letter}"))
    assert letter.read_text() == "Dear Ben, " * 100


def test_an_unreachable_postgres_is_named_without_its_password():
    with pytest.raises(UnusableDatabase, match=r"Can't use the database postgresql://ada@127\.0\.0\.1") as refused:
        migrate(parse_url(f"postgres://ada:swordfish@127.0.0.1:{free_port()}/games"))
    assert "swordfish" not in str(refused.value)
