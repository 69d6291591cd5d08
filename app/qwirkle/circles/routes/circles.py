"""Making a circle, coming in, and acting in it."""

from typing import Annotated

from fastapi import APIRouter, Body, Request

from qwirkle.circles.logic import loans, zones
from qwirkle.circles.logic.commands import CircleCommand, NewGame, StartRound
from qwirkle.circles.logic.schema import CircleView
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.routes import messages
from qwirkle.circles.routes.callers import AsMember, CircleByLink, CircleId, OwnCircle, find_by_link
from qwirkle.circles.service import circles as service
from qwirkle.circles.storage import circles
from qwirkle.circles.storage.rooms import takes_only_members
from qwirkle.core.logic.schema import Link
from qwirkle.core.routes.messages import SiteRoot
from qwirkle.core.routes.wiring import Address, TheDatabase, TheLimits, TheSite
from qwirkle.core.storage.database import Database
from qwirkle.identity.logic.model import Applicant
from qwirkle.identity.logic.secrets import hash_secret, new_id
from qwirkle.identity.routes.callers import AsAnyone, AsPerson, Bearer, Label, TheAdmission, TheGate
from qwirkle.rooms.routes import costs
from qwirkle.rooms.routes.callers import Admitted, TheRooms, TheWrites

router = APIRouter(prefix="/api")


def _door(circle: Circle, person: str | None) -> messages.CircleDoor:
    inside = person in circle.persons()
    return {"id": circle.id, "code": circle.code, "name": circle.name, "locked": circle.locked, "inside": inside}


@router.post("/rooms/{code}/circle", status_code=201)
async def make_circle(
    database: TheDatabase,
    writes: TheWrites,
    admission: TheAdmission,
    inside: Admitted,
    caller: AsPerson,
    bearer: Bearer,
    request: Request,
    body: messages.NewCircle,
) -> messages.RoomCircle:
    """For the host, by a device's secret. They become its keeper, and the room its first table."""
    await admission.require_right_to_create(caller.address, str(request.base_url), bearer, body.password)
    time_zone = body.time_zone if body.time_zone and zones.is_known(body.time_zone) else None
    empty = Circle(new_id(), "", body.name, body.utc_offset, time_zone=time_zone)
    await writes.edit(service.found, inside.live.code, caller.credential, empty)
    return await get_circle_of_room(database, inside)


@router.get("/rooms/{code}/circle")
async def get_circle_of_room(database: TheDatabase, inside: Admitted) -> messages.RoomCircle:
    """The circle that the room belongs to, if the caller may know it."""
    room, person = inside.live.room, inside.caller.person
    circle = await database.read(circles.find, room.circle) if room.circle else None
    if circle is None:
        return {"circle": None}
    is_member = person in circle.persons() and not inside.caller.credential.only_room
    played_there = circle.first_room == room.code and inside.member in circle.first_players
    is_asked = played_there and inside.membership.state == "own" and not circle.locked
    answer: messages.RoomCircle = {"circle": _door(circle, person) if is_member or is_asked else None}
    if not answer["circle"] and (knock := circle.knock_of(person, database.clock())):
        answer["knock"] = "refused" if knock.refused or circle.locked else "waiting"
    if not answer["circle"] and loans.behind_seat(circle, inside.live.roster, inside.membership) is not None:
        answer["members_seat"] = True
    if room.code in circle.night.round_of:
        answer["round"] = circle.night.round_of[room.code]
    if room.is_founding_lobby and circle.rounds:
        answer["gave_way"] = True
    if await database.read(takes_only_members, room.code):
        answer["members_only"] = True
    return answer


@router.post("/rooms/{code}/circle/knock")
async def knock_at_circle(
    database: TheDatabase,
    writes: TheWrites,
    limits: TheLimits,
    inside: Admitted,
    caller: AsPerson,
    screen: bool = False,
) -> messages.RoomCircle:
    """For someone who has only a table's link, by a device's secret: asks the circle's members to let them in."""
    limits.circle_commands.spend(caller.person)
    room = inside.live.room
    await writes.edit(service.knock, room.circle or "", room.code, caller.credential, screen)
    return await get_circle_of_room(database, inside)


@router.get("/circle-links/{code}")
async def look_at_circle_door(circle: CircleByLink, caller: AsAnyone) -> messages.CircleDoor:
    """For someone who has the link. It names nobody. A device's secret is optional."""
    return _door(circle, caller.person if caller else None)


@router.post("/circle-links/{code}", status_code=201)
async def join_circle(
    gate: TheGate,
    database: TheDatabase,
    writes: TheWrites,
    limits: TheLimits,
    address: Address,
    label: Label,
    code: str,
    body: messages.NewCircleMember,
) -> messages.CircleDoor:
    """A person never comes in twice."""
    circle = await find_by_link(gate, database, address, await gate.admit_if_known(address, body.device), code)
    limits.joins.spend(address)
    limits.store(address, costs.JOIN)
    await writes.edit(service.join, circle, Applicant(hash_secret(body.device), label), body.name, body.screen)
    return _door(circle, None) | {"inside": True}


@router.get("/circles/{circle}")
async def get_circle(database: TheDatabase, caller: AsMember, circle: CircleId) -> CircleView:
    """Its members, its tables, and the latest night's standings."""
    return await database.read(service.read_view, circle, caller.person, database.clock())


async def _tables_opened(database: Database, circle: str, command: StartRound) -> int:
    if command.players is None:
        return await database.read(service.count_next_tables, circle, database.clock())
    return len(command.players) // 3 + 1


@router.post("/circles/{circle}/commands")
async def send_circle_command(
    database: TheDatabase,
    rooms: TheRooms,
    writes: TheWrites,
    limits: TheLimits,
    caller: AsMember,
    circle: CircleId,
    command: Annotated[CircleCommand, Body()],
) -> messages.CircleAnswer:
    """Answers once the command is committed. Sent again, it changes nothing and gets the same answer."""
    limits.circle_commands.spend(caller.person)
    if isinstance(command, NewGame | StartRound):
        limits.rooms.spend(caller.address)
        rooms.cache.require_space()
    tables = await _tables_opened(database, circle, command) if isinstance(command, StartRound) else 0
    limits.store(caller.address, costs.JOIN + tables * costs.GAME)
    return {"room": await writes.edit(service.run, circle, caller.credential, command)}


@router.get("/circles/{circle}/invite")
async def get_circle_invite(site: TheSite, found: OwnCircle, page: SiteRoot) -> Link:
    """The link to send. `page` is the root of this site as the caller reaches it."""
    return await site.link(page, f"c/{found.code}")
