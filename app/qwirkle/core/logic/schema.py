"""What the models of all features share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, with_config
from typing_extensions import TypedDict

from qwirkle.core.logic.addresses import Reach
from qwirkle.core.logic.texts import CommandId

LARGEST_NUMBER = 2**31 - 1

Number = Annotated[int, Field(strict=True, ge=0, le=LARGEST_NUMBER)]
Flag = Annotated[bool, Field(strict=True)]

documented = with_config(ConfigDict(use_attribute_docstrings=True))


def means(text: str) -> object:
    """For a field that is inherited, since pydantic reads only a class's own docstrings."""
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
