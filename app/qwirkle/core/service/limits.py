"""How much anyone may send. Each limit is just above what a class of thirty brings."""

import math
import shutil
import time
from collections import deque
from collections.abc import Callable, Hashable
from ipaddress import IPv6Address, ip_address

from starlette.requests import HTTPConnection

from qwirkle.core.logic.refusals import TooMany, Unavailable
from qwirkle.core.logic.settings import Settings
from qwirkle.core.storage.engines import parse_url, sqlite_path
from qwirkle.rules.refusal import Refusal

LARGEST_MESSAGE = 65_536
REQUEST_SECONDS = 20
HELLO_SECONDS = 10
HOUR = 3600
BYTES_A_PERSON_AN_HOUR = 333_000
FREE_BYTES_FOR_MOVES = 200_000_000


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


class Allowance:
    """So many bytes an hour for each key. What is spent comes back steadily."""

    def __init__(self, size: int | None, clock: Callable[[], float]) -> None:
        self._size, self._clock = size, clock
        self._whole_again_at: dict[Hashable, float] = {}
        self._tidied_at = clock()

    def spend(self, key: Hashable, amount: int, on_credit: bool = False) -> None:
        if self._size is None:
            return
        now = self._clock()
        if now > self._tidied_at + HOUR:
            self._whole_again_at = {other: at for other, at in self._whole_again_at.items() if at > now}
            self._tidied_at = now
        whole_again_at = max(now, self._whole_again_at.get(key, now)) + HOUR * amount / self._size
        if (wait := whole_again_at - HOUR - now) > 0 and not on_credit:
            raise Refusal(TooMany.TOO_MUCH_STORED, count=math.ceil(wait / 60), retry_after=math.ceil(wait))
        self._whole_again_at[key] = whole_again_at


class Limits:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        def rate(count: int, seconds: float, reason: TooMany) -> Rate:
            return Rate(count if settings.rate_limits else None, seconds, reason, clock)

        # By address. Each process counts for itself, so the workers share out the limits that guard a secret.
        people = settings.group_size
        self.wrong_guesses = rate(people // settings.workers, 60, TooMany.TOO_MANY_WRONG_CODES)
        self.wrong_passwords = rate(people // settings.workers, 60, TooMany.TOO_MANY_WRONG_PASSWORDS)
        self.rooms = rate(5 * people, HOUR, TooMany.TOO_MANY_ROOMS)
        self.joins = rate(20 * people, HOUR, TooMany.TOO_MANY_JOINS)
        self.anonymous = rate(30 * people, 10, TooMany.TOO_FAST)
        self.requests = rate(3 * people, 600, TooMany.TOO_FAST)
        self.old_puzzles = rate(3 * people, 600, TooMany.TOO_FAST)
        self.storage = Allowance(BYTES_A_PERSON_AN_HOUR * people if settings.rate_limits else None, clock)
        self._file = sqlite_path(parse_url(settings.database))
        # By credential.
        self.messages = rate(100, 3, TooMany.TOO_FAST)
        self.signs = rate(100, 3, TooMany.TOO_FAST)
        # By person.
        self.points = rate(15, 10, TooMany.TOO_FAST)
        self.talk = rate(30, 20, TooMany.TOO_FAST)
        self.test_pushes = rate(6, 60, TooMany.TOO_FAST)
        self.circle_commands = rate(300, 600, TooMany.TOO_FAST)
        self.person_requests = rate(30, 600, TooMany.TOO_FAST)

    def store(self, address: str, size: int) -> None:
        """For all that is stored, except moves. Those get the last of a disk."""
        if self._file and shutil.disk_usage(self._file.parent).free < FREE_BYTES_FOR_MOVES:
            raise Refusal(Unavailable.DISK_FULL)
        self.storage.spend(address, size)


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
