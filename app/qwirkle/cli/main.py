"""The `qwirkle` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

from typing import Annotated

import typer

from qwirkle.cli.analyse import analyse
from qwirkle.cli.arena import arena
from qwirkle.cli.backup import backup
from qwirkle.cli.owner import owner
from qwirkle.cli.people import people, rooms, way_back
from qwirkle.cli.recount import recount
from qwirkle.cli.review import review
from qwirkle.cli.serve import serve

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(version("qwirkle"))
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Qwirkle and Qwirkle Cubes, with friends who are far away."""


for command in (serve, owner, backup, rooms, people, way_back, recount, analyse, arena, review):
    app.command()(command)
