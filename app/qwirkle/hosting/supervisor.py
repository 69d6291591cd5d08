"""Opens a tunnel, and opens another whenever it is lost."""

import threading
import time
from collections.abc import Callable, Sequence

from qwirkle.core.logic.addresses import SiteAddress
from qwirkle.hosting.providers import Provider
from qwirkle.hosting.tunnel import NoTunnel, Tunnel

LOOK_SECONDS = 0.5
# A tunnel gets over a short gap by itself and keeps its address. After a long one, such as a laptop's sleep, it may try
# for ever in vain.
LOST_AFTER_SECONDS = 90
FIRST_PAUSE_SECONDS = 1
LONGEST_PAUSE_SECONDS = 60


class Supervisor:
    def __init__(self, port: int, say: Callable[[str], None], stop: threading.Event) -> None:
        self._port, self._say, self._stop = port, say, stop
        self._tunnel: Tunnel | None = None
        self._pause = FIRST_PAUSE_SECONDS

    def open(self, providers: Sequence[type[Provider]]) -> SiteAddress:
        """Through the first of them that works."""
        first, *others = providers
        self._say(f"Opening a tunnel through {first.title}...")
        try:
            return self._open(first)
        except NoTunnel as failure:
            if not others:
                raise
            self._say(str(failure))
        return self.open(others)

    def keep(self, tell: Callable[[SiteAddress | None], None]) -> None:
        """Until it is told to stop. `tell` gets each address, and None when the last one is gone for good."""
        while self._tunnel and self._watch(self._tunnel, tell):
            self._say("The tunnel has closed, so friends are cut off until it is open again. No move is lost.")
            if not self._tunnel.provider.lasting:
                tell(None)
            self.close()
            self._reopen(type(self._tunnel.provider))

    def close(self) -> None:
        if self._tunnel:
            self._tunnel.close()

    def _open(self, provider: type[Provider]) -> SiteAddress:
        def ask_approval(link: str) -> None:
            self._say(f"{provider.title} waits for your approval, which it needs once: {link}")

        self._tunnel = Tunnel(provider(), self._port)
        try:
            return self._tunnel.wait_until_ready(self._stop, ask_approval)
        except NoTunnel:
            self.close()
            raise

    def _watch(self, tunnel: Tunnel, tell: Callable[[SiteAddress], None]) -> bool:
        """True when the tunnel is lost, and False when it is time to stop."""
        told, began = None, time.monotonic()
        ready_at = began
        while not self._stop.is_set():
            if address := tunnel.address():
                ready_at = time.monotonic()
                if address != told:
                    tell(told := address)
            elif tunnel.ended or time.monotonic() > ready_at + LOST_AFTER_SECONDS:
                return True
            if ready_at > began + LONGEST_PAUSE_SECONDS:
                self._pause = FIRST_PAUSE_SECONDS
            self._stop.wait(LOOK_SECONDS)
        return False

    def _reopen(self, provider: type[Provider]) -> None:
        complained = False
        while not self._stop.wait(self._pause):
            self._pause = min(2 * self._pause, LONGEST_PAUSE_SECONDS)
            try:
                self._open(provider)
                return
            except NoTunnel as failure:
                if not complained and not self._stop.is_set():
                    self._say(f"{failure} It will be tried until it works.")
                complained = True
