"""Two pictures that an asker and an approver can compare on the phone."""

import hashlib

# Each is old enough for any phone, and has a name that a child knows.
_PICTURES = "🍎🍌🍓🍕🍦🎈🎁🎸🏠🚗🚂🚲🌙🌵🌻🌈🐶🐱🐟🐸🐢🐝🐘🐧🔑🔔👑👓🎩🍄🐌🐴"


def pictures_of(request_id: str) -> list[str]:
    first, second = hashlib.sha256(request_id.encode()).digest()[:2]
    return [_PICTURES[first % len(_PICTURES)], _PICTURES[second % len(_PICTURES)]]
