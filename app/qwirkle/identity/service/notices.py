"""What a person is told on whichever page they have open."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from qwirkle.core.logic.followers import Followers
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.logic.schema import RequestView


class Notice(NamedTuple):
    request: RequestView
    asker: str
    """The id of that credential, which is not told of itself."""
    for_devices_before: float = math.inf


def topic_of(person: str) -> str:
    return f"notices {person}"


class Notices:
    def __init__(self, followers: Followers) -> None:
        self._followers = followers
        self._by_person: Mapping[str, Sequence[Notice]] = {}

    def requests_for(self, device: Credential) -> list[RequestView]:
        theirs = self._by_person.get(device.person, ())
        return [
            each.request for each in theirs if each.asker != device.id and device.added_at <= each.for_devices_before
        ]

    def replace(self, by_person: Mapping[str, Sequence[Notice]]) -> None:
        former, self._by_person = self._by_person, by_person
        self._followers.wake(
            *(topic_of(each) for each in {*former, *by_person} if former.get(each) != by_person.get(each))
        )
