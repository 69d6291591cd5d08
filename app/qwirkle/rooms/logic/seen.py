"""How far a person has followed a room, on whichever device."""

from typing_extensions import TypedDict

from qwirkle.core.logic.schema import Number, documented
from qwirkle.rooms.logic.state import Room


@documented
class Seen(TypedDict):
    game: Number
    entry: Number
    """The last entry of that game's history that they were shown."""
    told: Number
    """The last message that they were told of."""
    read: Number
    """The last message that they had before them in the chat."""


NOTHING_SEEN = Seen(game=0, entry=0, told=0, read=0)


def advanced(seen: Seen, claimed: Seen, room: Room) -> Seen:
    """It never goes back, and never beyond the room."""
    reached = min((claimed["game"], claimed["entry"]), (room.games, len(room.log)))
    game, entry = max((seen["game"], seen["entry"]), reached)
    return {
        "game": game,
        "entry": entry,
        "told": max(seen["told"], min(claimed["told"], room.messages)),
        "read": max(seen["read"], min(claimed["read"], room.messages)),
    }


def texts_read(seen: Seen, room: Room) -> int:
    """How many of the typed messages. Where the room's last few messages don't reach back that far, none."""
    if room.chat and room.chat[0]["number"] > seen["read"] + 1:
        return 0
    return room.texts - sum(told["kind"] == "text" and told["number"] > seen["read"] for told in room.chat)
