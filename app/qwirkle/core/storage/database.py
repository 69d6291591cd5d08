"""The database as the event loop sees it: every call is awaited, and none takes longer than a few seconds."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, Literal, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from qwirkle.core.logic.followers import Followers
from qwirkle.core.storage.engines import READERS, cause, open_engine
from qwirkle.core.storage.notifications import notify
from qwirkle.core.storage.transaction import Transaction
from qwirkle.core.storage.writer import Batched, Writer, once_more_if_disconnected

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE_SECONDS = 8
COMPLAINT_SECONDS = 10

log = logging.getLogger(__name__)


class DatabaseDown(Exception):
    """A write that ends in this may have been committed all the same."""


class Overloaded(DatabaseDown):
    """It ran out of time, but the database was answering those before it all the while."""


class Database:
    def __init__(self, url: URL, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self.followers = Followers()
        self.process = secrets.token_hex(6)
        self.engine = open_engine(url)
        self.can_notify = self.engine.dialect.name == "postgresql"
        self.has_peers = True
        self.failures = 0
        self._quiet_until: dict[int, float] = {}
        self._answered_at = {"reads": 0.0, "writes": 0.0}
        self._writer = Writer(open_engine(url))
        self._readers = ThreadPoolExecutor(READERS, "reader")

    async def append(self, item: Batched) -> bool:
        """With others of its kind, in one transaction. True once it is committed; False if another got there first."""
        stored: bool = await self._patiently(self._writer.submit(item), "writes")
        return stored

    async def transact(self, work: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """A write that wakes the sockets that follow what it changed. It may be run more than once."""

        def run(connection: Connection) -> tuple[T, set[str]]:
            result = work(tx := Transaction(connection, self.clock()), *args, **kwargs)
            self.tell_peers(connection, dict.fromkeys(tx.topics, ""))
            return result, tx.topics

        result, topics = await self.write(run)
        self.followers.wake(*topics)
        return result

    async def write(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        answer = self._writer.submit(lambda connection: query(connection, *args, **kwargs))
        result: T = await self._patiently(answer, "writes")
        return result

    async def read(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def attempt() -> T:
            with self.engine.connect() as connection:
                return query(connection, *args, **kwargs)

        loop = asyncio.get_running_loop()
        return await self._patiently(loop.run_in_executor(self._readers, once_more_if_disconnected, attempt), "reads")

    @property
    def notifies(self) -> bool:
        return self.can_notify and self.has_peers

    def tell_peers(self, connection: Connection, news: Mapping[str, str]) -> None:
        """By topic, once the transaction commits."""
        if news and self.notifies:
            notify(connection, self.process, news)

    async def close(self) -> None:
        await asyncio.to_thread(self._writer.close, PATIENCE_SECONDS)
        await asyncio.to_thread(self._readers.shutdown, cancel_futures=True)
        self.engine.dispose()

    async def _patiently(self, answer: Awaitable[T], queue: Literal["reads", "writes"]) -> T:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                result = await answer
        except SQLAlchemyError as error:
            raise self._failure(cause(error)) from None
        except TimeoutError:
            if time.monotonic() - self._answered_at[queue] > PATIENCE_SECONDS / 2:
                raise self._failure(f"no answer within {PATIENCE_SECONDS} seconds") from None
            self._complain(logging.WARNING, "The server has more work than it can do, and turns some requests away.")
            raise Overloaded from None
        self._answered_at[queue] = time.monotonic()
        return result

    def _failure(self, trouble: str) -> DatabaseDown:
        self.failures += 1
        self._complain(logging.ERROR, f"The database failed: {trouble}. Moves are refused until it works again.")
        return DatabaseDown(trouble)

    def _complain(self, level: int, sentence: str) -> None:
        if time.monotonic() >= self._quiet_until.get(level, 0):
            self._quiet_until[level] = time.monotonic() + COMPLAINT_SECONDS
            log.log(level, sentence)
