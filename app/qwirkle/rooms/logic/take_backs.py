"""A person's last play, undone if the other people agree."""

from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.events import Events, Said, TakeBackAnswered, TakeBackAsked
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Context, Room, TakeBack
from qwirkle.rules.events import TakenBack
from qwirkle.rules.refusal import Refusal

# Nothing else in a game can be repeated without end.
LONGEST_LOG = 2000


def on_offer(room: Room) -> TakeBack | None:
    return room.take_back if len(room.log) < LONGEST_LOG else None


def waiting_for(room: Room, take_back: TakeBack) -> list[int]:
    settled = (room.at_seat(take_back.seat).played_by, *take_back.agreed)
    return [member for member in room.contenders() if member not in settled]


def ask(on: Context, _: commands.AskTakeBack) -> Events:
    take_back = on_offer(on.room)
    if take_back is None or on.room.at_seat(take_back.seat).played_by != on.sender:
        raise Refusal(Conflict.NOTHING_TO_TAKE_BACK)
    if take_back.request is not None:
        raise Refusal(Conflict.ALREADY_ASKED)
    if waiting_for(on.room, take_back):
        return [TakeBackAsked(request=on.room.version + 1)]
    return [TakenBack(take_back.seat, take_back.events)]


def answer(on: Context, command: commands.AnswerTakeBack) -> Events:
    take_back = on_offer(on.room)
    if take_back is None or take_back.request != command.request:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    asker = on.room.at_seat(take_back.seat)
    if on.sender == asker.played_by and not command.agree:
        return [TakeBackAnswered(on.sender, agree=False), Said("take_back_withdrawn", asker.id)]
    waiting = waiting_for(on.room, take_back)
    if on.sender not in waiting:
        raise Refusal(Forbidden.NOT_YOURS)
    answered = TakeBackAnswered(on.sender, command.agree)
    if not command.agree:
        return [answered, Said("take_back_refused", on.sender, to=asker.id)]
    return [answered] if len(waiting) > 1 else [answered, TakenBack(take_back.seat, take_back.events)]
