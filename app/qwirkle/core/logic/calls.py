"""The link of the call that friends are on, out of whatever was pasted. It is only ever stored and shown."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, HttpUrl, ValidationError, WithJsonSchema
from pydantic_core import PydanticCustomError

LONGEST_PASTE = 8000
LONGEST_LINK = 1000

# An invitation also links to help pages and lists of phone numbers, sometimes first. Any other service works too.
_CALL = (
    r"(?:[a-z0-9-]+\.)?(?:zoom\.us/(?:j|my|w)/|webex\.com/|whereby\.com/)|meet\.google\.com/|meet\.jit\.si/"
    r"|teams\.(?:microsoft|live)\.com/(?:l/meetup-join|meet)/|facetime\.apple\.com/|call\.whatsapp\.com/"
    r"|signal\.link/call/|discord\.gg/"
)
_REST = r"""[^\s<>"\\\u00ab\u00bb\u2018-\u201f\u2026\u3001\u3002\uff08\uff09\uff0c]+"""
# In the order of trust. Without a scheme it is https, as in a browser's address bar.
_LINKS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:https://|(?<![^\s(<]))((?:{_CALL}){_REST})",
        rf"https://(?!/)({_REST})",
        rf"^((?:[a-z0-9-]+\.)+[a-z]{{2,}}/{_REST})$",
    )
]


def _call_link(pasted: str) -> str:
    if len(pasted) <= LONGEST_PASTE:
        # Chat programs put marks of direction around a link, and places to break it inside.
        text = "".join(each for each in pasted if unicodedata.category(each) != "Cf").strip()
        found = next((match[1] for pattern in _LINKS if (match := pattern.search(text))), "")
        if link := _tidied(f"https://{_without_punctuation(found)}"):
            return link
    raise PydanticCustomError("bad_call", "Not a call's link")


def _without_punctuation(link: str) -> str:
    """What ends the sentence around a link, or closes a bracket that opened before it."""
    closers = "".join(closer for opener, closer in ("()", "[]") if opener not in link)
    return link.rstrip(f".,;:!?'*{closers}")


def _tidied(link: str) -> str | None:
    """As a browser reads it, so that the host name which is shown is where it leads."""
    try:
        url = HttpUrl(link)
    except ValidationError:
        return None
    is_plain = url.username is None and url.password is None and "." in (url.host or "")
    return str(url) if is_plain and len(str(url)) <= LONGEST_LINK else None


CallLink = Annotated[
    str,
    AfterValidator(_call_link),
    WithJsonSchema({"type": "string", "description": "An https link, or an invitation that has one in it."}),
]
