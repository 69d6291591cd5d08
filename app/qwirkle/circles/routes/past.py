"""A circle's standings and results."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.responses import StreamingResponse

from qwirkle.circles.logic import spreadsheet
from qwirkle.circles.logic.schema import HeadToHead, Results, Standings
from qwirkle.circles.logic.standings import head_to_head, night_period, ranked
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.logic.view import past_game
from qwirkle.circles.routes.callers import AsMember, OwnCircle
from qwirkle.circles.storage import standings
from qwirkle.core.logic.schema import LARGEST_NUMBER
from qwirkle.core.routes.messages import Before
from qwirkle.core.routes.wiring import TheDatabase, TheLimits
from qwirkle.core.storage.database import Database

RESULTS_A_PAGE = 20
RESULTS_A_CHUNK = 500

Period = Annotated[str, Query(pattern=r"^(night|all|[0-9]{4})$", description="The latest night, all time, or a year.")]

router = APIRouter(prefix="/api")


def _stored_as(circle: Circle, period: str) -> str:
    return night_period(circle.night.number) if period == "night" else period


async def _as_of_period(database: TheDatabase, found: OwnCircle, period: Period = "all") -> Circle:
    return found.as_of_night(database.clock()) if period == "night" else found


CircleOfPeriod = Annotated[Circle, Depends(_as_of_period)]


@router.get("/circles/{circle}/standings")
async def get_standings(database: TheDatabase, found: CircleOfPeriod, period: Period = "all") -> Standings:
    """In their order, and the years that have any."""
    lines = await database.read(standings.lines, found.id, _stored_as(found, period))
    rows = ranked(found, lines, by_places=period != "night" or found.night.by_places)
    return {"standings": rows, "years": await database.read(standings.years, found.id)}


@router.get("/circles/{circle}/standings/{member}")
async def get_head_to_head(
    database: TheDatabase, found: CircleOfPeriod, member: int, period: Period = "all"
) -> HeadToHead:
    """How often that member finished ahead of, level with and behind each other one."""
    selves = [each for each in found.members if found.resolve(each).id == member]
    duels = await database.read(standings.duels, found.id, _stored_as(found, period), selves)
    return {"duels": head_to_head(found, member, duels)}


@router.get("/circles/{circle}/results")
async def get_results(database: TheDatabase, found: OwnCircle, before: Before = LARGEST_NUMBER) -> Results:
    """The 20 finished games before the one with that number, newest first."""
    rows = await database.read(standings.results_before, found.id, before, RESULTS_A_PAGE)
    return {"results": [past_game(*row) for row in rows]}


@router.get(
    "/circles/{circle}/results.csv", response_class=StreamingResponse, responses={200: {"content": {"text/csv": {}}}}
)
async def download_results(
    database: TheDatabase,
    limits: TheLimits,
    caller: AsMember,
    found: OwnCircle,
    separator: spreadsheet.Separator = "comma",
) -> StreamingResponse:
    """Every finished game, newest first, with one row for each seat. German and French Excel need semicolons."""
    limits.person_requests.spend(caller.person)
    headers = {"Content-Disposition": 'attachment; filename="qwirkle-results.csv"'}
    return StreamingResponse(_csv(database, found, separator), headers=headers, media_type="text/csv")


async def _csv(database: Database, circle: Circle, separator: spreadsheet.Separator) -> AsyncIterator[str]:
    yield spreadsheet.heading(separator)
    for before in range(circle.games + 1, 1, -RESULTS_A_CHUNK):
        rows = await database.read(standings.results_before, circle.id, before, RESULTS_A_CHUNK)
        yield spreadsheet.rows(circle, [(number, result) for number, _, result in rows], separator)
