"""The one thread that writes. It commits whatever changes are waiting as one transaction."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from qwirkle.rooms.storage.appending import Change, Outdated
from qwirkle.rules.refusal import Refusal

T = TypeVar("T")
Work = Callable[[Connection], T]

LARGEST_BATCH = 200

_CONFLICTS = (Outdated, IntegrityError)


class Job(NamedTuple):
    what: Change | Work[Any]
    answer: asyncio.Future[Any]


def once_more_if_disconnected(attempt: Callable[[], T]) -> T:
    """A connection from before a restart of the database is found dead only by using it."""
    try:
        return attempt()
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return attempt()


class Writer:
    """Its engine is its own, so that it never inherits a reader's connection."""

    def __init__(self, engine: Engine, append: Callable[[Connection, Sequence[Change]], None]) -> None:
        self._engine = engine
        self._append = append
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._connection: Connection | None = None
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, what: Change | Work[Any]) -> asyncio.Future[Any]:
        """For a change, the answer is whether it was stored. Cancelling it drops a job that hasn't begun."""
        answer = self._loop.create_future()
        self._jobs.put(Job(what, answer))
        return answer

    def close(self, patience: float) -> None:
        self._jobs.put(None)
        self._thread.join(patience)

    def _run(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty() and len(waiting) < LARGEST_BATCH:
                waiting.append(self._jobs.get())
            jobs = [job for job in waiting if job and not job.answer.done()]
            batch = [(job.what, job.answer) for job in jobs if isinstance(job.what, Change)]
            if batch:
                # In the order of their codes, so that the writers of two processes can't deadlock.
                self._commit(sorted(batch, key=lambda entry: entry[0].after.code))
            for what, answer in jobs:
                if not isinstance(what, Change) and not answer.done():
                    self._tell([answer], self._outcome(what))
            if None in waiting:
                break
        if self._connection:
            self._connection.close()
        self._engine.dispose()

    def _commit(self, batch: Sequence[tuple[Change, asyncio.Future[Any]]]) -> None:
        error = self._outcome(lambda connection: self._append(connection, [change for change, _ in batch]))
        if error is None:
            self._tell([answer for _, answer in batch], True)
        elif len(batch) == 1:
            self._tell([batch[0][1]], False if isinstance(error, _CONFLICTS) else error)
        else:
            for change, answer in batch:
                if not answer.done():
                    self._commit([(change, answer)])

    def _outcome(self, work: Work[T]) -> T | Exception:
        try:
            return once_more_if_disconnected(lambda: self._transact(work))
        except Exception as error:
            return error

    def _transact(self, work: Work[T]) -> T:
        connection = self._connection = self._connection or self._engine.connect()
        try:
            result = work(connection)
            connection.commit()
        except Exception as error:
            self._connection = None
            if not isinstance(error, (*_CONFLICTS, Refusal)):
                connection.invalidate()  # One made while the database was read-only would stay so.
            with suppress(DBAPIError):
                connection.close()  # Rolls back, also after a failed commit.
            raise
        return result

    def _tell(self, answers: list[asyncio.Future[Any]], outcome: object) -> None:
        with suppress(RuntimeError):  # The loop has closed, so nobody waits.
            self._loop.call_soon_threadsafe(_resolve, answers, outcome)


def _resolve(answers: list[asyncio.Future[Any]], outcome: object) -> None:
    for answer in answers:
        if answer.done():
            continue
        if isinstance(outcome, Exception):
            answer.set_exception(outcome)
        else:
            answer.set_result(outcome)
