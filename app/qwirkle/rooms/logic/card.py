"""What lists show of a room. It is the same for all its people, so a move writes it once."""

from typing import NotRequired

from typing_extensions import TypedDict

from qwirkle.rooms.logic.faces import looks_in
from qwirkle.rooms.logic.schema import Pace, Phase, RowSeat
from qwirkle.rooms.logic.state import Room, twins
from qwirkle.rooms.logic.waiting import awaited, questions
from qwirkle.rules.log import is_practice
from qwirkle.rules.state import VariantName


class Card(TypedDict):
    """Stored as it stands here, so a new field has to be optional."""

    variant: VariantName
    phase: Phase
    pace: Pace
    put_off: bool
    seats: list[RowSeat]
    played_by: list[int]
    turn: int | None
    waits_for: list[int]
    winners: list[int]
    at: float
    texts: int
    practice: NotRequired[bool]


def card_of(room: Room, now: float) -> Card:
    game, finish, players = room.game, room.finish, room.players()
    looks = looks_in(room)
    seats: list[RowSeat] = [
        {
            "name": player.name,
            "look": looks[player.id],
            "score": game.scores[seat] if game else 0,
            "bot": player.bot,
            "left": player.left,
        }
        for seat, player in enumerate(finish.players if finish else players)
    ]
    namesakes = twins(finish.players if finish else room.members.values())
    for row, player in zip(seats, finish.players if finish else players, strict=True):
        if player.id in namesakes:
            row["twin"] = namesakes[player.id]
        if player.removed:
            row["removed"] = True
    for seat in game.resigned if game else ():
        seats[seat]["resigned"] = True
    return {
        "variant": room.rules.variant,
        "phase": room.phase,
        "pace": room.pace,
        "put_off": room.put_off,
        "seats": seats,
        "played_by": [player.played_by for player in players],
        "turn": game.seat if game and not game.result else None,
        "waits_for": [member for member in (awaited(room), *questions(room)) if member is not None],
        "winners": list(finish.winners) if finish else [],
        "at": finish.at if finish else room.turn.since if game else now,
        "texts": room.texts,
        "practice": bool(game) and is_practice(room.log),
    }
