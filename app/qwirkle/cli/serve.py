"""`qwirkle serve`."""

import gc
import os
import sys
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path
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
    # For the play scripts: ask whether to share, and keep the answer in this file.
    answer_file: Annotated[Path | None, typer.Option(hidden=True)] = None,
) -> None:
    """Serve the game. Each option is also a variable, such as QWIRKLE_PORT."""
    gc.set_threshold(100_000)  # Imports make little garbage, and looking for it would take a tenth of the start.
    import uvicorn

    from qwirkle.cli import greeting
    from qwirkle.cli.port import reserve_port
    from qwirkle.cli.questions import settle_sharing
    from qwirkle.cli.share import providers_for, shared
    from qwirkle.core.logic.addresses import own_url, plain_address, site_address
    from qwirkle.core.routes.server import uvicorn_options
    from qwirkle.core.storage.announcements import try_to_announce
    from qwirkle.core.storage.engines import UnusableDatabase, parse_url
    from qwirkle.hosting.backup import daily_backups
    from qwirkle.hosting.migrate import migrate

    settings = read_settings(
        host=host, port=port, database=database, workers=workers, share=share, tunnel=tunnel, browser=browser
    )
    with ExitStack() as beside_the_server:
        reserved = beside_the_server.enter_context(reserve_port(settings))
        settings.port = reserved.getsockname()[1]
        if answer_file:
            settle_sharing(settings, answer_file)
        providers = providers_for(settings) if settings.share else []
        try:
            migrate(url := parse_url(settings.database))
        except UnusableDatabase as error:
            fail(str(error))
        try_to_announce(url, "direct", site_address(settings))
        try_to_announce(url, "own", plain_address(own_url(settings)))
        _allow_many_sockets()
        if settings.workers == 1:
            import_module("qwirkle.app")  # The slow part of starting, so that the address works once it is shown.
        # Workers are new processes, which read their settings from the environment.
        for name in ("host", "port", "database", "workers", "share"):
            os.environ[f"QWIRKLE_{name.upper()}"] = str(getattr(settings, name))
        if settings.share:
            beside_the_server.enter_context(shared(settings, providers, url))
        else:
            greeting.greet(settings, url)
        beside_the_server.enter_context(daily_backups(url, settings.backups))
        reserved.close()
        uvicorn.run("qwirkle.app:serve_app", factory=True, workers=settings.workers, **uvicorn_options(settings))


def _allow_many_sockets() -> None:
    """The usual soft limit of 256 or 1,024 open files would also be the most players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 200_000 if hard == resource.RLIM_INFINITY else hard):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
