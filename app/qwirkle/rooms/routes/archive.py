"""A room's past: its chat and its finished games."""

from fastapi import APIRouter

from qwirkle.core.logic.schema import LARGEST_NUMBER
from qwirkle.core.routes.messages import Before
from qwirkle.core.routes.wiring import TheDatabase
from qwirkle.rooms.routes import messages
from qwirkle.rooms.routes.callers import Admitted
from qwirkle.rooms.storage.archive import chat_before, games_before

router = APIRouter(prefix="/api/rooms/{code}")


@router.get("/chat")
async def get_chat(database: TheDatabase, caller: Admitted, before: Before = LARGEST_NUMBER) -> messages.Chat:
    """The 50 messages before the one with that number, oldest first."""
    return {"messages": await database.read(chat_before, caller.live.code, before)}


@router.get("/games")
async def get_games(database: TheDatabase, caller: Admitted, before: Before = LARGEST_NUMBER) -> messages.Games:
    """The 20 finished games before the one with that number, newest first."""
    return {"games": await database.read(games_before, caller.live.code, before)}
