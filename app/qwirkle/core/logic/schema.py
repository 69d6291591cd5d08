"""What the models of all features share."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, with_config
from typing_extensions import TypedDict

from qwirkle.core.logic.addresses import Reach
from qwirkle.core.logic.texts import CommandId

LARGEST_NUMBER = 2**31 - 1

Number = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER)]
Flag = Annotated[bool, Field(strict=True)]


@cache
def _docstrings_of_fields(model: type) -> dict[str, str]:
    definition = ast.parse(inspect.getsource(model)).body[0]
    assert isinstance(definition, ast.ClassDef)
    docstrings = {}
    for neighbours in pairwise(definition.body):
        match neighbours:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(value=ast.Constant(str(text))):
                docstrings[name] = inspect.cleandoc(text)
    return docstrings


def _describe_fields(schema: dict[str, Any], model: type) -> None:
    for name, text in _docstrings_of_fields(model).items():
        schema["properties"][name]["description"] = text


# pydantic's `use_attribute_docstrings` would parse the source whenever a server starts, and again for each route.
documented = with_config(ConfigDict(json_schema_extra=_describe_fields))


def means(text: str) -> object:
    """For a field that is inherited, since only a class's own docstrings are read."""
    return Field(description=text)


class BaseCommand(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: CommandId


@documented
class Link(TypedDict):
    url: str
    reach: Reach
    """Who can open it."""
    lasting: bool
    """False if the server gets another address whenever it is started."""
    renewing: bool
    """The server's tunnel is being started again. An `address` message says when there is a new link."""
    qr: str
    """Its QR code, as a `data:` URL."""
