"""The `qwirkle` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import typer

from qwirkle.cli.analyse import analyse
from qwirkle.cli.arena import arena
from qwirkle.cli.backup import backup
from qwirkle.cli.review import review
from qwirkle.cli.serve import serve

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Qwirkle and Qwirkle Cubes, with friends who are far away."""


for command in (serve, backup, analyse, arena, review):
    app.command()(command)
