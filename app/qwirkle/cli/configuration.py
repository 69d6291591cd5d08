"""Settings from options and variables, with one sentence for whatever is wrong."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from qwirkle.cli.exits import fail

if TYPE_CHECKING:
    from qwirkle.settings import Settings

DatabaseOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="sqlite:///path or postgresql://…  By default, a file in your data folder."),
]


def read_settings(**options: Any) -> "Settings":
    from pydantic import ValidationError

    from qwirkle.settings import Settings

    given = {name: value for name, value in options.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        source = f"--{name}" if name in given else f"QWIRKLE_{name.upper()}"
        fail(f"{source} can't be used: {first['msg'].removeprefix('Value error, ')}.")
