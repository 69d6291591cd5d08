"""The servers under load, each a real process that lasts for a `with` block."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Generic, Literal, NamedTuple, TypeVar

from benchmarks.our_room import OurRoom
from benchmarks.peer_room import PeerRoom
from benchmarks.room import Room
from benchmarks.versions import ROOT
from tests.support.postgres import Postgres
from tests.support.servers import Server
from tests.support.tools import free_port

PEER = Path(__file__).with_name("peer")

R = TypeVar("R", bound=Room, covariant=True)


class Target(NamedTuple, Generic[R]):
    room: type[R]
    ports: list[int]
    pids: list[int]
    postgres_pid: int | None = None


def our_server(database: str | None = None, code: Path = ROOT) -> Server:
    """With every default but the limits on rates, since all its players come from one address."""
    server = Server(database, bot_pace=1, backups=0)
    server.variables = {"PYTHONPATH": str(code / "app")}
    return server


def stop(server: Server) -> None:
    """Politely: after a crash, the next process would for a while poll for what the dead one writes."""
    server.process.terminate()
    server.process.wait()


def file_of(server: Server) -> Path:
    return Path(server.database.removeprefix("sqlite:///"))


def target_of(*servers: Server, postgres_pid: int | None = None) -> Target[OurRoom]:
    pids = [server.process.pid for server in servers]
    print("qwirkle serve: pid", *pids, file=sys.stderr)
    return Target(OurRoom, [server.port for server in servers], pids, postgres_pid)


@contextmanager
def ours(
    store: Literal["sqlite", "postgres"] = "sqlite", processes: int = 1, code: Path = ROOT
) -> Iterator[Target[OurRoom]]:
    with ExitStack() as stack:
        url, postgres_pid = stack.enter_context(_postgres()) if store == "postgres" else (None, None)
        servers = [stack.enter_context(our_server(url, code)) for _ in range(processes)]
        yield target_of(*servers, postgres_pid=postgres_pid)


@contextmanager
def peer(store: Literal["memory", "files", "postgres"]) -> Iterator[Target[PeerRoom]]:
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit"], cwd=PEER, stdout=sys.stderr, check=True)
    with ExitStack() as stack:
        place, postgres_pid = stack.enter_context(_postgres()) if store == "postgres" else ("", None)
        if store == "files":
            place = stack.enter_context(tempfile.TemporaryDirectory(prefix="qwirkle-peer-"))
        command = ["node", str(PEER / "server.js"), str(port := free_port()), place]
        env = os.environ | {"NODE_ENV": "production"}
        node = stack.enter_context(subprocess.Popen(command, env=env, stdout=subprocess.PIPE))
        stack.callback(node.kill)
        if not (node.stdout and b"listening\n" in node.stdout):
            raise RuntimeError("boardgame.io didn't start")
        print(f"boardgame.io ({store}): pid", node.pid, file=sys.stderr)
        yield Target(PeerRoom, [port], [node.pid], postgres_pid)


@contextmanager
def _postgres() -> Iterator[tuple[str, int]]:
    with Postgres(durable=True) as postgres:
        yield postgres.new_database(), int((postgres.folder / "data/postmaster.pid").read_text().split()[0])
