"""Who gets to which room. Every route that could confirm a code comes through here."""

import secrets
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from qwirkle.rooms.codes import tidy_code
from qwirkle.rooms.commands import BaseCommand, React, Say
from qwirkle.rooms.refusals import Missing
from qwirkle.rules.refusal import Refusal
from qwirkle.service.identity import hash_token
from qwirkle.service.live import LiveRoom
from qwirkle.service.refusals import Unavailable
from qwirkle.service.service import Service
from qwirkle.web.limits import Limits, address_of
from qwirkle.web.refusals import Barred


class Caller(NamedTuple):
    live: LiveRoom
    token: str
    token_hash: str
    member: int


class Gate:
    def __init__(self, service: Service, limits: Limits) -> None:
        self.service = service
        self.limits = limits

    async def find(self, address: str, code: str) -> LiveRoom:
        """With only a code. After too many guesses from their address, a right one fares like a wrong one."""
        self.limits.wrong_guesses.check(address)
        self.limits.anonymous.spend(address)
        try:
            live = await self._open(code)
        except Refusal as refusal:
            self._count_wrong(address, refusal)
            raise
        self.limits.wrong_guesses.check(address)
        return live

    async def admit(self, address: str, code: str, token: str) -> Caller:
        """A right token gets in however much its neighbours have guessed."""
        if not token:
            self.limits.anonymous.spend(address)
        try:
            caller = await self.identify(code, token)
        except Refusal as refusal:
            self._count_wrong(address, refusal)
            raise
        self.limits.messages.spend(caller.token_hash)
        return caller

    async def identify(self, code: str, token: str) -> Caller:
        live, token_hash = await self._open(code), hash_token(token)
        return Caller(live, token, token_hash, live.member(token_hash))

    async def command(self, caller: Caller, command: BaseCommand) -> int:
        if isinstance(command, Say | React):
            self.limits.talk.spend(caller.token_hash)
        return await self.service.command(caller.live, caller.token_hash, command)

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
        else:
            self.limits.wrong_guesses.spend(address)


async def _gate(request: Request) -> Gate:
    gate: Gate = request.app.state.gate
    return gate


async def _address(request: Request) -> str:
    return address_of(request)


TheGate = Annotated[Gate, Depends(_gate)]
Address = Annotated[str, Depends(_address)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _by_code(gate: TheGate, address: Address, code: str) -> LiveRoom:
    return await gate.find(address, code)


async def _by_token(gate: TheGate, address: Address, code: str, bearer: _Bearer) -> Caller:
    return await gate.admit(address, code, bearer.credentials if bearer else "")


RoomByCode = Annotated[LiveRoom, Depends(_by_code)]
Admitted = Annotated[Caller, Depends(_by_token)]
