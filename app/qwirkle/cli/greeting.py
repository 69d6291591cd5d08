"""What the host sees when the server starts."""

import os
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

import segno
import typer
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from qwirkle.core.logic.addresses import EVERY_INTERFACE, SiteAddress, friends_url, own_url, site_address
from qwirkle.core.logic.settings import Settings
from qwirkle.core.storage.engines import UnusableDatabase, where
from qwirkle.core.storage.transaction import Transaction
from qwirkle.hosting.migrate import open_if_current
from qwirkle.identity.logic.links import SignInLink
from qwirkle.owner.service.claims import first_owner_link, owner_link

_HOW_TO_SHARE = "For a link that friends far away can open, add --share."


def greet(settings: Settings, database: URL, tunnel: SiteAddress | None = None) -> None:
    typer.echo(f"Qwirkle is at {own_url(settings)}\nGames are kept in {where(database)}")
    if tunnel:
        show_tunnel(tunnel)
    else:
        _show_direct_route(settings)
    opens_browser = _opens_browser(settings)
    if link := _try_to_make(first_owner_link, database):
        typer.echo("This server has no owner yet. Whoever opens this link first, within 15 minutes, becomes it:")
        own = own_url(settings)
        show_owner_link(link, own if opens_browser else site_address(settings, tunnel).root, own)
        typer.echo("Your browser opens it now." if opens_browser else "For a new link, run: qwirkle owner")
    typer.echo("Press Ctrl+C to stop. Every move is already saved.")
    if opens_browser:
        _open_browser_soon(settings, link or _try_to_make(owner_link, database))


def greet_again(settings: Settings, database: URL, address: SiteAddress | None, own: SiteAddress | None) -> None:
    """For a second start. `address` and `own` are what the running server has announced."""
    typer.echo(f"Qwirkle is already running, at {own_url(settings)}")
    if address and address.reach != "computer":
        typer.echo(f"Friends can open {address.root}")
    typer.echo("To stop it, press Ctrl+C in the window where it was started.")
    if _opens_browser(settings):
        # A page can read the link that opens it, so only the address of this database's own server gets one.
        is_ours = own is not None and own.root == own_url(settings)
        _open_browser(settings, _try_to_make(owner_link, database) if is_ours else None)


def show_owner_link(link: SignInLink, root: str, own_root: str) -> None:
    typer.echo(f"  {root}{link.fragment}")
    if own_root != root:
        typer.echo(f"Or, on the computer that runs the server:\n  {own_root}{link.fragment}")


def show_tunnel(tunnel: SiteAddress) -> None:
    typer.echo(f"Friends anywhere can open {tunnel.root}")
    show_qr(tunnel.root)
    typer.echo("To invite them, send the link of a room or a circle, not this address alone.")
    if tunnel.lasting:
        typer.echo("This address is lasting: it works whenever you share from this computer.")
        typer.echo("The first time, it can take ten minutes until friends' browsers find it.")
    else:
        typer.echo("This address is temporary: next time you get a new one, and your games will still be there.")
        typer.echo("The home page then offers the one link that brings your friends back.")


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


def _open_browser_soon(settings: Settings, link: SignInLink | None) -> None:
    def open_once_listening() -> None:
        while not is_listening(settings):
            time.sleep(0.1)
        _open_browser(settings, link)

    threading.Thread(target=open_once_listening, daemon=True).start()


def _open_browser(settings: Settings, link: SignInLink | None) -> None:
    """`&now` has the page use the link without a tap."""
    webbrowser.open(own_url(settings) + (f"{link.fragment}&now" if link else ""))


def _opens_browser(settings: Settings) -> bool:
    # With no screen, `webbrowser` would start one for text, in the server's own terminal.
    has_screen = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys()
    return bool(has_screen) and (settings.share if settings.browser is None else settings.browser)


def _try_to_make(make: Callable[[Transaction], SignInLink | None], database: URL) -> SignInLink | None:
    """The games can be played without it."""
    with suppress(UnusableDatabase, DBAPIError), open_if_current(database) as connection:
        return make(Transaction(connection, time.time()))
    return None
