"""Gets a day's puzzle, and counts tries at it."""

import asyncio
from collections.abc import Sequence
from datetime import date
from functools import reduce

from qwirkle.core.service.limits import Limits
from qwirkle.core.service.shares import Asker, Quota
from qwirkle.core.storage.database import Database
from qwirkle.identity.service.gate import Caller
from qwirkle.puzzle.logic.days import day_meant, oldest_kept
from qwirkle.puzzle.logic.making import make
from qwirkle.puzzle.logic.schema import DailyPuzzle, Puzzle, PuzzleSolver, PuzzleTry, PuzzleVerdict
from qwirkle.puzzle.logic.tries import counting, judged, progress
from qwirkle.puzzle.storage import puzzles, tries
from qwirkle.rooms.service.thinkers import Pool
from qwirkle.rules.notation import WrittenPlacement

Play = Sequence[WrittenPlacement]


class Puzzles:
    """It is given the reviews' thinker, so that no bot ever queues behind a puzzle."""

    def __init__(self, database: Database, thinker: Pool, limits: Limits, people: int) -> None:
        self._database, self._thinker, self._limits = database, thinker, limits
        self._making, self._old_days = asyncio.Lock(), Quota(people)

    async def of_day(self, written: str | None, address: str) -> tuple[date, Puzzle]:
        self._limits.anonymous.spend(address)
        day = day_meant(written, self._database.clock())
        return day, await self._puzzle(day, address)

    async def show(self, written: str | None, address: str, caller: Caller | None) -> DailyPuzzle:
        day, puzzle = await self.of_day(written, address)
        tried = await self._database.read(tries.of_person, caller.person, day) if caller else []
        return {"date": str(day), **puzzle["position"], **progress(puzzle, tried, await self._solvers(day, caller))}

    async def attempt(
        self, written: str, play: Play, earlier: Sequence[Play], address: str, caller: Caller | None
    ) -> PuzzleVerdict:
        """Where no tries are stored, the caller's own account of the `earlier` ones stands in for them."""
        day, puzzle = await self.of_day(written, address)
        latest, told = judged(puzzle, play), [judged(puzzle, each) for each in earlier]

        def with_latest(stored: list[PuzzleTry]) -> list[PuzzleTry]:
            return reduce(counting, [latest] if stored else [*told, latest], stored)

        if caller and self._is_kept(day):
            tried = await self._database.transact(tries.change, caller.credential, day, with_latest)
        else:
            tried = with_latest([])
        known = progress(puzzle, tried, await self._solvers(day, caller))
        return {"score": latest["score"], "solved": latest["solved"], **known}

    async def sweep(self) -> None:
        await self._database.write(puzzles.forget_before, oldest_kept(self._database.clock()))

    def _is_kept(self, day: date) -> bool:
        return day >= oldest_kept(self._database.clock())

    async def _solvers(self, day: date, caller: Caller | None) -> list[PuzzleSolver]:
        return await self._database.read(tries.solvers, caller.person, day) if caller else []

    async def _puzzle(self, day: date, address: str) -> Puzzle:
        asker = Asker(address, f"puzzles for {address}")
        if not self._is_kept(day):
            self._limits.old_puzzles.spend(address)
            with self._old_days.holding(asker):
                return await self._thinker.think(asker, make, day, urgent=False)
        if found := await self._database.read(puzzles.find, day):
            return found
        async with self._making:
            found = await self._database.read(puzzles.find, day)
            return found or await self._database.write(puzzles.keep, day, await self._thinker.think(asker, make, day))
