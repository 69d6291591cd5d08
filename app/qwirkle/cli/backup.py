"""`qwirkle backup`."""

from pathlib import Path
from typing import Annotated

import typer

from qwirkle.cli.configuration import DatabaseOption, read_settings
from qwirkle.cli.exits import fail


def backup(file: Annotated[Path, typer.Argument(help="The new file.")], database: DatabaseOption = None) -> None:
    """Copy a SQLite database safely, also while games are being played."""
    from qwirkle.core.storage.engines import UnusableDatabase, parse_url
    from qwirkle.hosting.backup import back_up

    try:
        rooms = back_up(parse_url(read_settings(database=database).database), file.expanduser())
    except UnusableDatabase as error:
        fail(str(error))
    typer.echo(f"Copied {rooms} {'room' if rooms == 1 else 'rooms'} to {file}.")
