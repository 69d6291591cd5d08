"""What the host sees when the server starts."""

import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from urllib.parse import urlsplit

import segno
import typer

from qwirkle.core.logic.addresses import EVERY_INTERFACE, SiteAddress, friends_url, own_url
from qwirkle.core.logic.settings import Settings

_HOW_TO_SHARE = "For a link that friends far away can open, add --share."


def greet(settings: Settings, data: str, tunnel: SiteAddress | None = None) -> None:
    typer.echo(f"Qwirkle is at {own_url(settings)}\nGames are kept in {data}")
    if tunnel:
        show_tunnel(tunnel)
    else:
        _show_direct_route(settings)
    typer.echo("Press Ctrl+C to stop. Every move is already saved.")


def greet_again(settings: Settings, address: SiteAddress | None) -> None:
    """For a second start. `address` is what the running server has announced."""
    typer.echo(f"Qwirkle is already running, at {own_url(settings)}")
    if address and address.reach != "computer":
        typer.echo(f"Friends can open {address.root}")
    typer.echo("To stop it, press Ctrl+C in the window where it was started.")
    if _wants_browser(settings):
        open_browser(own_url(settings))


def show_tunnel(tunnel: SiteAddress) -> None:
    typer.echo(f"Friends anywhere can open {tunnel.root}")
    show_qr(tunnel.root)
    if tunnel.lasting:
        typer.echo("This address is lasting: it works whenever you share from this computer.")
        typer.echo("The first time, it can take ten minutes until friends' browsers find it.")
    else:
        typer.echo("This address is temporary: next time you get a new one, and your games will still be there.")
        typer.echo("To go on with an earlier game, open it, and send the link under Menu, Invite friends.")


def show_qr(url: str) -> None:
    with suppress(UnicodeEncodeError):  # An old console has no block characters.
        segno.make_qr(url).terminal(compact=True, border=2)


def _show_direct_route(settings: Settings) -> None:
    if url := friends_url(settings):
        typer.echo(f"Friends can open {url}")
        show_qr(url)
        if SiteAddress(url, lasting=True).reach != "world":
            typer.echo(f"That works on your own network only. {_HOW_TO_SHARE}")
    elif settings.host in EVERY_INTERFACE:
        typer.echo("Its address on your network can't be told from here; QWIRKLE_PUBLIC_URL puts it in invite links.")
    else:
        typer.echo(f"Only this computer can reach it. {_HOW_TO_SHARE}\nFor friends on your Wi-Fi, add --host 0.0.0.0.")
    if settings.public_url and settings.public_url.startswith("https:") and not settings.trusted_proxies:
        typer.echo("All visitors share one set of limits until QWIRKLE_TRUSTED_PROXIES names your proxy or tunnel.")


def is_listening(settings: Settings) -> bool:
    with suppress(OSError), socket.create_connection((urlsplit(own_url(settings)).hostname, settings.port), timeout=1):
        return True
    return False


def open_browser_soon(settings: Settings) -> None:
    def open_once_listening() -> None:
        while not is_listening(settings):
            time.sleep(0.1)
        open_browser(own_url(settings))

    if _wants_browser(settings):
        threading.Thread(target=open_once_listening, daemon=True).start()


def open_browser(url: str) -> None:
    # With no screen, `webbrowser` would start one for text, in the server's own terminal.
    if sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        webbrowser.open(url)


def _wants_browser(settings: Settings) -> bool:
    return settings.share if settings.browser is None else settings.browser
