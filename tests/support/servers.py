"""Real servers on loopback: as a process that can be killed, or in a thread with a clock and dice of the test's own."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from types import MappingProxyType

import httpx
import uvicorn

from qwirkle.app import create_app
from qwirkle.core.logic.settings import Settings
from qwirkle.core.routes.server import uvicorn_options
from qwirkle.core.service.limits import Limits
from qwirkle.services import Services
from tests.support.client import HTTP
from tests.support.databases import set_up
from tests.support.tools import PATIENCE, Clock, free_port, scratch_folder, wait_for

QWIRKLE = str(Path(sys.executable).with_name("qwirkle"))
# For a process whose files can't grow: Python would leave half a .pyc behind, and every later one would trip over it.
NO_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "1"}
QUICK = {"rate_limits": False, "bot_pace": 0}


class _OnLoopback:
    """Settings are given by their names in `Settings`. With no database, a scratch SQLite file is used."""

    def __init__(self, database=None, **settings):
        self._scratch = scratch_folder()
        self.folder = Path(self._scratch.name)
        self.database = database or f"sqlite:///{self.folder / 'games.db'}"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = QUICK | {"database": self.database, "port": self.port} | settings

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()

    def restart(self):
        self.kill()
        self.start()

    def move_to(self, database):
        """Starts again at the same address, on another database."""
        self.database = self.settings["database"] = database
        self.restart()

    def is_healthy(self):
        try:
            return HTTP.get(f"{self.url}/healthz").status_code == 200
        except httpx.TransportError:
            return False


class Server(_OnLoopback):
    """`qwirkle serve`, as a user runs it."""

    program = QWIRKLE
    variables: Mapping[str, str] = MappingProxyType({})

    def launch(self):
        env = {f"QWIRKLE_{name.upper()}": str(value) for name, value in self.settings.items()}
        env = {**os.environ, **self.variables, **env}
        with (self.folder / "log").open("a") as log:
            serve = [self.program, "serve"]
            self.process = subprocess.Popen(serve, env=env, stdout=log, stderr=log, start_new_session=True)

    def start(self):
        self.launch()
        wait_for(lambda: self.process.poll() is not None or self.is_healthy(), "the server to start", 2 * PATIENCE)
        assert self.process.poll() is None, self.log()

    def kill(self):
        """`kill -9`, to it and its children."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def log(self):
        return (self.folder / "log").read_text()


class ThreadServer(_OnLoopback):
    """The same application in this process. `clock.advance` lets time pass, and `seed` fixes deals, rolls and codes.

    The service takes a jump of the clock for an outage, and gives it back to a turn's clock; `let_pass` avoids that.
    """

    def __init__(self, database=None, seed=0, **settings):
        super().__init__(database, **settings)
        self.clock, self.chance = Clock(), Random(seed)

    def start(self):
        set_up(self.database)
        settings = Settings(**self.settings)
        self.app = self.make_app(settings)
        self._server = uvicorn.Server(uvicorn.Config(self.app, **uvicorn_options(settings) | {"log_config": None}))
        self._thread = threading.Thread(target=asyncio.run, args=[self._server.serve()], daemon=True)
        self._thread.start()
        wait_for(lambda: self._server.started, "the server to start")

    def make_app(self, settings):
        return create_app(settings, self._make_services)

    def kill(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)

    def run(self, coroutine):
        """On the server's own event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def let_pass(self, seconds):
        """Time passes with the server up."""
        while seconds > 0:
            self.clock.advance(step := min(seconds, 5))
            self.run(self.service.heartbeat.beat())
            seconds -= step

    def limit(self, clock=lambda: 0, **settings):
        """From now on its limits are on and unspent, and go by this clock."""
        vars(self.service.limits).update(vars(Limits(Settings(database=self.database, **settings), clock)))
        return self.service.limits

    def _make_services(self, settings):
        self._loop = asyncio.get_running_loop()
        self.service = Services(settings, self.clock, self.chance)
        return self.service
