"""A finished game's review, and trying its turns again."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from qwirkle.core.logic.schema import LARGEST_NUMBER, documented
from qwirkle.core.routes.wiring import TheDatabase, provided
from qwirkle.core.service.shares import SpareTime
from qwirkle.identity.routes.callers import AsPerson
from qwirkle.review.logic.record import write_record
from qwirkle.review.logic.schema import Review, ReviewedTurn
from qwirkle.review.service.reviews import Reviews
from qwirkle.review.storage import Losses, losses_of
from qwirkle.rooms.logic.commands import Placements
from qwirkle.rooms.routes.callers import Admitted
from qwirkle.rooms.routes.messages import Verdict
from qwirkle.rooms.routes.verdicts import verdict_on
from qwirkle.rules.notation import PieceName, read_pieces, read_placements
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.state import Move, Play, Reroll, Trade

GAME = "/rooms/{code}/games/{number}"

router = APIRouter(prefix="/api")

TheReviews = Annotated[Reviews, provided(Reviews)]
TheSpareTime = Annotated[SpareTime, provided(SpareTime)]
GameNumber = Annotated[int, Path(ge=0, le=LARGEST_NUMBER)]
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


@router.get(GAME + "/review")
async def get_review(reviews: TheReviews, caller: Admitted, number: GameNumber) -> ReviewProgress:
    """Ask again until `review` is there; the first request sets it going."""
    share, review, so_far = await reviews.progress(caller.live.code, number, caller.asker)
    return {"progress": share, "review": review, "so_far": so_far}


@router.post(GAME + "/turns/{index}/draft")
async def judge_past_draft(
    reviews: TheReviews,
    spare_time: TheSpareTime,
    caller: Admitted,
    number: GameNumber,
    index: TurnIndex,
    draft: PastDraft,
) -> Verdict:
    """Judges a draft on the position before that turn."""
    async with spare_time.turn(caller.asker):
        game = (await reviews.turn(caller.live.code, number, index))[1].before
        return verdict_on(game.rules, game.board, game.hand, draft.placements)


@router.post(GAME + "/turns/{index}/attempt")
async def review_attempt(
    reviews: TheReviews,
    spare_time: TheSpareTime,
    caller: Admitted,
    number: GameNumber,
    index: TurnIndex,
    attempt: Attempt,
) -> ReviewedTurn:
    """That turn's review, had this move been made. It changes nothing."""
    async with spare_time.turn(caller.asker):
        _, turn = await reviews.turn(caller.live.code, number, index)
    return await reviews.attempt(turn, attempt.move(), caller.asker)


@router.get(GAME + "/record")
async def get_record(reviews: TheReviews, caller: Admitted, number: GameNumber, response: Response) -> dict[str, Any]:
    """A finished game as a file that `qwirkle review` reads."""
    game = await reviews.game(caller.live.code, number)
    response.headers["Content-Disposition"] = f'attachment; filename="qwirkle-game-{number}.json"'
    return dict(write_record(game.players, game.log, game.stand_ins))


@router.get("/me/losses")
async def list_losses(database: TheDatabase, caller: AsPerson) -> Losses:
    """The points that they lost a turn in their last ten games that were reviewed, oldest first."""
    return {"games": await database.read(losses_of, caller.person)}
