"""Creating a room, coming in, and acting in it."""

from typing import Annotated

from fastapi import APIRouter, Body, Response

from qwirkle.core.invites import invite
from qwirkle.core.shares import Asker
from qwirkle.identity.service.access import Address, Admitted, Gate, Label, RoomByCode, TheGate
from qwirkle.rooms.logic.commands import Command
from qwirkle.rooms.logic.events import Events
from qwirkle.rooms.logic.history import history
from qwirkle.rooms.logic.practice import continuation
from qwirkle.rooms.logic.refusals import Forbidden
from qwirkle.rooms.logic.schema import View
from qwirkle.rooms.logic.state import ONLINE
from qwirkle.rooms.routes import messages
from qwirkle.rooms.routes.verdicts import judge_exercise
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS

router = APIRouter(prefix="/api")


@router.post("/rooms", status_code=201)
async def create_room(gate: TheGate, address: Address, label: Label, room: messages.NewRoom) -> messages.Created:
    """The caller becomes the host, in seat 0; or, in a game that `continues` another, in the seat on turn."""
    gate.check_password(address, room.password)
    gate.limits.rooms.spend(address)
    device = await gate.service.people.known_or_new(room.device, label) if room.device else None
    then = await _continuation(gate, address, room.continues) if room.continues else []
    code, token = await gate.service.rooms.create(room.name, room.variant, room.key, room.pace, device, then)
    return {"code": code, "token": token}


async def _continuation(gate: Gate, address: str, source: messages.Continuation) -> Events:
    caller = await gate.admit(address, source.code, source.token)
    log, turn = await gate.service.reviews.turn(caller.live.code, source.game, source.turn)
    return continuation(log, turn.place, source.level, gate.service.chance)


@router.get("/rooms/{code}/door")
async def look_at_door(live: RoomByCode) -> messages.Door:
    """Whether there is a seat, for someone who has only the code. It names nobody."""
    room = live.room
    return {
        "code": room.code,
        "variant": room.rules.variant,
        "phase": room.phase,
        "free_seats": 0 if room.game else MAX_SEATS - len(room.seats),
        "locked": room.locked,
        "games": room.games,
    }


@router.get("/rooms/{code}/players")
async def list_players(live: RoomByCode) -> messages.DoorPlayers:
    """Whom a returning player can say they are. It tells no more than coming in to watch would."""
    room = live.room
    if room.locked:
        raise Refusal(Forbidden.ROOM_LOCKED)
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
    gate: TheGate, address: Address, live: RoomByCode, label: Label, member: messages.NewMember
) -> messages.Joined:
    """Takes the next seat, or with `watch` a place among the watchers. A person never comes in twice."""
    gate.limits.joins.spend(address)
    device = await gate.service.people.known_or_new(member.device, label) if member.device else None
    key = member.device or member.key  # So a device has one token in a room, however often it comes in.
    return {"token": await gate.service.rooms.join(live, member.name, member.watch, key, device, member.seat)}


@router.get("/rooms/{code}", response_model=View)
async def get_view(caller: Admitted) -> Response:
    """The room as the caller may see it."""
    return Response(caller.live.view_json(caller.key), media_type="application/json")


@router.delete("/rooms/{code}", status_code=204)
async def delete_room(gate: TheGate, caller: Admitted) -> None:
    """For its creator: deletes the room with all its games and chat."""
    await gate.service.rooms.delete(caller.live, caller.key)


@router.post("/rooms/{code}/commands")
async def send_command(gate: TheGate, caller: Admitted, command: Annotated[Command, Body()]) -> messages.Committed:
    """Answers once the command is committed. Sent again, it changes nothing and gets the same answer."""
    gate.service.presence.note_visit(caller.live, caller.member)
    return {"version": await gate.command(caller, command)}


@router.get("/rooms/{code}/invite")
async def get_invite(gate: TheGate, caller: Admitted, page: messages.SiteRoot) -> messages.Invite:
    """The link to send. `page` is the root of this site as the caller reaches it."""
    await gate.service.site.look_for_tunnel()  # Another worker may already have told the page of a new address.
    return invite(gate.service.site, str(page), caller.live.code)


@router.get("/rooms/{code}/history")
async def get_history(caller: Admitted) -> messages.History:
    """Every turn so far of the latest game."""
    return {"game": caller.live.room.games, "entries": history(caller.live.room)}


@router.post("/judge")
async def judge(gate: TheGate, address: Address, exercise: messages.Exercise) -> messages.Verdict:
    """Judges a draft on a made-up board."""
    gate.limits.anonymous.spend(address)
    async with gate.service.spare_time.turn(Asker(address, "")):
        return judge_exercise(exercise)
