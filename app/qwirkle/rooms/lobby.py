"""Between games: the seats, the house rules, the start."""

from dataclasses import asdict, replace

from qwirkle.rooms import commands
from qwirkle.rooms.door import require_space_to_watch, seat
from qwirkle.rooms.events import Configured, Departed, Events, Joined, Reopened, Seated, SeatWanted, Started
from qwirkle.rooms.refusals import Conflict
from qwirkle.rooms.state import Occasion
from qwirkle.rules.game import deal
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS


def configure(on: Occasion, command: commands.Configure) -> Events:
    on.require_host()
    on.require_lobby()
    room = on.room
    rules = replace(room.rules, **command.model_dump(include=set(asdict(room.rules)), exclude_none=True))
    hints = room.hints if command.hints is None else command.hints
    seconds = command.turn_seconds if "turn_seconds" in command.model_fields_set else room.turn_seconds
    return [Configured(rules, hints, seconds)]


def add_bot(on: Occasion, command: commands.AddBot) -> Events:
    on.require_host()
    member = on.room.next_member
    return [Joined(member, f"{command.level.title()} bot", bot=command.level), seat(on.room, member)]


def add_player(on: Occasion, command: commands.AddPlayer) -> Events:
    if on.room.locked:
        on.require_host()
    member = on.room.next_member
    return [Joined(member, command.name, device=on.sender), seat(on.room, member)]


def order_seats(on: Occasion, command: commands.OrderSeats) -> Events:
    on.require_host()
    on.require_lobby()
    if sorted(command.order) != list(range(len(on.room.seats))):
        raise Refusal(Conflict.BAD_ORDER)
    return [Seated(tuple(on.room.seats[old] for old in command.order))]


def sit(on: Occasion, _: commands.Sit) -> Events:
    if on.sender in on.room.seats:
        raise Refusal(Conflict.ALREADY_SEATED)
    return [SeatWanted(on.sender, True) if on.room.game else seat(on.room, on.sender)]


def stand(on: Occasion, command: commands.Stand) -> Events:
    member = on.room.present(command.member)
    if member.device != on.sender:
        on.require_host()
    if member.id not in on.room.seats:
        return [SeatWanted(member.id, False)]
    on.require_lobby()
    if member.id not in on.room.tokens.values():  # With no device of their own, they have nothing to watch on.
        return [Departed(member.id)]
    require_space_to_watch(on.room)
    return [Seated(tuple(other for other in on.room.seats if other != member.id))]


def start(on: Occasion, _: commands.Start) -> Events:
    on.require_host()
    on.require_lobby()
    if len(on.room.seats) < MIN_SEATS:
        raise Refusal(Conflict.TOO_FEW_PLAYERS)
    dealt, events = deal(on.room.rules, len(on.room.seats), on.chance)
    return [Started(dealt, tuple(events))]


def rematch(on: Occasion, _: commands.Rematch) -> Events:
    on.require_host()
    if on.room.phase != "finished":
        raise Refusal(Conflict.NOT_FINISHED)
    staying = [player.id for player in on.room.players() if not player.left]
    waiting = [watcher.id for watcher in on.room.watchers() if watcher.wants_seat]
    return [Reopened(), Seated((*staying, *waiting)[:MAX_SEATS])]
