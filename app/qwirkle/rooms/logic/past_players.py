"""Who played a finished game, worked out from what every release has stored of it."""

from collections.abc import Container, Sequence
from typing import get_args

from qwirkle.bots import Level
from qwirkle.core.logic.texts import look_of
from qwirkle.rooms.logic.lobby import bot_name
from qwirkle.rooms.logic.schema import GameSummary, PastPlayer

BOTS: dict[str, Level] = {bot_name(level): level for level in get_args(Level)}


def players_of(game: GameSummary) -> list[PastPlayer]:
    return named(game["names"], game.get("left", ()), game.get("members"))


def named(names: Sequence[str], left: Container[int] = (), members: Sequence[int] | None = None) -> list[PastPlayer]:
    """Namesakes are numbered as at the table: in the order of joining, or by seat where that isn't known."""
    joined = sorted(range(len(names)), key=lambda seat: members[seat] if members else seat)

    def twin(seat: int) -> int:
        bearers = [other for other in joined if look_of(names[other]) == look_of(names[seat])]
        return bearers.index(seat) + 1 if len(bearers) > 1 else 0

    return [
        {
            "name": name,
            "twin": twin(seat),
            "bot": BOTS.get(name),
            "left": seat in left,
            "member": members[seat] if members else None,
        }
        for seat, name in enumerate(names)
    ]
