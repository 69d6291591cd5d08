"""A room's past: its chat and its finished games."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response

from qwirkle.identity.service.access import Admitted, TheGate
from qwirkle.review.logic.record import write_record
from qwirkle.rooms.routes import messages
from qwirkle.rooms.storage.archive import chat_before, games_before

LARGEST_NUMBER = 2**31 - 1

Before = Annotated[int, Query(ge=0, le=LARGEST_NUMBER)]
GameNumber = Annotated[int, Path(ge=0, le=LARGEST_NUMBER)]

router = APIRouter(prefix="/api/rooms/{code}")


@router.get("/chat")
async def get_chat(gate: TheGate, caller: Admitted, before: Before = LARGEST_NUMBER) -> messages.Chat:
    """The 50 messages before the one with that number, oldest first."""
    return {"messages": await gate.service.database.read(chat_before, caller.live.code, before)}


@router.get("/games")
async def get_games(gate: TheGate, caller: Admitted, before: Before = LARGEST_NUMBER) -> messages.Games:
    """The 20 finished games before the one with that number, newest first."""
    return {"games": await gate.service.database.read(games_before, caller.live.code, before)}


@router.get("/games/{number}/record")
async def get_record(gate: TheGate, caller: Admitted, number: GameNumber, response: Response) -> dict[str, Any]:
    """A finished game as a file that `qwirkle review` reads."""
    game = await gate.service.reviews.game(caller.live.code, number)
    response.headers["Content-Disposition"] = f'attachment; filename="qwirkle-game-{number}.json"'
    return dict(write_record(game.names, game.log, game.left))
