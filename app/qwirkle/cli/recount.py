"""`qwirkle recount`."""

import typer

from qwirkle.cli.configuration import DatabaseOption, read_settings
from qwirkle.cli.people import opened


def recount(database: DatabaseOption = None) -> None:
    """Make every circle's standings again from its stored results."""
    from qwirkle.circles.storage import circles, standings

    settings = read_settings(database=database)
    with opened(settings) as connection:
        ids = circles.all_ids(connection)
    for each in ids:
        with opened(settings) as connection:  # One transaction each, so that a running server hardly waits.
            if circle := circles.lock(connection, each):
                standings.recount(connection, circle)
                typer.echo(f"{circle.name}: {circle.games} games")
