"""The codes that let a new device become a person, and the links that carry them."""

import re
import unicodedata
from base64 import urlsafe_b64encode
from random import Random
from typing import NamedTuple
from urllib.parse import unquote

from qwirkle.people.logic.schema import CodeKind
from qwirkle.rooms.logic.state import DAY

# Digits can be typed in any language, and twelve are harder to guess than a room's four words.
DIGITS = 12
SECRET_BYTES = 24
LIFETIME: dict[CodeKind, float | None] = {"device": 600, "operator": 3 * DAY, "recovery": None}

_LONG = rf"[A-Za-z0-9_-]{{{SECRET_BYTES * 4 // 3}}}"
_IN_A_LINK = re.compile(rf"#(?:device|recover)=([0-9]{{{DIGITS}}}|{_LONG})")


class Code(NamedTuple):
    kind: CodeKind
    secret: str
    expires_at: float | None

    def link(self, root: str) -> str:
        """A browser sends nothing after `#`, so no log sees the secret and no preview spends it."""
        return f"{root}#{'recover' if self.kind == 'recovery' else 'device'}={self.secret}"

    def in_groups(self) -> str:
        return " ".join(re.findall("....", self.secret))


def new_code(kind: CodeKind, chance: Random, now: float) -> Code:
    if kind == "device":
        secret = f"{chance.randrange(10**DIGITS):0{DIGITS}}"
    else:
        secret = urlsafe_b64encode(chance.randbytes(SECRET_BYTES)).decode()
    lifetime = LIFETIME[kind]
    return Code(kind, secret, None if lifetime is None else now + lifetime)


def secret_in(typed: str) -> str | None:
    """From typed digits, or from a link to whatever address, even one that a mail broke over two lines."""
    text = "".join(each for each in unquote(typed) if not each.isspace() and unicodedata.category(each) != "Cf")
    if link := _IN_A_LINK.search(text):
        return link[1]
    if re.fullmatch(_LONG, text):
        return text
    digits = "".join(str(unicodedata.decimal(each)) for each in text if each.isdecimal())
    return digits if len(digits) == DIGITS else None
