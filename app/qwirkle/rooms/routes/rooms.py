"""Creating a room, coming in, and acting in it."""

from typing import Annotated, Protocol

from fastapi import APIRouter, Body, Request, Response

from qwirkle.core.logic.schema import Link
from qwirkle.core.logic.times import ONLINE
from qwirkle.core.routes.messages import SiteRoot
from qwirkle.core.routes.wiring import Address, TheLimits, TheSite, provided
from qwirkle.core.service.shares import Asker, SpareTime
from qwirkle.identity.logic.model import Applicant
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.routes.callers import AsAnyone, Bearer, Label, TheAdmission
from qwirkle.rooms.logic import door
from qwirkle.rooms.logic.commands import Command
from qwirkle.rooms.logic.history import history
from qwirkle.rooms.logic.practice import continuation
from qwirkle.rooms.logic.schema import View
from qwirkle.rooms.routes import costs, messages
from qwirkle.rooms.routes.callers import Admitted, RoomByCode, TheRooms
from qwirkle.rooms.routes.verdicts import judge_exercise
from qwirkle.rooms.service.entering import Arrival
from qwirkle.rooms.service.timers import Timers
from qwirkle.rules.log import Log
from qwirkle.rules.state import MAX_SEATS

router = APIRouter(prefix="/api")


class PastTurns(Protocol):
    async def log_before(self, code: str, game: int, turn: int) -> tuple[Log, int]:
        """A finished game's log, and how many of its events come before that turn of its review."""


@router.get("/admission")
async def get_admission(
    admission: TheAdmission, site: TheSite, limits: TheLimits, address: Address, bearer: Bearer, request: Request
) -> messages.Admission:
    """Whether the caller may create a room. A device's secret is optional."""
    limits.anonymous.spend(address)
    obstacle = await admission.obstacle(str(request.base_url), bearer)
    return {"obstacle": obstacle.code if obstacle else None, "lasting": site.address(request.base_url).lasting}


@router.post("/rooms", status_code=201)
async def create_room(
    rooms: TheRooms,
    admission: TheAdmission,
    limits: TheLimits,
    past: Annotated[PastTurns, provided(PastTurns)],
    address: Address,
    label: Label,
    request: Request,
    room: messages.NewRoom,
) -> messages.Created:
    """The caller becomes the host, in seat 0; or, in a game that `continues` another, in the seat on turn."""
    await admission.require_right_to_create(address, str(request.base_url), room.device, room.password)
    limits.store(address, costs.GAME if room.continues else costs.JOIN)
    events = door.create(room.name, room.variant, room.pace)
    if source := room.continues:
        inside = await rooms.admit(address, source.code, source.token)
        log, count = await past.log_before(inside.live.code, source.game, source.turn)
        events += continuation(log, count, source.level, rooms.chance)
    code, token = await rooms.create(Arrival(room.name, room.key, _applicant(room.device, label)), events)
    return {"code": code, "token": token}


def _applicant(secret: str | None, label: str) -> Applicant | None:
    return Applicant(hash_secret(secret), label) if secret else None


@router.get("/rooms/{code}/door")
async def look_at_door(live: RoomByCode) -> messages.Door:
    """Whether there is a seat, for someone who has only the code. It names nobody."""
    room = live.room
    return {
        "code": room.code,
        "variant": room.rules.variant,
        "phase": room.phase,
        "free_seats": 0 if room.game else MAX_SEATS - len(room.seats),
        "bot_seats": sum(bool(player.bot) for player in room.players()),
        "locked": room.locked,
        "games": room.games,
    }


@router.get("/rooms/{code}/players")
async def list_players(rooms: TheRooms, live: RoomByCode, caller: AsAnyone) -> messages.DoorPlayers:
    """The seats that someone who joins can ask for. It tells no more than coming in to watch would."""
    await rooms.require_welcome(live, caller.person if caller else None)
    room = live.room
    return {
        "players": [
            {
                "seat": room.seats.index(member),
                "name": room.members[member].name,
                "guests": [room.members[guest].name for guest in room.guests_of(member)],
                "online": live.presence.get(member) == ONLINE,
            }
            for member in room.playing_members()
            if member in room.seats
        ]
    }


@router.post("/rooms/{code}/join", status_code=201)
async def join_room(
    rooms: TheRooms, limits: TheLimits, address: Address, live: RoomByCode, label: Label, member: messages.NewMember
) -> messages.Joined:
    """Takes the next seat, or with `watch` a place among the watchers. A person never comes in twice."""
    limits.joins.spend(address)
    limits.store(address, costs.JOIN)
    key = member.device or member.key  # So a device has one token in a room, however often it comes in.
    arrival = Arrival(member.name, key, _applicant(member.device, label), member.watch, member.seat)
    return {"token": await rooms.join(live, arrival)}


@router.get("/rooms/{code}", response_model=View)
async def get_view(inside: Admitted) -> Response:
    """The room as the caller may see it."""
    return Response(inside.live.view_json(inside.caller.person), media_type="application/json")


@router.delete("/rooms/{code}", status_code=204)
async def delete_room(rooms: TheRooms, inside: Admitted) -> None:
    """For its creator, or its host once they have gone: deletes the room with all its games and chat."""
    await rooms.delete(inside)


@router.post("/rooms/{code}/commands")
async def send_command(
    rooms: TheRooms,
    timers: Annotated[Timers, provided(Timers)],
    limits: TheLimits,
    inside: Admitted,
    command: Annotated[Command, Body()],
) -> messages.Committed:
    """Answers once the command is committed. Sent again, it changes nothing and gets the same answer."""
    costs.charge(limits, inside.caller, command)
    rooms.cache.note_visit(inside.live, inside.member)
    await timers.follow_presence(inside.live)
    return {"version": await rooms.command(inside, command)}


@router.get("/rooms/{code}/invite")
async def get_invite(site: TheSite, inside: Admitted, page: SiteRoot) -> Link:
    """The link to send. `page` is the root of this site as the caller reaches it."""
    return await site.link(page, f"r/{inside.live.code}")


@router.get("/rooms/{code}/history")
async def get_history(inside: Admitted) -> messages.History:
    """Every turn so far of the latest game."""
    return {"game": inside.live.room.games, "entries": history(inside.live.room)}


@router.post("/judge")
async def judge(
    spare_time: Annotated[SpareTime, provided(SpareTime)],
    limits: TheLimits,
    address: Address,
    exercise: messages.Exercise,
) -> messages.Verdict:
    """Judges a draft on a made-up board."""
    limits.anonymous.spend(address)
    async with spare_time.turn(Asker(address, "")):
        return judge_exercise(exercise)
