"""A finished game's review, and trying its turns again."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from qwirkle.identity.service.access import Admitted, TheGate
from qwirkle.review.logic.schema import Review, ReviewedTurn
from qwirkle.rooms.logic.commands import Placements
from qwirkle.rooms.logic.schema import documented
from qwirkle.rooms.routes.archive import LARGEST_NUMBER, GameNumber
from qwirkle.rooms.routes.messages import Verdict
from qwirkle.rooms.routes.verdicts import verdict_on
from qwirkle.rules.notation import PieceName, read_pieces, read_placements
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.state import Move, Play, Reroll, Trade

router = APIRouter(prefix="/api/rooms/{code}/games/{number}")

TurnIndex = Annotated[int, Path(ge=0, le=LARGEST_NUMBER, description="Into the review's turns.")]


@documented
class ReviewProgress(TypedDict):
    progress: float
    review: Review | None
    so_far: Review | None
    """While it is being made: the turns that have been judged, and no highlights yet."""


class PastDraft(BaseModel):
    placements: Placements


class Attempt(BaseModel):
    type: Literal["play", "trade", "reroll"]
    placements: Placements = []
    pieces: Annotated[list[PieceName], Field(max_length=HAND_SIZE)] = []

    def move(self) -> Move:
        if self.type == "play":
            return Play(read_placements(self.placements))
        return (Trade if self.type == "trade" else Reroll)(read_pieces(self.pieces))


@router.get("/review")
async def get_review(gate: TheGate, caller: Admitted, number: GameNumber) -> ReviewProgress:
    """Ask again until `review` is there; the first request sets it going."""
    share, review, so_far = await gate.service.reviews.progress(caller.live.code, number, caller.asker)
    return {"progress": share, "review": review, "so_far": so_far}


@router.post("/turns/{index}/draft")
async def judge_past_draft(
    gate: TheGate, caller: Admitted, number: GameNumber, index: TurnIndex, draft: PastDraft
) -> Verdict:
    """Judges a draft on the position before that turn."""
    async with gate.service.spare_time.turn(caller.asker):
        game = (await gate.service.reviews.turn(caller.live.code, number, index))[1].before
        return verdict_on(game.rules, game.board, game.hand, draft.placements)


@router.post("/turns/{index}/attempt")
async def review_attempt(
    gate: TheGate, caller: Admitted, number: GameNumber, index: TurnIndex, attempt: Attempt
) -> ReviewedTurn:
    """That turn's review, had this move been made. It changes nothing."""
    async with gate.service.spare_time.turn(caller.asker):
        _, turn = await gate.service.reviews.turn(caller.live.code, number, index)
    return await gate.service.reviews.attempt(turn, attempt.move(), caller.asker)
