"""Who gets to which room."""

from typing import Annotated

from fastapi import Depends

from qwirkle.core.routes.wiring import Address, provided
from qwirkle.identity.routes.callers import Bearer, TheGate
from qwirkle.rooms.service.live import LiveRoom
from qwirkle.rooms.service.rooms import Inside, Rooms
from qwirkle.rooms.service.write_path import WritePath

TheRooms = Annotated[Rooms, provided(Rooms)]
TheWrites = Annotated[WritePath, provided(WritePath)]


async def _by_code(gate: TheGate, rooms: TheRooms, address: Address, code: str) -> LiveRoom:
    return await gate.guess(address, rooms.open, code)


async def _by_secret(rooms: TheRooms, address: Address, bearer: Bearer, code: str) -> Inside:
    return await rooms.admit(address, code, bearer)


RoomByCode = Annotated[LiveRoom, Depends(_by_code)]
Admitted = Annotated[Inside, Depends(_by_secret)]
