"""What a member's ways out would do, so that a question can say it. Each answer comes from the rule that decides."""

from typing import get_args

from qwirkle.identity.logic.model import Membership, Roster
from qwirkle.rooms.logic import door, endings, loans
from qwirkle.rooms.logic.schema import Leaving, Resignation, WaysOut
from qwirkle.rooms.logic.state import Room, empty_room
from qwirkle.rules import game as engine
from qwirkle.rules.events import Ended
from qwirkle.rules.state import AgreedEnding, Game

_ENDINGS: tuple[AgreedEnding, ...] = get_args(AgreedEnding)
_MOVED = "game", "log", "turn", "take_back", "version", "changed_at"


class KnownWaysOut:
    """Every view has them and few moves change them, so they are kept from one view to the next."""

    def __init__(self) -> None:
        self._known: dict[Membership, WaysOut] = {}
        self._room, self._roster = empty_room(""), Roster()

    def of(self, room: Room, roster: Roster, held: Membership, yours: list[int]) -> WaysOut:
        if roster is not self._roster or not (room is self._room or _only_moves_between(self._room, room)):
            self._known = {}
        self._room, self._roster = room, roster
        if (ways := self._known.get(held)) is None:
            ways = ways_out(room, roster, held, yours)
            if all(each["winners"] is None for each in ways["resign"]):  # Winners go by the scores.
                self._known[held] = ways
        return ways


def _only_moves_between(before: Room, room: Room) -> bool:
    if not (before.game and room.game) or room.game.result or room.game.resigned != before.game.resigned:
        return False
    return before._replace(**{field: getattr(room, field) for field in _MOVED}) == room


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
