"""What a person lost a turn, in their last games that were reviewed."""

from typing import Any

import orjson
from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from qwirkle.identity.storage.tables import memberships
from qwirkle.rooms.storage.tables import games
from qwirkle.rules.state import VariantName

GAMES_SHOWN = 10
GAMES_SEARCHED = 100


class GameLoss(TypedDict):
    variant: VariantName
    finished_at: float
    loss: float


class Losses(TypedDict):
    games: list[GameLoss]


def losses_of(connection: Connection, person: str) -> list[GameLoss]:
    """Oldest first. Only the summaries are read, since a review is large."""
    listed = memberships.c
    theirs = select(listed.member, games.c.summary).join_from(memberships, games, listed.place == games.c.room)
    reviewed = theirs.where(listed.person == person, listed.state == "own", games.c.review.is_not(None))
    rows = connection.execute(reviewed.order_by(listed.since.desc(), games.c.number.desc()).limit(GAMES_SEARCHED))
    found = [loss for member, summary in rows if (loss := _loss(member, orjson.loads(summary)))]
    return sorted(found, key=lambda game: game["finished_at"])[-GAMES_SHOWN:]


def _loss(member: int, summary: dict[str, Any]) -> GameLoss | None:
    loss = dict(zip(summary.get("members", ()), summary.get("losses", ()), strict=False)).get(member)
    if loss is None or summary.get("practice"):
        return None
    return GameLoss(variant=summary["variant"], finished_at=summary["finished_at"], loss=loss)
