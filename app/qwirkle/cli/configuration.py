"""Settings from options and variables, with one sentence for whatever is wrong."""

import os
import re
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated, Any

import typer

from qwirkle.cli.exits import fail

if TYPE_CHECKING:
    from qwirkle.core.logic.settings import Settings

DatabaseOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="sqlite:///path or postgresql://…  By default, a file in your data folder."),
]


def read_settings(**options: Any) -> "Settings":
    from pydantic import ValidationError

    from qwirkle.core.logic.settings import Settings

    _warn_of_misspellings([f"QWIRKLE_{name.upper()}" for name in Settings.model_fields])
    given = {name: value for name, value in options.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        source = f"--{name}" if name in given else f"QWIRKLE_{name.upper()}"
        reason = re.sub(r"^Value error, |, unable to .*| after validation.*", "", first["msg"])
        fail(f"{source} can't be used: {re.sub(r'^(Input|Value) ', 'it ', reason)}.")


def _warn_of_misspellings(known: list[str]) -> None:
    """Only a warning, since Kubernetes and the like set variables named after the service."""
    for name in os.environ:
        if name.startswith("QWIRKLE_") and name.upper() not in known:
            nearest = get_close_matches(name, known, n=1, cutoff=0)[0]
            typer.echo(f"{name} is not a setting and is ignored; the nearest is {nearest}.", err=True)
