"""Moves, by people and by bots, and hints."""

from random import Random

from qwirkle.bots import Level
from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.clock import take_up
from qwirkle.rooms.logic.events import Events, Moved, Said, StandInSet
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Context, Member, Room
from qwirkle.rules.game import decide
from qwirkle.rules.notation import read_pieces, read_placements
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import Action, Game, Move, Play, Reroll, Trade

STAND_IN: Level = "greedy"
MODEST: Level = "easy"
HINTER: Level = "expert"


def play(on: Context, command: commands.Play) -> Events:
    return _move(on, command.turn, Play(read_placements(command.placements)))


def trade(on: Context, command: commands.Trade) -> Events:
    return _move(on, command.turn, Trade(read_pieces(command.pieces)))


def reroll(on: Context, command: commands.Reroll) -> Events:
    return _move(on, command.turn, Reroll(read_pieces(command.pieces)))


def _move(on: Context, turn: int, move: Move) -> Events:
    game, player = _own_turn(on.room, on.sender, turn)
    moved = Moved(tuple(decide(game, move, on.chance)), in_person=True)
    events: Events = [StandInSet(player.id, False), Said("back", player.id), moved] if player.minded else [moved]
    return [*take_up(on.room, player.id), *events] if on.room.put_off else events


def _own_turn(room: Room, member: int, turn: int) -> tuple[Game, Member]:
    game = room.game_at(turn)
    player = room.at_seat(game.seat)
    if player.played_by != member:
        raise Refusal(Conflict.NOT_YOUR_TURN if room.seats_of(member) else Forbidden.NOT_SEATED)
    return game, player


def move_for(room: Room, action: Action, chance: Random) -> Events:
    """An action for the seat on turn that its player didn't choose."""
    return [Moved(tuple(decide(room.running_game(), action, chance)), in_person=False)]


def move_when_due(room: Room, move: Move, chance: Random) -> Events:
    """A bot's move, or the one that is made for a person whose time has run out."""
    player, events = room.at_seat(room.running_game().seat), move_for(room, move, chance)
    return [*events, Said("expired", player.id)] if player.plays_in_person and not isinstance(move, Reroll) else events


def bot_on_turn(room: Room) -> Level | None:
    player = room.at_seat(room.running_game().seat)
    return None if player.plays_in_person else player.bot or STAND_IN


def people_at(room: Room) -> list[int]:
    """The seats that are people's, even while a bot minds one."""
    return [seat for seat in range(len(room.seats)) if not (room.at_seat(seat).bot or room.at_seat(seat).left)]


def hints_allowed(room: Room) -> bool:
    return room.hints or len(room.playing_members()) == 1


def hint(on: Context, command: commands.Hint) -> Events:
    _, player = _own_turn(on.room, on.sender, command.turn)
    if not hints_allowed(on.room):
        raise Refusal(Forbidden.HINTS_OFF)
    return [] if on.room.turn.hinted else [Said("hint", player.id)]


def game_for_hint(room: Room, member: int) -> Game:
    game, _ = _own_turn(room, member, room.turn.number)
    if not room.turn.hinted:
        raise Refusal(Conflict.HINT_NOT_ASKED)
    return game
