"""Reads the cookie in which version 1.0 kept a browser's room tokens."""

import re
from contextlib import suppress

from fastapi import APIRouter, Request

from qwirkle.core.cookies import read_list
from qwirkle.identity.service.access import Address, Caller, TheGate
from qwirkle.rooms.routes import messages
from qwirkle.rules.refusal import Refusal

COOKIE = "qwirkle_seats"
MOST_SEATS = 20

router = APIRouter(prefix="/api/seats")


@router.get("")
async def list_seats(gate: TheGate, address: Address, request: Request) -> messages.RememberedSeats:
    """The seats in this browser's cookie that still open a room, latest first."""
    gate.limits.anonymous.spend(address)
    seats = []
    for code, token in _read(request).items():
        with suppress(Refusal):  # A wrong code and a wrong token look alike here, so no code is confirmed.
            seats.append(_describe(await gate.identify(code, token)))
    return {"seats": seats}


def _describe(caller: Caller) -> messages.RememberedSeat:
    room = caller.live.room
    return {
        "code": room.code,
        "token": caller.token,
        "variant": room.rules.variant,
        "phase": room.phase,
        "names": [player.name for player in room.players()],
        "your_turn": room.phase == "playing" and room.running_game().seat in room.seats_of(caller.member),
    }


def _read(request: Request) -> dict[str, str]:
    seats = (
        re.fullmatch(r"([a-z-]{1,60})\.([A-Za-z0-9_-]{1,64})", seat) for seat in read_list(request, COOKIE)[:MOST_SEATS]
    )
    return {seat[1]: seat[2] for seat in seats if seat}
