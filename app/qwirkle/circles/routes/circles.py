"""Making a circle, coming in, acting in it, and looking at its past."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Path, Query
from fastapi.responses import StreamingResponse

from qwirkle.circles.logic import spreadsheet, zones
from qwirkle.circles.logic.commands import CircleCommand, NewGame, StartRound
from qwirkle.circles.logic.schema import CircleView, HeadToHead, Results, Standings
from qwirkle.circles.logic.standings import head_to_head, night_period, ranked
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.logic.view import past_game
from qwirkle.circles.routes import messages
from qwirkle.circles.storage import circles, standings
from qwirkle.core.invites import invite
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.identity.service.access import Address, Admitted, Bearer, Gate, Label, SignedIn, TheGate
from qwirkle.rooms.logic.state import PERSON
from qwirkle.rooms.routes.archive import LARGEST_NUMBER, Before
from qwirkle.rooms.routes.messages import Invite, SiteRoot
from qwirkle.rules.refusal import Refusal

RESULTS_A_PAGE = 20
RESULTS_A_CHUNK = 500

CircleId = Annotated[str, Path(pattern=messages.CIRCLE_ID_PATTERN)]
Period = Annotated[str, Query(pattern=r"^(night|all|[0-9]{4})$", description="The latest night, all time, or a year.")]

router = APIRouter(prefix="/api")


async def _as_member(gate: TheGate, device: SignedIn, circle: CircleId) -> Circle:
    return await gate.service.database.read(circles.load_for, circle, device.person)


OwnCircle = Annotated[Circle, Depends(_as_member)]


def _door(circle: Circle, person: str | None) -> messages.CircleDoor:
    inside = person in circle.persons()
    return {"id": circle.id, "code": circle.code, "name": circle.name, "locked": circle.locked, "inside": inside}


@router.post("/rooms/{code}/circle", status_code=201)
async def make_circle(
    gate: TheGate, address: Address, caller: Admitted, body: messages.NewCircle
) -> messages.RoomCircle:
    """For the host, by a device's secret. They become its keeper, and the room its first table."""
    if not caller.key.startswith(PERSON):
        raise Refusal(Stranger.UNKNOWN_DEVICE)
    gate.check_password(address, body.password)
    gate.limits.rooms.spend(address)
    time_zone = body.time_zone if body.time_zone and zones.is_known(body.time_zone) else None
    await gate.service.circles.found(caller.live, caller.key, body.name, body.utc_offset, time_zone)
    return await get_circle_of_room(gate, caller)


@router.get("/rooms/{code}/circle")
async def get_circle_of_room(gate: TheGate, caller: Admitted) -> messages.RoomCircle:
    """The circle that the room belongs to, if the caller may know it."""
    room = caller.live.room
    circle = await gate.service.database.read(circles.find, room.circle) if room.circle else None
    if circle is None:
        return {"circle": None}
    is_asked = circle.first_room == room.code and not circle.locked and caller.key not in circle.barred
    return {"circle": _door(circle, caller.key) if is_asked or caller.key in circle.persons() else None}


@router.get("/circle-links/{code}")
async def look_at_circle_door(gate: TheGate, address: Address, bearer: Bearer, code: str) -> messages.CircleDoor:
    """For someone who has the link. It names nobody. A device's secret is optional."""
    device = await gate.device_if_known(address, bearer)
    return _door(await gate.find_circle(address, code, device), device.person if device else None)


@router.post("/circle-links/{code}", status_code=201)
async def join_circle(
    gate: TheGate, address: Address, label: Label, code: str, body: messages.NewCircleMember
) -> messages.CircleDoor:
    """A person never comes in twice."""
    circle = await gate.find_circle(address, code)
    gate.limits.joins.spend(address)
    device = await gate.service.people.known_or_new(body.device, label)
    await gate.service.circles.join(circle, device, body.name, body.screen)
    return _door(circle, device.person) | {"inside": True}


@router.get("/circles/{circle}")
async def get_circle(gate: TheGate, device: SignedIn, circle: CircleId) -> CircleView:
    """Its members, its tables, and the latest night's standings."""
    return await gate.service.circles.view(circle, device.person)


@router.post("/circles/{circle}/commands")
async def send_circle_command(
    gate: TheGate, address: Address, device: SignedIn, circle: CircleId, command: Annotated[CircleCommand, Body()]
) -> messages.CircleAnswer:
    """Answers once the command is committed. Sent again, it changes nothing and gets the same answer."""
    gate.limits.circle_commands.spend(device.person)
    if isinstance(command, NewGame | StartRound):
        gate.limits.rooms.spend(address)
    return {"room": await gate.service.circles.command(circle, device, command)}


@router.get("/circles/{circle}/invite")
async def get_circle_invite(gate: TheGate, found: OwnCircle, page: SiteRoot) -> Invite:
    """The link to send. `page` is the root of this site as the caller reaches it."""
    await gate.service.site.look_for_tunnel()
    return invite(gate.service.site, str(page), found.code, folder="c")


def _stored_as(circle: Circle, period: str) -> str:
    return night_period(circle.night.number) if period == "night" else period


async def _as_of_period(gate: TheGate, found: OwnCircle, period: Period = "all") -> Circle:
    return found.as_of_night(gate.service.clock()) if period == "night" else found


CircleOfPeriod = Annotated[Circle, Depends(_as_of_period)]


@router.get("/circles/{circle}/standings")
async def get_standings(gate: TheGate, found: CircleOfPeriod, period: Period = "all") -> Standings:
    """In their order, and the years that have any."""
    lines = await gate.service.database.read(standings.lines, found.id, _stored_as(found, period))
    return {"standings": ranked(found, lines), "years": await gate.service.database.read(standings.years, found.id)}


@router.get("/circles/{circle}/standings/{member}")
async def get_head_to_head(gate: TheGate, found: CircleOfPeriod, member: int, period: Period = "all") -> HeadToHead:
    """How often that member finished ahead of, level with and behind each other one."""
    selves = [each for each in found.members if found.resolve(each).id == member]
    duels = await gate.service.database.read(standings.duels, found.id, _stored_as(found, period), selves)
    return {"duels": head_to_head(found, member, duels)}


@router.get("/circles/{circle}/results")
async def get_results(gate: TheGate, found: OwnCircle, before: Before = LARGEST_NUMBER) -> Results:
    """The 20 finished games before the one with that number, newest first."""
    rows = await gate.service.database.read(standings.results_before, found.id, before, RESULTS_A_PAGE)
    return {"results": [past_game(*row) for row in rows]}


@router.get(
    "/circles/{circle}/results.csv", response_class=StreamingResponse, responses={200: {"content": {"text/csv": {}}}}
)
async def download_results(
    gate: TheGate, device: SignedIn, found: OwnCircle, separator: spreadsheet.Separator = "comma"
) -> StreamingResponse:
    """Every finished game, newest first, with one row for each seat. German and French Excel need semicolons."""
    gate.limits.person_requests.spend(device.person)
    headers = {"Content-Disposition": 'attachment; filename="qwirkle-results.csv"'}
    return StreamingResponse(_csv(gate, found, separator), headers=headers, media_type="text/csv")


async def _csv(gate: Gate, circle: Circle, separator: spreadsheet.Separator) -> AsyncIterator[str]:
    yield spreadsheet.heading(separator)
    for before in range(circle.games + 1, 1, -RESULTS_A_CHUNK):
        rows = await gate.service.database.read(standings.results_before, circle.id, before, RESULTS_A_CHUNK)
        yield spreadsheet.rows(circle, [(number, result) for number, _, result in rows], separator)
