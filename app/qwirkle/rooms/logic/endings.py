"""A game that ends before its time: by resigning, or because its people agree."""

from collections.abc import Container

from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.events import EndAnswered, EndProposed, Events, Interrupted, Said
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Context, Room
from qwirkle.rules import game as engine
from qwirkle.rules.events import Ended
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import Game


def resign(on: Context, command: commands.Resign) -> Events:
    game, seat = _game(on, command.game), command.seat
    if seat not in on.room.seats_of(on.sender):
        raise Refusal(Forbidden.NOT_YOURS)
    if seat in game.resigned:
        raise Refusal(Conflict.ALREADY_RESIGNED)
    events = engine.resign(game, seat, on.chance)
    rest = [player for other, player in enumerate(on.room.players()) if other not in (*game.resigned, seat)]
    if all(player.bot or player.left for player in rest) and not isinstance(events[-1], Ended):
        events.append(Ended("resigned"))  # Bots don't play on for nobody.
    return [Interrupted(tuple(events)), Said("resigned", on.room.seats[seat])]


def waiting_for(room: Room, agreed: Container[int]) -> list[int]:
    return [member for member in room.contenders() if member not in agreed]


def propose(on: Context, command: commands.ProposeEnd) -> Events:
    game, proposal = _game(on, command.game), on.room.end_proposal
    if set(on.room.seats_of(on.sender)) <= set(game.resigned):
        raise Refusal(Conflict.ALREADY_RESIGNED)
    if proposal and proposal.ending == command.ending:
        if on.sender in proposal.agreed:
            raise Refusal(Conflict.ALREADY_ASKED)
        return answer(on, commands.AnswerEnd(id=command.id, type="answer_end", request=proposal.request, agree=True))
    if waiting_for(on.room, [on.sender]):
        return [EndProposed(on.sender, command.ending, request=on.room.version + 1)]
    return [Interrupted((Ended(command.ending),))]


def answer(on: Context, command: commands.AnswerEnd) -> Events:
    proposal = on.room.end_proposal
    if proposal is None or proposal.request != command.request:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    waiting = waiting_for(on.room, proposal.agreed)
    if on.sender not in (waiting if command.agree else (*waiting, *proposal.agreed)):
        raise Refusal(Forbidden.NOT_YOURS)
    answered = EndAnswered(on.sender, command.agree)
    if not command.agree:
        return [answered, Said("end_refused", on.sender)]
    return [answered] if len(waiting) > 1 else [answered, Interrupted((Ended(proposal.ending),))]


def _game(on: Context, number: int) -> Game:
    on.require_player()
    game = on.room.running_game()
    if number != on.room.games:
        raise Refusal(Conflict.STALE_TURN)
    return game
