"""The way in for every secret and every code. It asks `authorize`, and counts wrong guesses."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from qwirkle.core.logic.places import Place
from qwirkle.core.logic.refusals import Unavailable
from qwirkle.core.service.limits import Limits
from qwirkle.core.service.shares import Asker
from qwirkle.core.storage.database import Database
from qwirkle.identity.logic.access import Need, authorize
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.logic.refusals import Barred, NotAMember, Stranger
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.storage.credentials import look_up
from qwirkle.rules.refusal import Refusal

T = TypeVar("T")

_NO_GUESS = (Stranger.NOT_IN_ROOM, Stranger.SIGNED_OUT, Stranger.REPLACED, NotAMember.NOT_IN_CIRCLE, Barred.NOT_OWNER)


class Caller(NamedTuple):
    credential: Credential
    address: str

    @property
    def person(self) -> str:
        return self.credential.person

    @property
    def asker(self) -> Asker:
        return Asker(self.address, self.person)


class Gate:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._limits = database, limits

    async def identify(self, secret: str, need: Need) -> Credential:
        """It counts nothing, so its refusal must confirm no code."""
        place = need.id if isinstance(need, Place) else ""
        return authorize(await self._database.read(look_up, hash_secret(secret), place), need)

    async def admit(self, address: str, secret: str, need: Need) -> Caller:
        """A right secret gets in however much its neighbours have guessed."""
        if not secret:
            self._limits.anonymous.spend(address)
        credential = await self.counting(address, self.identify(secret, need))
        self._limits.messages.spend(credential.id)
        return Caller(credential, address)

    async def admit_if_known(self, address: str, secret: str) -> Caller | None:
        """A browser's secret is new until it first gets in somewhere, and that is no wrong guess."""
        try:
            return Caller(await self.identify(secret, "person"), address) if secret else None
        except Refusal as refusal:
            if not isinstance(refusal.reason, Stranger):
                raise
        self._limits.anonymous.spend(address)
        return None

    async def guess(self, address: str, look_up: Callable[[str], Awaitable[T]], code: str) -> T:
        """With only a code. After too many guesses from their address, a right one fares like a wrong one."""
        self._limits.wrong_guesses.check(address)
        self._limits.anonymous.spend(address)
        found = await self.counting(address, look_up(code))
        self._limits.wrong_guesses.check(address)
        return found

    async def counting(self, address: str, attempt: Awaitable[T]) -> T:
        try:
            return await attempt
        except Refusal as refusal:
            self._limits.wrong_guesses.check(address)
            if refusal.reason in _NO_GUESS:  # The secret was right.
                self._limits.anonymous.spend(address)
            elif not isinstance(refusal.reason, Unavailable):
                self._limits.wrong_guesses.spend(address)
            raise
