"""Closes the sockets of secrets that have ended, in whichever process they were signed out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, Protocol

from sqlalchemy import Connection

from qwirkle.core.database import Database
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.identity.storage.credentials import ended_since
from qwirkle.rules.refusal import Reason

P = ParamSpec("P")

NEWS = "signed-out"
# A sign-out's time is read before its commit, and by another host's clock.
SLACK_SECONDS = 60


class Dismissable(Protocol):
    def dismiss(self, reason: Reason) -> None: ...


class SignOuts:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._sockets: dict[str, list[Dismissable]] = {}
        self._looked_at = clock()
        self._recent: set[str] = set()

    @contextmanager
    def watching(self, secret_hash: str, socket: Dismissable) -> Iterator[None]:
        if secret_hash in self._recent:  # It ended while it was being let in.
            socket.dismiss(Stranger.SIGNED_OUT)
        sockets = self._sockets.setdefault(secret_hash, [])
        sockets.append(socket)
        try:
            yield
        finally:
            sockets.remove(socket)
            if not sockets:
                del self._sockets[secret_hash]

    async def write(
        self, end: Callable[Concatenate[Connection, P], list[str]], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """For a write that returns the hashes of the secrets that it ends."""

        def end_and_tell(connection: Connection) -> list[str]:
            self._database.tell_peers(connection, [NEWS])
            return end(connection, *args, **kwargs)

        self._dismiss(await self._database.write(end_and_tell))

    async def look(self) -> None:
        now = self._clock()
        if self._sockets:
            ended = await self._database.read(ended_since, min(now, self._looked_at) - SLACK_SECONDS)
            self._recent.clear()
            self._dismiss(ended)
        self._looked_at = now

    def _dismiss(self, ended: Iterable[str]) -> None:
        for secret_hash in ended:
            self._recent.add(secret_hash)
            for socket in self._sockets.get(secret_hash, ()):
                socket.dismiss(Stranger.SIGNED_OUT)
