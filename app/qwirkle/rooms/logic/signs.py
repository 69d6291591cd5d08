"""What members show each other without changing the room: the draft of the player on turn, and pointing.

A sign belongs to the turn in which it was made. A move and a take-back both begin a new turn, and so end it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from qwirkle.core.logic.refusals import Malformed
from qwirkle.core.logic.schema import Number, documented
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Room
from qwirkle.rules.grid import cell_at
from qwirkle.rules.notation import Coordinate, Position, WrittenPlacement, write_pieces
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.sight import visible_hands
from qwirkle.rules.state import Game

POINT_SECONDS = 6


class Lay(BaseModel):
    """The player on turn is laying these pieces, or with null none any more. With secret hands, send `[]`."""

    type: Literal["lay"]
    turn: Number
    placements: Annotated[list[WrittenPlacement], Field(max_length=HAND_SIZE)] | None


class PointAt(BaseModel):
    """Anyone points at a cell, for a few seconds."""

    type: Literal["point"]
    cell: tuple[Coordinate, Coordinate]


@documented
class Laying(TypedDict):
    member: int
    turn: int
    placements: list[WrittenPlacement]
    """Always empty where hands are secret."""


@documented
class Pointing(TypedDict):
    member: int
    turn: int
    cell: Position
    at: float
    """It tells a second point at a cell from the first."""


class SignsMessage(TypedDict):
    type: Literal["signs"]
    laying: Laying | None
    pointing: list[Pointing]


NO_SIGNS = SignsMessage(type="signs", laying=None, pointing=[])


def laying(room: Room, member: int, message: Lay) -> Laying | None:
    if message.placements is None:
        return None
    game = room.game_at(message.turn)
    if not _is_on_turn(room, member):
        raise Refusal(Conflict.NOT_YOUR_TURN if room.seats_of(member) else Forbidden.NOT_SEATED)
    # A secret draft isn't even looked at, so that nothing can depend on it.
    placements = [] if visible_hands(game, ())[game.seat] is None else message.placements
    if _possible(game, placements) != placements:
        raise Refusal(Malformed.MALFORMED, detail="A draft has pieces of your hand, each on an empty cell of its own.")
    return {"member": member, "turn": message.turn, "placements": placements}


def pointing(room: Room, member: int, message: PointAt, now: float) -> Pointing:
    if not room.game:
        raise Refusal(Conflict.NOT_PLAYING)
    return {"member": member, "turn": room.turn.number, "cell": message.cell, "at": now}


def still_true(room: Room, drafts: Iterable[Laying], points: Iterable[Pointing]) -> SignsMessage:
    """Both come with the latest last. That one counts, where a member has several pages."""
    if not (game := room.game):
        return NO_SIGNS
    turn, shown = room.turn.number, NO_SIGNS.copy()
    for draft in drafts:
        if draft["turn"] == turn and _is_on_turn(room, draft["member"]):
            shown["laying"] = {**draft, "placements": _possible(game, draft["placements"])}
    latest = {point["member"]: point for point in points if point["turn"] == turn and point["member"] in room.members}
    shown["pointing"] = list(latest.values())
    return shown


def _is_on_turn(room: Room, member: int) -> bool:
    player = room.person_on_turn()
    return player is not None and player.played_by == member


def _possible(game: Game, placements: Sequence[WrittenPlacement]) -> list[WrittenPlacement]:
    """A re-roll can take a draft's pieces away within its turn."""
    held, kept = Counter(write_pieces(game.hands[game.seat])), dict[int, WrittenPlacement]()
    for x, y, piece in placements:
        if held[piece] and (cell := cell_at(x, y)) not in kept and cell not in game.board.pieces:
            held[piece] -= 1
            kept[cell] = x, y, piece
    return list(kept.values())
