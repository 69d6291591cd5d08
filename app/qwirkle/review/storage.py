"""What a person lost a turn, in their last games that were reviewed."""

from typing import Any

import orjson
from sqlalchemy import Connection, select

from qwirkle.core.tables import games, person_rooms
from qwirkle.people.logic.schema import GameLoss

GAMES_SHOWN = 10
GAMES_SEARCHED = 100


def losses_of(connection: Connection, person: str) -> list[GameLoss]:
    """Oldest first. Only the summaries are read, since a review is large."""
    listed = person_rooms.c
    theirs = select(listed.member, games.c.summary).join_from(person_rooms, games, listed.room == games.c.room)
    reviewed = theirs.where(listed.person == person, listed.borrowed == 0, games.c.review.is_not(None))
    rows = connection.execute(reviewed.order_by(listed.since.desc(), games.c.number.desc()).limit(GAMES_SEARCHED))
    found = [loss for member, summary in rows if (loss := _loss(member, orjson.loads(summary)))]
    return sorted(found, key=lambda game: game["finished_at"])[-GAMES_SHOWN:]


def _loss(member: int, summary: dict[str, Any]) -> GameLoss | None:
    loss = dict(zip(summary.get("members", ()), summary.get("losses", ()), strict=False)).get(member)
    if loss is None or summary.get("practice"):
        return None
    return GameLoss(variant=summary["variant"], finished_at=summary["finished_at"], loss=loss)
