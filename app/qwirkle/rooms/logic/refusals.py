"""Why a room says no."""

from qwirkle.core.logic.refusals import status
from qwirkle.rules.refusal import Reason


@status(403)
class Forbidden(Reason):
    """It is not this member's to do."""

    NOT_HOST = "Only the host can do that."
    NOT_CREATOR = "Only the person who created the room can delete it, or its host once they have gone."
    NOT_SEATED = "Only a player can do that."
    NOT_YOURS = "That is not yours to do."
    CREATOR_STAYS = "The person who created the room can't be removed."
    ROOM_LOCKED = "The host has locked this room."
    HINTS_OFF = "Hints are off in this room."


@status(409)
class Conflict(Reason):
    """The room's state doesn't allow it."""

    NOT_YOUR_TURN = "It is not your turn."
    STALE_TURN = "That was meant for another turn."
    NOT_PLAYING = "No game is being played."
    ALREADY_STARTED = "The game has already started."
    NOT_FINISHED = "The game is not over yet."
    ROOM_FULL = "All four seats are taken."
    TOO_MANY_WATCHERS = "This room has space for {count} watchers, and they are all here."
    TOO_FEW_PLAYERS = "A game needs at least two players."
    BAD_ORDER = "The new order has to name every seat once."
    ALREADY_SEATED = "You already have a seat."
    NO_SUCH_MEMBER = "That person is not here."
    NOTHING_TO_TAKE_BACK = "You have no play that can be taken back."
    NO_SUCH_REQUEST = "That request is no longer open."
    ALREADY_RESIGNED = "You have resigned from this game."
    ALREADY_ASKED = "You have already asked."
    TOO_SOON = "Give them a little more time."
    NO_CLOCK = "This game has no clock."
    HINT_NOT_ASKED = "Ask for the hint first."
    SET_BACK = "The server has gone back to an earlier copy of this room."
    ID_REUSED = "You have already used that id for a different command."


@status(404)
class Missing(Reason):
    ROOM_NOT_FOUND = "There is no room with that code."
    TURN_NOT_FOUND = "That game has no such turn."
    GAME_NOT_FOUND = "This room has no finished game with that number."


@status(404)
class Closed(Reason):
    """There was a room with that code. To a program it is not found, like any other."""

    ROOM_DELETED = "This room has been deleted."
    ROOM_EXPIRED = "This room was not used for a long time, so the server has deleted it."

    @property
    def code(self) -> str:
        return Missing.ROOM_NOT_FOUND.code

    @property
    def cause(self) -> str:
        return self.name.lower()
