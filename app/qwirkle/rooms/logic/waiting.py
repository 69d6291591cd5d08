"""Whom a room waits for: to move, or to answer. The list of games and the pushes both go by this."""

from typing import Literal

from qwirkle.rooms.logic import endings, lobby, rematches, take_backs
from qwirkle.rooms.logic.state import Room

Question = Literal["start", "take_back", "agreed", "abandoned", "rematch"]


def awaited(room: Room) -> int | None:
    """The member whose device the game waits for."""
    player = room.person_on_turn()
    return player.played_by if player and not room.put_off else None


def questions(room: Room) -> dict[int, tuple[Question, int]]:
    """For each member whose answer is missing: the question, and who asks."""
    asked: dict[int, tuple[Question, int]] = {}
    if (newcomer := lobby.latest_to_wait(room)) is not None:
        asked[room.host] = "start", newcomer
    if room.want_rematch and (keen := rematches.keen(room)):
        asked |= dict.fromkeys(rematches.waiting_for(room), ("rematch", keen[0]))
    if (take_back := room.take_back) and take_back.request is not None:
        asked |= dict.fromkeys(take_backs.waiting_for(room, take_back), ("take_back", room.seats[take_back.seat]))
    if proposal := room.end_proposal:
        asked |= dict.fromkeys(endings.waiting_for(room, proposal.agreed), (proposal.ending, proposal.agreed[0]))
    return asked
