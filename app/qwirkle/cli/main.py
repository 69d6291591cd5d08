"""The `qwirkle` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import typer

from qwirkle.cli.analyse import analyse

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Qwirkle and Qwirkle Cubes, with friends who are far away."""


for command in (analyse,):
    app.command()(command)
