"""Who gets to which room, and who is which person. Every route that could confirm a code comes through here."""

import re
import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated, NamedTuple, TypeVar

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from qwirkle.circles.logic.state import Circle
from qwirkle.circles.storage.circles import rows_of
from qwirkle.core.limits import Limits, address_of
from qwirkle.core.refusals import Barred
from qwirkle.core.shares import Asker
from qwirkle.core.unavailable import Unavailable
from qwirkle.identity.logic.credentials import Device, label_for
from qwirkle.identity.logic.hashes import hash_token
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.identity.storage.credentials import has_ended
from qwirkle.identity.storage.links import StoredCode
from qwirkle.people.service.people import SeatOutcome
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rooms.logic.commands import BaseCommand, React, Rename, Say
from qwirkle.rooms.logic.refusals import Missing, Unauthorized
from qwirkle.rooms.routes.messages import SECRET_PATTERN
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rules.refusal import Refusal
from qwirkle.services import Service

T = TypeVar("T")


class Caller(NamedTuple):
    live: LiveRoom
    token: str
    secret_hash: str
    key: str
    """What the room knows them by: the token's hash, or their person if the token is a device's secret."""
    member: int
    address: str = ""

    @property
    def asker(self) -> Asker:
        return Asker(self.address, self.key)


class Gate:
    def __init__(self, service: Service, limits: Limits) -> None:
        self.service = service
        self.limits = limits

    async def find(self, address: str, code: str) -> LiveRoom:
        """With only a room's code."""
        return await self._guess(address, self._open, code)

    async def find_code(self, address: str, typed: str) -> StoredCode:
        return await self._guess(address, self.service.people.find_code, typed)

    async def find_circle(self, address: str, code: str, device: Device | None = None) -> Circle:
        """A member gets in however much their neighbours have guessed."""
        theirs = await self.service.database.read(rows_of, device.person) if device else []
        if any(row["code"] == tidy_code(code) for row in theirs):
            return await self.service.circles.find(code)
        return await self._guess(address, self.service.circles.find, code)

    async def _guess(self, address: str, look_up: Callable[[str], Awaitable[T]], code: str) -> T:
        """After too many guesses from their address, a right one fares like a wrong one."""
        self.limits.wrong_guesses.check(address)
        self.limits.anonymous.spend(address)
        try:
            found = await look_up(code)
        except Refusal as refusal:
            self._count_wrong(address, refusal)
            raise
        self.limits.wrong_guesses.check(address)
        return found

    async def admit(self, address: str, code: str, token: str) -> Caller:
        """A right token gets in however much its neighbours have guessed."""
        if not token:
            self.limits.anonymous.spend(address)
        try:
            caller = await self.identify(code, token)
        except Refusal as refusal:
            self._count_wrong(address, refusal)
            raise
        self.limits.messages.spend(caller.secret_hash)
        return caller._replace(address=address)

    async def identify(self, code: str, token: str) -> Caller:
        live, token_hash = await self._open(code), hash_token(token)
        key = token_hash
        if token_hash in live.room.adopted:
            if await self.service.database.read(has_ended, token_hash):
                raise Refusal(Stranger.SIGNED_OUT)
        elif token and token_hash not in live.room.tokens and (device := await self.service.people.find(token)):
            key = device.person
            if key not in live.room.tokens and live.why_not_in(key).reason is Unauthorized.BAD_TOKEN:
                raise Refusal(Stranger.NOT_IN_ROOM)
        if self.service.cache.rooms.get(live.code) is not live:  # Dropped meanwhile, and no socket may follow that.
            return await self.identify(code, token)
        return Caller(live, token, token_hash, key, live.member(key))

    async def sign_in(self, address: str, secret: str) -> Device:
        """As with a room, a right secret gets in however much its neighbours have guessed."""
        try:
            device = await self.service.people.known(secret)
        except Refusal as refusal:
            self._count_wrong(address, refusal)
            raise
        self.limits.messages.spend(device.secret_hash)
        return device

    async def device_if_known(self, address: str, secret: str) -> Device | None:
        try:
            return await self.sign_in(address, secret) if secret else None
        except Refusal as refusal:
            if not isinstance(refusal.reason, Stranger):
                raise
        return None

    async def adopt(self, address: str, secret: str, label: str, seats: list[tuple[str, str]]) -> list[SeatOutcome]:
        """A wrong code and a wrong token look alike here, so no code is confirmed."""
        self.limits.anonymous.spend(address)
        device = await self.service.people.known_or_new(secret, label)
        if device.seen_at is None:
            self.limits.joins.spend(address)
        outcomes = [await self._adopt(device, code, token) for code, token in seats]
        if "unknown" in outcomes:
            self.limits.wrong_guesses.spend(address)
        return outcomes

    async def _adopt(self, device: Device, code: str, token: str) -> SeatOutcome:
        try:
            return await self.service.people.adopt(device, await self._open(code), hash_token(token))
        except Refusal as refusal:
            if refusal.reason is Unavailable.SERVER_BUSY:
                raise
        return "unknown"

    async def command(self, caller: Caller, command: BaseCommand) -> int:
        if isinstance(command, Say | React | Rename):
            self.limits.talk.spend(caller.secret_hash)
        caller.live.asker = caller.asker
        return await self.service.rooms.command(caller.live, caller.key, command, caller.secret_hash)

    def check_password(self, address: str, password: str | None) -> None:
        if (wanted := self.service.settings.create_password) is None:
            return
        if not password:
            raise Refusal(Barred.PASSWORD_NEEDED)
        self.limits.wrong_passwords.check(address)
        if not secrets.compare_digest(hash_token(password.strip()), hash_token(wanted.get_secret_value())):
            self.limits.wrong_passwords.spend(address)
            raise Refusal(Barred.WRONG_PASSWORD)

    async def _open(self, typed: str) -> LiveRoom:
        if (code := tidy_code(typed)) is None:
            raise Refusal(Missing.ROOM_NOT_FOUND)
        return await self.service.cache.open(code)

    def _count_wrong(self, address: str, refusal: Refusal) -> None:
        if isinstance(refusal.reason, Unavailable):
            self.limits.wrong_guesses.check(address)
        elif refusal.reason in (Stranger.NOT_IN_ROOM, Stranger.SIGNED_OUT):  # Both code and secret were right.
            self.limits.wrong_guesses.check(address)
            self.limits.anonymous.spend(address)
        else:
            self.limits.wrong_guesses.spend(address)


async def _gate(request: Request) -> Gate:
    gate: Gate = request.app.state.gate
    return gate


async def _address(request: Request) -> str:
    return address_of(request)


TheGate = Annotated[Gate, Depends(_gate)]
Address = Annotated[str, Depends(_address)]
_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _bearer(credentials: _Credentials) -> str:
    return credentials.credentials if credentials else ""


async def _label(request: Request) -> str:
    return label_for(request.headers.get("user-agent", ""))


Bearer = Annotated[str, Depends(_bearer)]
Label = Annotated[str, Depends(_label)]


async def _secret(bearer: Bearer) -> str:
    """One that could be a device's, whether or not it is."""
    if not re.fullmatch(SECRET_PATTERN, bearer):
        raise Refusal(Stranger.UNKNOWN_DEVICE)
    return bearer


async def _by_device(gate: TheGate, address: Address, bearer: Bearer) -> Device:
    return await gate.sign_in(address, bearer)


async def _by_code(gate: TheGate, address: Address, code: str) -> LiveRoom:
    return await gate.find(address, code)


async def _by_token(gate: TheGate, address: Address, code: str, credentials: _Credentials) -> Caller:
    return await gate.admit(address, code, await _bearer(credentials))


RoomByCode = Annotated[LiveRoom, Depends(_by_code)]
Secret = Annotated[str, Depends(_secret)]
SignedIn = Annotated[Device, Depends(_by_device)]
Admitted = Annotated[Caller, Depends(_by_token)]
