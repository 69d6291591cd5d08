"""Seats that are held by a room's token: from a personal link, or from version 1.0 and its cookie."""

import re
from contextlib import suppress

from fastapi import APIRouter, Request

from qwirkle.core.logic.places import Place
from qwirkle.core.routes.cookies import read_list
from qwirkle.core.routes.wiring import Address, TheDatabase, TheLimits
from qwirkle.identity.logic.model import Applicant
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.routes.callers import Label, Secret, TheGate
from qwirkle.identity.storage.credentials import find_device
from qwirkle.people.routes import messages
from qwirkle.rooms.routes.callers import TheRooms
from qwirkle.rooms.routes.costs import JOIN
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rules.refusal import Refusal

COOKIE = "qwirkle_seats"

router = APIRouter(prefix="/api")


@router.post("/me/seats")
async def adopt_seats(
    rooms: TheRooms,
    database: TheDatabase,
    limits: TheLimits,
    address: Address,
    secret: Secret,
    label: Label,
    body: messages.HeldSeats,
) -> messages.Adoptions:
    """Makes the seats of these room tokens the person's. A secret that is new becomes a person with its first."""
    limits.anonymous.spend(address)
    applicant = Applicant(hash_secret(secret), label)
    if not await database.read(find_device, applicant.secret_hash):
        limits.joins.spend(address)
    limits.store(address, JOIN * len(body.seats))
    # A wrong code and a wrong token look alike here, so no code is confirmed.
    outcomes = [await rooms.adopt(applicant, seat.code, seat.token) for seat in body.seats]
    if "unknown" in outcomes:
        limits.wrong_guesses.spend(address)
    return {"seats": [{"code": seat.code, "outcome": each} for seat, each in zip(body.seats, outcomes, strict=True)]}


@router.get("/seats")
async def list_seats(
    gate: TheGate, rooms: TheRooms, limits: TheLimits, address: Address, request: Request
) -> messages.RememberedSeats:
    """The seats in a cookie of version 1.0 that still open a room, latest first."""
    limits.anonymous.spend(address)
    seats = []
    for entry in read_list(request, COOKIE)[: messages.SEATS_A_REQUEST]:
        if seat := re.fullmatch(r"([a-z-]{1,60})\.([A-Za-z0-9_-]{1,64})", entry):
            with suppress(Refusal):
                token = await gate.identify(seat[2], Place("room", seat[1]))
                seats.append(_describe(await rooms.open(seat[1]), token.person, seat[2]))
    return {"seats": seats}


def _describe(live: LiveRoom, person: str, token: str) -> messages.RememberedSeat:
    room, member = live.room, live.membership(person).member
    return {
        "code": room.code,
        "token": token,
        "variant": room.rules.variant,
        "phase": room.phase,
        "names": [player.name for player in room.players()],
        "your_turn": room.phase == "playing" and room.running_game().seat in room.seats_of(member),
    }
