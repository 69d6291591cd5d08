"""A hint, as it is sent."""

from typing import Annotated, Literal

from fastapi import APIRouter
from typing_extensions import TypedDict

from qwirkle.core.logic.schema import documented
from qwirkle.core.routes.wiring import provided
from qwirkle.review.logic.schema import Remark
from qwirkle.review.service.hints import Hints
from qwirkle.rooms.routes.callers import Admitted
from qwirkle.rules.lines import judge, score
from qwirkle.rules.notation import PieceName, Position, WrittenPlacement, write_cells, write_pieces, write_placements
from qwirkle.rules.state import Play, Trade

router = APIRouter(prefix="/api/rooms/{code}")


@documented
class Suggestion(TypedDict):
    type: Literal["play", "trade", "reroll"]
    placements: list[WrittenPlacement]
    pieces: list[PieceName]
    score: int
    look: list[Position]
    """Where to look, before the play is shown: the pieces on the board whose lines it joins."""
    reason: Remark | None
    """Null when the server is too busy."""


@router.get("/hint")
async def get_hint(hints: Annotated[Hints, provided(Hints)], caller: Admitted) -> Suggestion:
    """What the expert would do, once the `hint` command has told the table."""
    game, move, reason = await hints.give(caller.live, caller.member, caller.asker)
    if not isinstance(move, Play):
        return Suggestion(
            type="trade" if isinstance(move, Trade) else "reroll",
            placements=[],
            pieces=write_pieces(move.pieces),
            score=0,
            look=[],
            reason=reason,
        )
    lines = judge(game.board, move.placements)
    return Suggestion(
        type="play",
        placements=write_placements(move.placements),
        pieces=[],
        score=score(lines),
        look=write_cells(sorted({cell for line in lines for cell in line if cell in game.board.pieces})),
        reason=reason,
    )
