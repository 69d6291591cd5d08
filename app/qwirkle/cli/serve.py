"""`qwirkle serve`."""

import errno
import os
import socket
import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

import typer

from qwirkle.cli.configuration import DatabaseOption, read_settings
from qwirkle.cli.exits import fail

if TYPE_CHECKING:
    from qwirkle.settings import Settings


def serve(
    host: Annotated[str | None, typer.Option(help="0.0.0.0 lets your network in.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="0 picks a free one.", show_default="8000")] = None,
    database: DatabaseOption = None,
    workers: Annotated[int | None, typer.Option(help="Processes that share the work.", show_default="1")] = None,
) -> None:
    """Serve the game. Each option is also a variable, such as QWIRKLE_PORT."""
    import uvicorn

    from qwirkle.store.engines import UnusableDatabase, parse_url, where
    from qwirkle.store.migrate import migrate
    from qwirkle.web.server import uvicorn_options

    settings = read_settings(host=host, port=port, database=database, workers=workers)
    settings.port = _free_port(settings.host, settings.port)
    try:
        migrate(url := parse_url(settings.database))
    except UnusableDatabase as error:
        fail(str(error))
    _allow_many_sockets()
    if settings.workers == 1:
        import_module("qwirkle.web.app")  # The slow part of starting, so that the address works once it is shown.
    _greet(settings, where(url))
    # Workers are new processes, which read their settings from the environment.
    for name in ("host", "port", "database", "workers"):
        os.environ[f"QWIRKLE_{name.upper()}"] = str(getattr(settings, name))
    uvicorn.run("qwirkle.web.app:serve_app", factory=True, workers=settings.workers, **uvicorn_options(settings))


def _free_port(host: str, port: int) -> int:
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            if sys.platform != "win32":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
            return int(probe.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is already in use; stop what uses it, or choose another with --port.")
        fail(f"Can't listen on {host}, port {port}: {error.strerror}.")


def _allow_many_sockets() -> None:
    """The usual soft limit of 256 or 1,024 open files would also be the most players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 200_000 if hard == resource.RLIM_INFINITY else hard):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _greet(settings: "Settings", data: str) -> None:
    import segno

    from qwirkle.addresses import EVERY_INTERFACE, friends_url, own_url

    typer.echo(f"Qwirkle is at {own_url(settings)}\nGames are kept in {data}")
    if url := friends_url(settings):
        typer.echo(f"Friends can open {url}")
        with suppress(UnicodeEncodeError):  # An old console has no block characters.
            segno.make_qr(url).terminal(compact=True, border=2)
    elif settings.host in EVERY_INTERFACE:
        typer.echo("Its address on your network can't be told from here; QWIRKLE_PUBLIC_URL puts it in invite links.")
    else:
        typer.echo(
            "Only this computer can reach it. To let friends on your network in, add --host 0.0.0.0;\n"
            "for friends far away, see docs/hosting.md in the project's repository."
        )
    if settings.public_url and settings.public_url.startswith("https:") and not settings.trusted_proxies:
        typer.echo("All visitors share one set of limits until QWIRKLE_TRUSTED_PROXIES names your proxy or tunnel.")
    typer.echo("Press Ctrl+C to stop. Every move is already saved.")
