"""Today's puzzle. No route needs a token; with a device's secret, tries are kept and count in circles."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from qwirkle.core.routes.wiring import Address, provided
from qwirkle.core.service.shares import Asker, SpareTime
from qwirkle.identity.routes.callers import AsAnyone
from qwirkle.puzzle.logic.schema import DailyPuzzle, PuzzleVerdict
from qwirkle.puzzle.logic.tries import TRIES, laid_out
from qwirkle.puzzle.service import Puzzles
from qwirkle.rooms.logic.commands import Placements
from qwirkle.rooms.routes.messages import Verdict
from qwirkle.rooms.routes.verdicts import verdict_on
from qwirkle.rules.state import Ruleset

router = APIRouter(prefix="/api/puzzle")

ThePuzzles = Annotated[Puzzles, provided(Puzzles)]
TheSpareTime = Annotated[SpareTime, provided(SpareTime)]


class PuzzleDraft(BaseModel):
    date: str
    placements: Placements


class PuzzleAttempt(PuzzleDraft):
    earlier: Annotated[
        list[Placements], Field(max_length=TRIES, description="The plays tried before, if the server keeps none.")
    ] = []


@router.get("")
async def get_puzzle(puzzles: ThePuzzles, address: Address, caller: AsAnyone, date: str | None = None) -> DailyPuzzle:
    """Today's, by UTC, or that of an earlier date such as 2027-01-31."""
    return await puzzles.show(date, address, caller)


@router.post("/draft")
async def judge_puzzle_draft(
    puzzles: ThePuzzles, spare_time: TheSpareTime, address: Address, draft: PuzzleDraft
) -> Verdict:
    """Judges a draft on that day's position. It costs no try, and says nothing of the answer."""
    _, puzzle = await puzzles.of_day(draft.date, address)
    async with spare_time.turn(Asker(address, "")):
        return verdict_on(Ruleset(), *laid_out(puzzle), draft.placements)


@router.post("/attempts")
async def attempt_puzzle(puzzles: ThePuzzles, address: Address, caller: AsAnyone, body: PuzzleAttempt) -> PuzzleVerdict:
    """An illegal play, a repeated one and any after the last try are not counted."""
    return await puzzles.attempt(body.date, body.placements, body.earlier, address, caller)
