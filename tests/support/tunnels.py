"""Stand-ins for the tunnel programs, and a server that is shared through them.

To try `--share` by hand, run `python -m tests.support.tunnels FOLDER [tailscale]` and put FOLDER first on the PATH.
It needs `caddy`.
"""

import json
import os
import re
import shlex
import signal
import socket
import ssl
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.support.client import HTTP
from tests.support.servers import Server
from tests.support.tools import need, wait_for

_SCRIPT = Path(__file__).with_name("stand_in_tunnel.py")


class StandIns:
    """`folder` is to be the whole PATH, so that a real tunnel program is never found."""

    def __init__(self, folder, programs=("cloudflared",), proxy=False):
        self.folder = folder
        folder.mkdir(exist_ok=True)
        (folder / "proxy").write_text(need("caddy") if proxy else "")
        (folder / "processes").touch()
        for program in programs:
            self.set_mode(program, "working")
            command = shlex.join([sys.executable, "-I", str(_SCRIPT), str(folder), program])
            (folder / program).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            (folder / program).chmod(0o755)

    def set_mode(self, program, mode):
        (self.folder / f"{program}.mode").write_text(mode)

    def runs(self):
        return [process for process in self._processes() if "arguments" in process]

    def alive(self):
        return [process["pid"] for process in self._processes() if _is_running(process["pid"])]

    def kill_latest(self):
        os.kill(self.runs()[-1]["pid"], signal.SIGKILL)

    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")

    @contextmanager
    def reachable(self, monkeypatch):
        """This process finds the tunnels' names on loopback, and each `Player` trusts their certificates."""
        look_up = socket.getaddrinfo
        transport = httpx.HTTPTransport(verify=self.trust(), limits=httpx.Limits(max_keepalive_connections=0))
        with monkeypatch.context() as patch, transport:
            patch.setattr(socket, "getaddrinfo", lambda _, *rest, **more: look_up("127.0.0.1", *rest, **more))
            patch.setattr(HTTP, "_transport", transport)
            yield HTTP

    def _processes(self):
        return [json.loads(line) for line in (self.folder / "processes").read_text().splitlines()]


class SharedServer(Server):
    """`qwirkle serve --share`, with a browser that only notes what it is to open."""

    def __init__(self, stand_ins, database=None, **settings):
        super().__init__(database, share=True, **settings)
        self.stand_ins = stand_ins
        browser = self.folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >>{shlex.quote(str(self.folder / "opened"))}\n')
        browser.chmod(0o755)
        (self.folder / "opened").touch()
        (self.folder / "log").touch()
        self.variables = {"PATH": str(stand_ins.folder), "BROWSER": str(browser)}

    def start(self):
        greetings = self.log().count("Press Ctrl+C")
        super().start()
        wait_for(lambda: self.log().count("Press Ctrl+C") > greetings, "the link")

    def kill(self):
        super().kill()
        wait_for(lambda: not self.stand_ins.alive(), "the tunnel to end")

    def links(self):
        """Each that the terminal has shown, without its last slash."""
        return re.findall(r"Friends anywhere can open (\S+)/\n", self.log())

    def opened(self):
        return (self.folder / "opened").read_text().split()


def _is_running(pid):
    """An orphan that has ended may stay a zombie, where nothing reaps it."""
    with suppress(OSError):
        os.kill(pid, 0)
        return not Path("/proc").is_dir() or Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


if __name__ == "__main__":
    StandIns(Path(sys.argv[1]).absolute(), sys.argv[2:] or ["cloudflared"], proxy=True)
    print(f"Put {Path(sys.argv[1]).absolute()} first on the PATH, and start the server with --share.")
