"""Between games: the seats, the house rules, the start."""

from dataclasses import asdict, replace
from random import Random

from qwirkle.bots import Level
from qwirkle.identity.logic.looks import as_worn, first_look
from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.door import require_space_to_watch, seat
from qwirkle.rooms.logic.events import CallSet, Configured, Departed, Events, Joined, Said, Seated, SeatWanted, Started
from qwirkle.rooms.logic.faces import looks_in
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import Context, Member, Room
from qwirkle.rules.game import deal
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS


def latest_to_wait(room: Room) -> int | None:
    """Over days the host is seldom there when a friend sits down, and has to be told that the game can start."""
    if room.phase != "lobby" or room.pace != "days" or room.host not in room.members or len(room.seats) < MIN_SEATS:
        return None
    return max((member for member in room.playing_members() if member != room.host), default=None)


def configure(on: Context, command: commands.Configure) -> Events:
    on.require_host()
    on.require_lobby()
    room = on.room
    rules = replace(room.rules, **command.model_dump(include=set(asdict(room.rules)), exclude_none=True))
    hints = room.hints if command.hints is None else command.hints
    seconds = command.turn_seconds if "turn_seconds" in command.model_fields_set else room.turn_seconds
    return [Configured(rules, hints, seconds)]


def set_call(on: Context, command: commands.SetCall) -> Events:
    on.require_host()
    return [CallSet(command.call)]


def bot_name(level: Level) -> str:
    return f"{level.title()} bot"


def add_bot(on: Context, command: commands.AddBot) -> Events:
    on.require_host()
    member = on.room.next_member
    return [Joined(member, bot_name(command.level), bot=command.level), seat(on.room, member)]


def add_player(on: Context, command: commands.AddPlayer) -> Events:
    if on.room.locked:
        on.require_host()
    member = on.room.next_member
    look = as_worn(command.look) if command.look else first_look(command.name, looks_in(on.room).values())
    return [Joined(member, command.name, device=on.sender, look=look), seat(on.room, member)]


def order_seats(on: Context, command: commands.OrderSeats) -> Events:
    on.require_host()
    on.require_lobby()
    if sorted(command.order) != list(range(len(on.room.seats))):
        raise Refusal(Conflict.BAD_ORDER)
    return [Seated(tuple(on.room.seats[old] for old in command.order))]


def shuffle_seats(on: Context, _: commands.ShuffleSeats) -> Events:
    on.require_host()
    on.require_lobby()
    return [Seated(tuple(on.chance.sample(on.room.seats, len(on.room.seats)))), Said("shuffled", on.sender)]


def sit(on: Context, command: commands.Sit) -> Events:
    if on.sender in on.room.seats:
        raise Refusal(Conflict.ALREADY_SEATED)
    is_full = len(on.room.seats) == MAX_SEATS
    waits = on.room.game or (is_full and (command.wait or any(player.bot for player in on.room.players())))
    return [SeatWanted(on.sender, True) if waits else seat(on.room, on.sender)]


def stand(on: Context, command: commands.Stand) -> Events:
    member = on.room.present(command.member)
    if member.played_by != on.sender:
        on.require_host()
    if member.id not in on.room.seats:
        return [SeatWanted(member.id, False)]
    on.require_lobby()
    is_told = member.played_by != on.sender and not member.bot
    told: Events = [Said("stood_up", member.id, by=on.sender, to=member.guest_of)] if is_told else []
    if member not in on.room.people():  # With no device of their own, they have nothing to watch on.
        return [*told, Departed(member.id)]
    if not on.room.queue:  # Otherwise they change places with a watcher.
        require_space_to_watch(on.room)
    return [*told, Seated(tuple(other for other in on.room.seats if other != member.id))]


def seat_the_queue(room: Room) -> Events:
    if room.game or not room.queue:
        return []
    seats, making_way = with_the_queue(room.players(), room.queue)
    return [] if seats == room.seats else [*making_way, Seated(seats)]


def with_the_queue(players: list[Member], queue: tuple[int, ...]) -> tuple[tuple[int, ...], Events]:
    """The seats once those in line have the free ones and then the bots', and the going of those bots."""
    seats = [*(player.id for player in players), *queue][:MAX_SEATS]
    bots = [player.id for player in reversed(players) if player.bot]
    heirs = dict(zip(bots, (member for member in queue if member not in seats), strict=False))
    events: Events = [*map(Departed, heirs), *(Said("bot_gave_way", heir) for heir in heirs.values())]
    return tuple(heirs.get(member, member) for member in seats), events


def start(on: Context, _: commands.Start) -> Events:
    on.require_host()
    on.require_lobby()
    if len(on.room.seats) < MIN_SEATS:
        raise Refusal(Conflict.TOO_FEW_PLAYERS)
    return [new_game(on.room, len(on.room.seats), on.chance)]


def new_game(room: Room, seats: int, chance: Random) -> Started:
    dealt, events = deal(room.rules, seats, chance)
    return Started(dealt, tuple(events))
