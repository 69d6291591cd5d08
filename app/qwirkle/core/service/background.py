"""Background tasks. One that fails is logged, and harms no other."""

import asyncio
import logging
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from qwirkle.core.storage.database import DatabaseDown
from qwirkle.rules.refusal import Refusal

RETRY_SECONDS = 1

log = logging.getLogger(__name__)


def log_failure(what: str, error: BaseException) -> None:
    """With the place and the kind of the error but not its text, which could quote a hand."""
    log.error("%s failed: %s\n%s", what, type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


async def survive(work: Awaitable[object]) -> bool:
    """Whether it went well. The database logs its own troubles, and a refusal means that the room has moved on."""
    try:
        await work
    except (DatabaseDown, Refusal):
        return False
    except Exception as error:
        log_failure("A background task", error)
        return False
    return True


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Callable[..., Awaitable[object]], *args: object) -> asyncio.Task[None]:
        async def run() -> None:
            await survive(work(*args))

        return self._keep(run())

    def repeat(self, work: Callable[[], Awaitable[object]], every: float, first_after: float | None = None) -> None:
        async def run() -> None:
            await asyncio.sleep(every if first_after is None else first_after)
            while True:
                await asyncio.sleep(every if await survive(work()) else max(every, RETRY_SECONDS))

        self._keep(run())

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _keep(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
