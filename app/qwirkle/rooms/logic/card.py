"""What lists show of a room. It is the same for all its people, so a move writes it once."""

from collections.abc import Mapping
from typing import NotRequired

from typing_extensions import TypedDict

from qwirkle.rooms.logic.faces import looks_in
from qwirkle.rooms.logic.schema import Pace, Phase, RowSeat
from qwirkle.rooms.logic.state import Room, twins
from qwirkle.rooms.logic.waiting import Question, awaited, questions
from qwirkle.rules.grid import DOWN, HALF_A_ROW, Cell
from qwirkle.rules.log import is_practice
from qwirkle.rules.pieces import Piece
from qwirkle.rules.state import VariantName

_DIGITS = b"0123456789abcdefghijklmnopqrstuvwxyz"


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
    board: NotRequired[str]
    messages: NotRequired[int]
    asks: NotRequired[list[tuple[int, Question, str]]]
    """Who has to answer, what, and the name of whoever asks."""
    clock: NotRequired[tuple[float, float] | None]
    """The turn's deadline, and since when its clock has run."""
    gave_way_to: NotRequired[str | None]
    """The circle that was made in this room's first lobby."""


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
    asked, turn = questions(room), room.turn
    return {
        "variant": room.rules.variant,
        "phase": room.phase,
        "pace": room.pace,
        "put_off": room.put_off,
        "seats": seats,
        "played_by": [player.played_by for player in players],
        "turn": game.seat if game and not game.result else None,
        "waits_for": [member for member in (awaited(room), *asked) if member is not None],
        "winners": list(finish.winners) if finish else [],
        "at": finish.at if finish else room.turn.since if game else now,
        "texts": room.texts,
        "practice": bool(game) and is_practice(room.log),
        "board": small_board(game.board.pieces) if game else "",
        "messages": room.messages,
        "asks": [(member, question, room.members[asker].name) for member, (question, asker) in asked.items()],
        "clock": (turn.deadline, turn.clock_since) if turn.deadline and room.person_on_turn() else None,
        "gave_way_to": room.circle if room.is_founding_lobby else None,
    }


def small_board(pieces: Mapping[Cell, Piece]) -> str:
    """Its rows from the top, with `/` between them. A piece is its number in base 36, and an empty cell is `.`."""
    if not pieces:
        return ""
    columns = [(cell + HALF_A_ROW) % DOWN for cell in pieces]
    top, bottom = (min(pieces) + HALF_A_ROW) // DOWN, (max(pieces) + HALF_A_ROW) // DOWN
    corner, width = top * DOWN + min(columns) - HALF_A_ROW, max(columns) - min(columns) + 1
    text, beside = bytearray((b"." * width + b"/") * (bottom - top + 1)), DOWN - width - 1
    for cell, piece in pieces.items():
        text[(place := cell - corner) - place // DOWN * beside] = _DIGITS[piece]
    return text[:-1].decode()
