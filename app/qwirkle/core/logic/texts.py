"""What people type. It is kept as typed, trimmed, and refused if it could not be stored or shown as text."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field, WithJsonSchema
from pydantic_core import PydanticCustomError

MAX_NAME = 40
MAX_MESSAGE = 500

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_INKLESS = {"Cf", "Mn", "Me", "Zs"}
# Letters and symbols by category that draw nothing: the Hangul fillers and the empty Braille cell.
_FILLERS = set("\u115f\u1160\u3164\uffa0\u2800")
# Marks by category that draw nothing: the grapheme joiner, Khmer's inherent vowels, and the variation selectors.
_INVISIBLE_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


@lru_cache(maxsize=4096)
def look_of(name: str) -> str:
    """The same for names that a reader can't tell apart."""
    drawn = "".join(each for each in name if each not in _FILLERS and unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE_MARKS.sub("", drawn)).casefold().split())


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
