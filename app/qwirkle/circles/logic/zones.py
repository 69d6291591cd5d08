"""Time zones, by the names that browsers give them, such as `Europe/Berlin`."""

from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field


@cache
def _names() -> set[str]:
    return available_timezones() - {"localtime"}  # That one is the server's own, under no lasting name.


def is_known(name: str) -> bool:
    return name in _names()


def _require_known(name: str) -> str:
    if not is_known(name):
        raise ValueError("this server knows no time zone of that name")
    return name


ZoneName = Annotated[str, Field(max_length=100)]
KnownZone = Annotated[ZoneName, AfterValidator(_require_known)]
