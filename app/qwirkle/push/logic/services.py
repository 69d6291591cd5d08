"""The only hosts that the server ever posts to."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

# Stricter than any parser of URLs, so that none can find another host in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[A-Za-z0-9._~%/?=&:+,;!*()$-]*")


def service_of(endpoint: str, allowed: Iterable[str]) -> str | None:
    """The endpoint's origin, if it is one of these. A `*` in them stands for the start of a host's name."""
    match = _ENDPOINT.fullmatch(endpoint)
    return match[1] if match and any(fnmatchcase(match[1], origin) for origin in allowed) else None
