"""Sign-in links add a device to a person. Their kinds differ in how long they last; only `recovery` works twice."""

import re
import unicodedata
from base64 import urlsafe_b64encode
from random import Random
from typing import Literal, NamedTuple
from urllib.parse import unquote

from qwirkle.core.logic.times import DAY

LinkKind = Literal["device", "recovery", "operator", "owner"]
"""`operator` is one that the owner sends. `owner` also makes its person an owner."""

# Digits can be typed in any language, and twelve are harder to guess than a room's four words.
DIGITS = 12
SECRET_BYTES = 24
LIFETIME: dict[LinkKind, float | None] = {"device": 600, "operator": 3 * DAY, "owner": 900, "recovery": None}

_LONG = rf"[A-Za-z0-9_-]{{{SECRET_BYTES * 4 // 3}}}"
_IN_A_LINK = re.compile(rf"#(?:device|recover|owner)=([0-9]{{{DIGITS}}}|{_LONG})")


class SignInLink(NamedTuple):
    kind: LinkKind
    secret: str
    expires_at: float | None

    @property
    def fragment(self) -> str:
        """A browser sends nothing after `#`, so no log sees the secret and no preview spends it."""
        word = {"recovery": "recover", "owner": "owner"}.get(self.kind, "device")
        return f"#{word}={self.secret}"

    def in_groups(self) -> str:
        return " ".join(re.findall("....", self.secret))


def new_link(kind: LinkKind, chance: Random, now: float) -> SignInLink:
    if kind == "device":
        secret = f"{chance.randrange(10**DIGITS):0{DIGITS}}"
    else:
        secret = urlsafe_b64encode(chance.randbytes(SECRET_BYTES)).decode()
    lifetime = LIFETIME[kind]
    return SignInLink(kind, secret, None if lifetime is None else now + lifetime)


def secret_in(typed: str) -> str | None:
    """From typed digits, or from a link to whatever address, even one that a mail broke over two lines."""
    text = "".join(each for each in unquote(typed) if not each.isspace() and unicodedata.category(each) != "Cf")
    if link := _IN_A_LINK.search(text):
        return link[1]
    if re.fullmatch(_LONG, text):
        return text
    digits = "".join(str(unicodedata.decimal(each)) for each in text if each.isdecimal())
    return digits if len(digits) == DIGITS else None
