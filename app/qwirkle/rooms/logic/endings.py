"""A game that ends before its time: by resigning, or because its people agree."""

from collections.abc import Container

from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.events import EndAnswered, EndProposed, Events, Interrupted, Said
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Context, EndProposal, Room
from qwirkle.rules import game as engine
from qwirkle.rules.events import Ended
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import AgreedEnding, Game


def resign(on: Context, command: commands.Resign) -> Events:
    game, seat = _game(on, command.game), command.seat
    if seat not in on.room.seats_of(on.sender):
        raise Refusal(Forbidden.NOT_YOURS)
    if seat in game.resigned:
        raise Refusal(Conflict.ALREADY_RESIGNED)
    events = engine.resign(game, seat, on.chance)
    if not plays_on_without(on.room, seat) and not isinstance(events[-1], Ended):
        events.append(Ended("resigned"))
    return [Interrupted(tuple(events)), Said("resigned", on.room.seats[seat])]


def plays_on_without(room: Room, seat: int) -> bool:
    """It takes two, and bots don't play on for nobody."""
    gone = (*room.running_game().resigned, seat)
    rest = [player for other, player in enumerate(room.players()) if other not in gone]
    return len(rest) > 1 and not all(player.bot or player.left for player in rest)


def needed_for(room: Room, member: int, ending: AgreedEnding) -> list[int]:
    """Who else would have to agree if this member proposed it now."""
    proposal = room.end_proposal
    return waiting_for(room, (member, *proposal.agreed) if proposal and proposal.ending == ending else (member,))


def waiting_for(room: Room, agreed: Container[int]) -> list[int]:
    return [member for member in room.contenders() if member not in agreed]


def propose(on: Context, command: commands.ProposeEnd) -> Events:
    game, proposal = _game(on, command.game), on.room.end_proposal
    if set(on.room.seats_of(on.sender)) <= set(game.resigned):
        raise Refusal(Conflict.ALREADY_RESIGNED)
    if proposal and proposal.ending == command.ending:
        if on.sender in proposal.agreed:
            raise Refusal(Conflict.ALREADY_ASKED)
        return _agree(on, proposal)
    if needed_for(on.room, on.sender, command.ending):
        return [EndProposed(on.sender, command.ending, request=on.room.version + 1)]
    return _end(command.ending, on.sender)


def answer(on: Context, command: commands.AnswerEnd) -> Events:
    proposal = on.room.end_proposal
    if proposal is None or proposal.request != command.request:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    waiting = waiting_for(on.room, proposal.agreed)
    if on.sender not in (waiting if command.agree else (*waiting, *proposal.agreed)):
        raise Refusal(Forbidden.NOT_YOURS)
    if command.agree:
        return _agree(on, proposal)
    return [EndAnswered(on.sender, False), Said("end_refused", on.sender, to=proposal.agreed[0])]


def _agree(on: Context, proposal: EndProposal) -> Events:
    if needed_for(on.room, on.sender, proposal.ending):
        return [EndAnswered(on.sender, True)]
    return [EndAnswered(on.sender, True), *_end(proposal.ending, proposal.agreed[0])]


def _end(ending: AgreedEnding, proposer: int) -> Events:
    return [Interrupted((Ended(ending),)), Said("ended", proposer, ending)]


def _game(on: Context, number: int) -> Game:
    on.require_player()
    game = on.room.running_game()
    if number != on.room.games:
        raise Refusal(Conflict.STALE_TURN)
    return game
