"""What a member's ways out would do, so that a question can say it. Each answer comes from the rule that decides."""

from typing import get_args

from qwirkle.identity.logic.model import Membership, Roster
from qwirkle.rooms.logic import door, endings, loans
from qwirkle.rooms.logic.schema import Leaving, Resignation, WaysOut
from qwirkle.rooms.logic.state import Room
from qwirkle.rules import game as engine
from qwirkle.rules.events import Ended
from qwirkle.rules.state import AgreedEnding, Game

_ENDINGS: tuple[AgreedEnding, ...] = get_args(AgreedEnding)


def ways_out(room: Room, roster: Roster, held: Membership, yours: list[int]) -> WaysOut:
    game = room.game
    in_play = [seat for seat in yours if seat not in game.resigned] if game and not game.result else []
    return {
        "resign": [_resignation(room, room.running_game(), seat) for seat in in_play],
        "end_needs": {ending: endings.needed_for(room, held.member, ending) for ending in _ENDINGS} if in_play else {},
        "leave": _leaving(roster, held, bool(in_play)),
        "may_delete": door.obstacle_to_deleting(room, held) is None,
    }


def _resignation(room: Room, game: Game, seat: int) -> Resignation:
    if endings.plays_on_without(room, seat):
        return {"seat": seat, "winners": None}
    ended = engine.apply(game._replace(resigned=(*game.resigned, seat)), Ended("resigned"))
    return {"seat": seat, "winners": list(room.winners_of(ended))}


def _leaving(roster: Roster, held: Membership, is_playing: bool) -> Leaving:
    if loans.gives_back(roster, held):
        return "seat_returned"
    if all(other.member == held.member for other in roster.holders.values()):
        return "room_deleted"
    return "bot_finishes" if is_playing else "place_given_up"
