"""A room as a line in somebody's list of games.

A room's card is the same for all its people, so a move writes it once. A person's place in the room changes rarely.
"""

from typing import NamedTuple

from typing_extensions import TypedDict

from qwirkle.people.logic.schema import GameRow, RowSeat
from qwirkle.rooms.logic.schema import Pace, Phase
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.waiting import awaited, questions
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


class Place(NamedTuple):
    member: int
    borrowed: bool


def places(room: Room) -> dict[str, Place]:
    return {person: Place(member, person in room.lent) for person, member in room.persons().items()}


def finished_at(room: Room) -> float | None:
    return room.finish.at if room.finish else None


def card_of(room: Room, now: float) -> Card:
    game, finish, players = room.game, room.finish, room.players()
    seats: list[RowSeat] = [
        {"name": player.name, "score": game.scores[seat] if game else 0, "bot": player.bot, "left": player.left}
        for seat, player in enumerate(finish.players if finish else players)
    ]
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
    }


def row_of(code: str, card: Card, place: Place, texts_read: int) -> GameRow:
    return {
        "code": code,
        "variant": card["variant"],
        "phase": card["phase"],
        "pace": card["pace"],
        "put_off": card["put_off"],
        "seats": card["seats"],
        "yours": [seat for seat, member in enumerate(card["played_by"]) if member == place.member],
        "turn": card["turn"],
        "waiting": place.member in card["waits_for"],
        "winners": card["winners"],
        "at": card["at"],
        "unread": card["texts"] - texts_read,
        "borrowed": place.borrowed,
    }


def by_urgency(rows: list[GameRow]) -> list[GameRow]:
    return sorted(rows, key=lambda row: (not row["waiting"], -row["at"], row["code"]))
