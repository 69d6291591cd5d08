"""One run of a tunnel program, which can't outlive this process."""

import os
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import IO

from qwirkle.core.logic.addresses import SiteAddress
from qwirkle.hosting import watchdog
from qwirkle.hosting.providers import Provider

READY_SECONDS = 60
APPROVAL_SECONDS = 600
LOOK_SECONDS = 0.1
LONGEST_COMPLAINT = 300


class NoTunnel(Exception):
    """Its text is for the host."""


class Tunnel:
    def __init__(self, provider: Provider, port: int) -> None:
        self.provider = provider
        self._lines: deque[str] = deque(maxlen=100)
        program = provider.find() or provider.program
        # In a group of its own, so that Ctrl+C reaches only the server, which then ends the tunnel.
        self._process = subprocess.Popen(
            [sys.executable, "-I", watchdog.__file__, program, *provider.arguments(port)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"TAILSCALE_BE_CLI": "1"},  # Or Tailscale's app for the Mac may open its window instead.
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._reader = threading.Thread(target=self._read, args=[self._process.stdout], daemon=True)
        self._reader.start()

    @property
    def ended(self) -> bool:
        return self._process.poll() is not None

    def address(self) -> SiteAddress | None:
        """While it is ready."""
        root = None if self.ended else self.provider.root(self._said())
        return SiteAddress(root, self.provider.lasting) if root else None

    def wait_until_ready(self, stop: threading.Event, ask_approval: Callable[[str], None]) -> SiteAddress:
        began, patience = time.monotonic(), READY_SECONDS
        while not (address := self.address()):
            if self.ended:
                self._reader.join(1)
                raise self._failure("ended before its tunnel was open")
            if patience != APPROVAL_SECONDS and (link := self.provider.approval_link(self._said())):
                patience = APPROVAL_SECONDS
                ask_approval(link)
            if stop.wait(LOOK_SECONDS) or time.monotonic() > began + patience:
                raise self._failure(f"opened no tunnel within {patience} seconds")
        return address

    def close(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()
        self._reader.join(1)

    def _read(self, output: IO[str]) -> None:
        with output:
            for line in output:
                self._lines.append(line)

    def _said(self) -> str:
        return "".join(self._lines.copy())

    def _failure(self, what: str) -> NoTunnel:
        complaint = " ".join(self.provider.complaint(self._said()).split()).rstrip(".")[-LONGEST_COMPLAINT:]
        why = f', and said "{complaint}".' if complaint else "; check that this computer is online."
        return NoTunnel(f"{self.provider.program} {what}{why}")
