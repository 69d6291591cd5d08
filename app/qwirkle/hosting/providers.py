"""The programs that can open a tunnel: how each is started, and how it tells its address."""

import json
import os
import re
import shutil
import socket
from abc import ABC, abstractmethod
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import ClassVar

from qwirkle.core.logic.addresses import LOOPBACK
from qwirkle.core.logic.settings import TunnelName


class Provider(ABC):
    """One run of a program. `said` is what it has printed lately."""

    program: ClassVar[TunnelName]
    title: ClassVar[str]
    lasting: ClassVar[bool]
    places: ClassVar[tuple[str, ...]]
    """Where it may be, other than on the PATH."""

    @classmethod
    def find(cls) -> str | None:
        found = (shutil.which(os.path.expandvars(place)) for place in (cls.program, *cls.places))
        return next(filter(None, found), None)

    @abstractmethod
    def arguments(self, port: int) -> list[str]: ...

    @abstractmethod
    def root(self, said: str) -> str | None:
        """The public address, while the tunnel is ready."""

    @abstractmethod
    def complaint(self, said: str) -> str:
        """The part that says what went wrong, if any does."""

    def approval_link(self, said: str) -> str | None:
        """Where it waits for its owner to allow the tunnel."""
        return None


class TailscaleFunnel(Provider):
    program = "tailscale"
    title = "Tailscale Funnel"
    lasting = True
    places = ("/Applications/Tailscale.app/Contents/MacOS/Tailscale",)

    def arguments(self, port: int) -> list[str]:
        return ["funnel", str(port)]  # Without --bg, the funnel ends with the process.

    def root(self, said: str) -> str | None:
        found = re.search(r"Available on the internet:\s+(https://[\w.:-]+)", said)
        return f"{found[1]}/" if found else None

    def complaint(self, said: str) -> str:
        return said  # A few lines that are written for people, and often end with the remedy.

    def approval_link(self, said: str) -> str | None:
        found = re.search(r"^\s+(https://\S+\?\S+)$", said, re.MULTILINE)
        return found[1] if found else None


class Cloudflared(Provider):
    program = "cloudflared"
    title = "Cloudflare"
    lasting = False
    # A window that was open while winget installed it still has the old PATH.
    places = (
        "${ProgramFiles(x86)}/cloudflared/cloudflared.exe",
        "${ProgramFiles}/cloudflared/cloudflared.exe",
        "${LOCALAPPDATA}/Microsoft/WinGet/Links/cloudflared.exe",
    )

    _CONFIG_FOLDERS = (
        "~/.cloudflared",
        "~/.cloudflare-warp",
        "~/cloudflare-warp",
        "/etc/cloudflared",
        "/usr/local/etc/cloudflared",
    )

    def __init__(self) -> None:
        with socket.create_server((LOOPBACK, 0)) as probe:
            self._status_port = probe.getsockname()[1]

    def arguments(self, port: int) -> list[str]:
        # The rules of a tunnel that its owner has set up for something else would answer every visitor with 404.
        configured = any(any(Path(folder).expanduser().glob("config.y*ml")) for folder in self._CONFIG_FOLDERS)
        return [
            "tunnel",
            *(["--config", os.devnull] if configured else []),
            *("--url", f"http://{LOOPBACK}:{port}"),
            *("--metrics", f"{LOOPBACK}:{self._status_port}"),
            *("--protocol", "http2"),  # Otherwise it tries QUIC alone, and many networks block UDP.
            "--no-autoupdate",
        ]

    def root(self, said: str) -> str | None:
        """The address itself is never tried: a lookup that comes too early is remembered as a failure."""
        with suppress(OSError, HTTPException, ValueError, KeyError):
            self._ask("/ready")
            if host := json.loads(self._ask("/quicktunnel"))["hostname"]:
                return f"https://{host.removeprefix('https://')}/"
        return None

    def complaint(self, said: str) -> str:
        """Log lines start with a time and a level; what ends the program has neither."""
        lines = [line for line in said.splitlines() if line.strip() and not re.match(r"\S+ (INF|DBG|WRN) ", line)]
        return re.sub(r"^\S+ (ERR|FTL) ", "", lines[-1]) if lines else ""

    def _ask(self, path: str) -> bytes:
        with closing(HTTPConnection(LOOPBACK, self._status_port, timeout=2)) as connection:
            connection.request("GET", path)
            answer = connection.getresponse()
            if answer.status != 200:
                raise HTTPException(answer.status)
            return answer.read()


PROVIDERS: tuple[type[Provider], ...] = (TailscaleFunnel, Cloudflared)
"""The one whose address lasts comes first."""
