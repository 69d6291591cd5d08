"""A device: one browser at one address, with a secret of its own."""

from typing import NamedTuple

from qwirkle.rooms.logic.state import PERSON

MOST_DEVICES = 50
ID_LENGTH = 12

# The first that matches counts, since browsers name the ones that they descend from too.
_SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook", "Windows": "Windows"}
_SYSTEMS |= {"Macintosh": "Mac", "Linux": "Linux"}
_BROWSERS = {"Edg": "Edge", "OPR/": "Opera", "SamsungBrowser": "Samsung Internet", "Firefox": "Firefox"}
_BROWSERS |= {"FxiOS": "Firefox", "CriOS": "Chrome", "Chrome": "Chrome", "Safari": "Safari"}


class Device(NamedTuple):
    secret_hash: str
    person: str
    label: str
    seen_at: float | None = None
    """None until it is stored."""

    @property
    def id(self) -> str:
        return self.secret_hash[: 2 * ID_LENGTH]


def first_device(secret_hash: str, label: str) -> Device:
    """Its person follows from it, so that two requests that arrive together make the same one."""
    return Device(secret_hash, PERSON + secret_hash[-2 * ID_LENGTH :], label)


def label_for(user_agent: str) -> str:
    """Enough to tell one's own devices apart, in any language."""
    found = (
        next((name for mark, name in names.items() if mark in user_agent), None) for names in (_SYSTEMS, _BROWSERS)
    )
    return " · ".join(filter(None, found))
