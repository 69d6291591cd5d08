"""The tunnel beside `qwirkle serve --share`, and telling the terminal and the workers of its address."""

import signal
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import typer
from sqlalchemy import URL

from qwirkle.cli import greeting
from qwirkle.cli.exits import fail
from qwirkle.core.logic.addresses import LOOPBACK, SiteAddress
from qwirkle.core.logic.settings import Settings
from qwirkle.core.storage.announcements import try_to_announce
from qwirkle.hosting.installing import how_to_install, installed_providers
from qwirkle.hosting.providers import Cloudflared, Provider
from qwirkle.hosting.supervisor import Supervisor
from qwirkle.hosting.tunnel import NoTunnel

RETRY_SECONDS = 10


def providers_for(settings: Settings) -> list[type[Provider]]:
    if settings.host not in (LOOPBACK, "localhost", "0.0.0.0"):
        fail(f"A tunnel reaches the server at {LOOPBACK}; with --share, leave out --host or make it 0.0.0.0.")
    try:
        return installed_providers(settings.tunnel)
    except NoTunnel as error:
        fail(str(error))


@contextmanager
def shared(settings: Settings, providers: list[type[Provider]], database: URL) -> Iterator[None]:
    stop = threading.Event()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it, too, tidies up below.
    with closing(Supervisor(settings.port, typer.echo, stop)) as supervisor:
        try:
            address = supervisor.open(providers)
        except NoTunnel as error:
            fail(str(error) if settings.tunnel or Cloudflared in providers else f"{error}\n{how_to_install()}")
        announcer = _Announcer(settings, database, stop)
        try_to_announce(database, "tunnel", address)  # Before the workers start, so that their first invite has it.
        keeping = threading.Thread(target=supervisor.keep, args=[announcer.tell], daemon=True)
        keeping.start()
        try:
            yield
        finally:
            stop.set()
            keeping.join()
            if not address.lasting:
                try_to_announce(database, "tunnel", None)


class _Announcer:
    def __init__(self, settings: Settings, database: URL, stop: threading.Event) -> None:
        self._settings, self._database, self._stop = settings, database, stop
        self._shown: SiteAddress | None = None

    def tell(self, address: SiteAddress | None) -> None:
        while not try_to_announce(self._database, "tunnel", address):
            if self._stop.wait(RETRY_SECONDS):
                return
        if address:
            self._show(address)
            self._shown = address

    def _show(self, address: SiteAddress) -> None:
        if self._shown is None:
            while not greeting.is_listening(self._settings):
                if self._stop.wait(0.1):
                    return
            greeting.greet(self._settings, self._database, address)
        elif address == self._shown:
            typer.echo("The tunnel is open again, at the same address.")
        else:
            typer.echo("The address has changed, so send your friends the new link from your room.")
            greeting.show_tunnel(address)
