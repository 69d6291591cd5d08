"""What the figures were taken on."""

import os
import platform
import re
import sqlite3
import subprocess
from importlib.metadata import version
from pathlib import Path

from benchmarks.servers import PEER
from tests.support.postgres import Postgres

IN_MEMORY = ("tmpfs", "ramfs")


def file_system(folder: str) -> str:
    return _output("df", "--output=fstype", folder).split()[-1]


def describe(folder: str) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    packages = ", ".join(f"{name} {version(name)}" for name in ("qwirkle", "uvicorn", "uvloop", "SQLAlchemy"))
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, {memory:.0f} GiB, "
        f"{file_system(folder)}, Linux {platform.release()}; load average {os.getloadavg()[0]:.1f} at the start.\n"
        f"Python {platform.python_version()}, {packages}, SQLite {sqlite3.sqlite_version}."
    )


def peer_version() -> str:
    script = "`boardgame.io ${require('boardgame.io/package.json').version} on Node.js ${process.versions.node}`"
    return _output("node", "--print", script)


def postgres_version() -> str:
    postgres = Postgres()
    postgres.folder.rmdir()
    return "PostgreSQL " + _output(postgres.programs / "postgres", "--version").split()[2]


def _output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=PEER, capture_output=True, text=True, check=True).stdout.strip()
