"""What people type. It is kept as typed, trimmed, and refused if it could not be stored or shown as text."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field, WithJsonSchema
from pydantic_core import PydanticCustomError

MAX_NAME = 40
MAX_MESSAGE = 500

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_INKLESS = {"Cf", "Mn", "Me", "Zs"}
# Letters and symbols by category that draw nothing: the Hangul fillers and the empty Braille cell.
_FILLERS = set("\u115f\u1160\u3164\uffa0\u2800")


def _is_text(text: str, longest: int) -> bool:
    if len(text) > longest:
        return False
    categories = {unicodedata.category(character) for character in text if character not in _FILLERS}
    return categories.isdisjoint(_UNPRINTABLE) and not categories <= _INKLESS


def _name(typed: str) -> str:
    if not _is_text(name := typed.strip(), MAX_NAME):
        raise PydanticCustomError("bad_name", "Not a name")
    return name


def _message(typed: str) -> str:
    message = "\n".join(typed.strip().replace("\t", " ").splitlines())
    if not _is_text(message.replace("\n", " "), MAX_MESSAGE):
        raise PydanticCustomError("bad_text", "Not a message")
    return message


def _schema(longest: int) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "minLength": 1, "description": f"At most {longest} characters, trimmed."})


Name = Annotated[str, AfterValidator(_name), _schema(MAX_NAME)]
ChatText = Annotated[str, AfterValidator(_message), _schema(MAX_MESSAGE)]
CommandId = Annotated[str, Field(min_length=1, max_length=64)]
