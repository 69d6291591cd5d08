"""How much anyone may send. Each limit is far above honest use."""

import math
import time
from collections import deque
from collections.abc import Callable, Hashable
from ipaddress import IPv6Address, ip_address

from starlette.requests import HTTPConnection

from qwirkle.core.refusals import TooMany
from qwirkle.core.settings import Settings
from qwirkle.rules.refusal import Refusal

LARGEST_MESSAGE = 65_536
REQUEST_SECONDS = 20
HELLO_SECONDS = 10
SOCKETS_A_SEAT = 8
SOCKETS_A_PERSON = 20
HOUR = 3600


class Rate:
    """At most `count` in any `seconds`, for each key.

    The `limits` package does this too, but its in-memory store starts a thread and walks every key up to 100 times a
    second, which a check on each message of 10,000 sockets can't afford.
    """

    def __init__(self, count: int | None, seconds: float, reason: TooMany, clock: Callable[[], float]) -> None:
        self._count, self._seconds, self._reason, self._clock = count, seconds, reason, clock
        self._recent: dict[Hashable, deque[float]] = {}
        self._tidied_at = clock()

    def check(self, key: Hashable) -> None:
        times = self._recent.get(key)
        if times and len(times) == self._count and (wait := times[0] + self._seconds - self._clock()) > 0:
            minutes = math.ceil(wait / 60) if self._seconds >= HOUR else None
            raise Refusal(self._reason, count=minutes, retry_after=math.ceil(wait))

    def spend(self, key: Hashable) -> None:
        if self._count is None:
            return
        self.check(key)
        now = self._clock()
        if now > self._tidied_at + self._seconds:
            self._recent = {other: times for other, times in self._recent.items() if times[-1] > now - self._seconds}
            self._tidied_at = now
        self._recent.setdefault(key, deque(maxlen=self._count)).append(now)


class Limits:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        def rate(count: int, seconds: float, reason: TooMany) -> Rate:
            return Rate(count if settings.rate_limits else None, seconds, reason, clock)

        # By address. Each process counts for itself, so the workers share out the limits that guard a secret.
        people = settings.group_size
        self.wrong_guesses = rate(people // settings.workers, 60, TooMany.TOO_MANY_WRONG_CODES)
        self.wrong_passwords = rate(people // settings.workers, 60, TooMany.TOO_MANY_WRONG_PASSWORDS)
        self.rooms = rate(20 * people, HOUR, TooMany.TOO_MANY_ROOMS)
        self.joins = rate(100 * people, HOUR, TooMany.TOO_MANY_JOINS)
        self.anonymous = rate(30 * people, 10, TooMany.TOO_FAST)
        # By token.
        self.messages = rate(100, 3, TooMany.TOO_FAST)
        self.talk = rate(30, 20, TooMany.TOO_FAST)
        # By person.
        self.test_pushes = rate(6, 60, TooMany.TOO_FAST)
        self.circle_commands = rate(300, 600, TooMany.TOO_FAST)
        self.person_requests = rate(30, 600, TooMany.TOO_FAST)


def address_of(connection: HTTPConnection) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or address.packed[:8].hex())
    return host
