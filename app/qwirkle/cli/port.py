"""Taking the server's port, or finding out who has it."""

import errno
import json
import socket
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from typing import NoReturn
from urllib.parse import urlsplit

import typer
from sqlalchemy.exc import DBAPIError

from qwirkle.cli import greeting
from qwirkle.cli.exits import fail
from qwirkle.core.logic.addresses import own_url
from qwirkle.core.logic.settings import Settings
from qwirkle.core.storage.announcements import announced
from qwirkle.core.storage.engines import UnusableDatabase, parse_url
from qwirkle.core.storage.processes import has_peers
from qwirkle.hosting.migrate import open_if_current

PATIENCE_SECONDS = 10


def reserve_port(settings: Settings) -> socket.socket:
    """Until the socket is closed, a second start finds the port taken, also while this one still opens its tunnel."""
    reserved = socket.socket(socket.AF_INET6 if ":" in settings.host else socket.AF_INET)
    try:
        # Connections that a stopped server has just closed may still hold the port. On Windows, reuse would steal it.
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        reserved.bind((settings.host, settings.port))
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, False)  # Or the second start could bind too.
    except OSError as error:
        reserved.close()
        if error.errno == errno.EADDRINUSE:
            _show_who_has_the_port(settings)
        fail(f"Can't listen on {settings.host}, port {settings.port}: {error.strerror}.")
    return reserved


def _show_who_has_the_port(settings: Settings) -> NoReturn:
    in_use = f"Port {settings.port} is already in use"
    if not greeting.is_listening(settings):
        fail(f"{in_use}. If the game is still starting in another window, go on there; otherwise add --port.")
    if not _is_qwirkle(settings):
        fail(f"{in_use}; stop what uses it, or choose another with --port.")
    with suppress(UnusableDatabase, DBAPIError):
        with open_if_current(url := parse_url(settings.database)) as connection:
            is_running = has_peers(connection, process="")
            address, own = announced(connection), announced(connection, "own")
        if is_running:
            greeting.greet_again(settings, url, address, own)
            raise typer.Exit
    fail(
        f"{in_use} by Qwirkle at {own_url(settings)}, in another version or with other games; "
        "stop that one with Ctrl+C in its window, or choose another port with --port."
    )


def _is_qwirkle(settings: Settings) -> bool:
    server = HTTPConnection(urlsplit(own_url(settings)).netloc, timeout=PATIENCE_SECONDS)
    with suppress(OSError, HTTPException, ValueError, LookupError, TypeError), closing(server):
        server.request("GET", "/openapi.json")
        return bool(json.load(server.getresponse())["info"]["title"] == "Qwirkle")
    return False
