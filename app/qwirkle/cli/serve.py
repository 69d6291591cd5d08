"""`qwirkle serve`."""

import errno
import os
import socket
import sys
from contextlib import ExitStack, suppress
from importlib import import_module
from typing import Annotated

import typer

from qwirkle.cli.configuration import DatabaseOption, read_settings
from qwirkle.cli.exits import fail


def serve(
    host: Annotated[str | None, typer.Option(help="0.0.0.0 lets your network in.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="0 picks a free one.", show_default="8000")] = None,
    database: DatabaseOption = None,
    workers: Annotated[int | None, typer.Option(help="Processes that share the work.", show_default="1")] = None,
    share: Annotated[bool | None, typer.Option(help="Get a link that friends anywhere can open.")] = None,
    tunnel: Annotated[
        str | None, typer.Option(metavar="NAME", help="What to share through: tailscale or cloudflared.")
    ] = None,
    browser: Annotated[
        bool | None, typer.Option(help="Open the game in your browser.", show_default="with --share")
    ] = None,
) -> None:
    """Serve the game. Each option is also a variable, such as QWIRKLE_PORT."""
    import uvicorn

    from qwirkle.cli import greeting
    from qwirkle.cli.share import providers_for, shared
    from qwirkle.core.addresses import site_address
    from qwirkle.core.announcements import try_to_announce
    from qwirkle.core.engines import UnusableDatabase, parse_url, where
    from qwirkle.core.server import uvicorn_options
    from qwirkle.hosting.backup import daily_backups
    from qwirkle.hosting.migrate import migrate

    settings = read_settings(
        host=host, port=port, database=database, workers=workers, share=share, tunnel=tunnel, browser=browser
    )
    providers = providers_for(settings) if settings.share else []
    settings.port = _free_port(settings.host, settings.port)
    try:
        migrate(url := parse_url(settings.database))
    except UnusableDatabase as error:
        fail(str(error))
    try_to_announce(url, "direct", site_address(settings))
    _allow_many_sockets()
    if settings.workers == 1:
        import_module("qwirkle.app")  # The slow part of starting, so that the address works once it is shown.
    # Workers are new processes, which read their settings from the environment.
    for name in ("host", "port", "database", "workers", "share"):
        os.environ[f"QWIRKLE_{name.upper()}"] = str(getattr(settings, name))
    with ExitStack() as beside_the_server:
        if settings.share:
            beside_the_server.enter_context(shared(settings, providers, url))
        else:
            greeting.greet(settings, where(url))
        if settings.share if settings.browser is None else settings.browser:
            greeting.open_browser_soon(settings)
        beside_the_server.enter_context(daily_backups(url, settings.backups))
        uvicorn.run("qwirkle.app:serve_app", factory=True, workers=settings.workers, **uvicorn_options(settings))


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
