"""The one thread that writes. It commits all the moves that are waiting as one transaction."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

T = TypeVar("T")
Work = Callable[[Connection], T]

LARGEST_BATCH = 200

ATTEMPTS = 3
_DEADLOCK = "40P01"


class Outdated(Exception):
    """What a write was decided on has changed since."""


def _lost_a_race(outcome: object) -> bool:
    """Another process was first, or Postgres ended a deadlock with it. Nothing was stored."""
    deadlocked = isinstance(outcome, DBAPIError) and getattr(outcome.orig, "sqlstate", "") == _DEADLOCK
    return deadlocked or isinstance(outcome, Outdated | IntegrityError)


class Batched(NamedTuple):
    """One of many small writes that can share a transaction. All of them have the same `store`."""

    key: str
    item: Any
    store: Callable[[Connection, Sequence[Any]], None]


class Job(NamedTuple):
    what: Batched | Work[Any]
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

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._connection: Connection | None = None
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, what: Batched | Work[Any]) -> asyncio.Future[Any]:
        """For a batched write, the answer is whether it was stored. Cancelling it drops a job that hasn't begun."""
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
            batch = [(job.what, job.answer) for job in jobs if isinstance(job.what, Batched)]
            if batch:
                # In the order of their keys, so that the writers of two processes can't deadlock.
                self._commit(sorted(batch, key=lambda entry: entry[0].key))
            for what, answer in jobs:
                if not isinstance(what, Batched) and not answer.done():
                    self._tell([answer], self._outcome_of_a_few_tries(what))
            if None in waiting:
                break
        if self._connection:
            self._connection.close()
        self._engine.dispose()

    def _commit(self, batch: Sequence[tuple[Batched, asyncio.Future[Any]]]) -> None:
        store, items = batch[0][0].store, [each.item for each, _ in batch]
        error = self._outcome(lambda connection: store(connection, items))
        if error is None:
            self._tell([answer for _, answer in batch], True)
        elif len(batch) == 1:
            self._tell([batch[0][1]], False if _lost_a_race(error) else error)
        else:
            for each, answer in batch:
                if not answer.done():
                    self._commit([(each, answer)])

    def _outcome_of_a_few_tries(self, work: Work[T]) -> T | Exception:
        """After a race with another process, the work sees what that one did."""
        for _ in range(ATTEMPTS):
            if not _lost_a_race(outcome := self._outcome(work)):
                break
        return outcome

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
            if isinstance(error, DBAPIError) and not _lost_a_race(error):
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
