"""A scratch Postgres on loopback, which the tests start and stop themselves."""

import itertools
import os
import shutil
import subprocess
import tempfile
from functools import cached_property
from pathlib import Path

import psycopg

from qwirkle.core.storage.engines import parse_url
from qwirkle.hosting.migrate import migrate
from tests.support.tools import free_port, need, scratch_root

_DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda folder: -float(folder.parent.name))


class Postgres:
    def __init__(self, durable=False):
        self.programs = Path(need("initdb", also_in=_DEBIAN)).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="qwirkle-postgres-", dir=scratch_root()))
        self.port = free_port()
        self._durable = durable
        self._names = (f"test{number}" for number in itertools.count())
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self.folder, self._user)

    def __enter__(self):
        self._run("initdb", "--auth=trust", "--username=qwirkle", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories="
        if not self._durable:  # A killed server still loses nothing; only a crash of the machine would.
            options += " -c fsync=off -c full_page_writes=off -c autovacuum=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", options)

    def stop(self):
        """As abruptly as a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, database="postgres"):
        return f"postgresql://qwirkle@127.0.0.1:{self.port}/{database}"

    def new_database(self, like="template1"):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := next(self._names))} TEMPLATE {like}")
        return self.url(name)

    def migrated_database(self):
        """A copy, which saves running every migration."""
        return self.new_database(like=self._migrated)

    @cached_property
    def _migrated(self):
        migrate(url := parse_url(self.new_database()))
        return url.database

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
