"""From one game to the next: who wants it, who sits out, and who gets their seats."""

from random import Random

from qwirkle.core.logic.times import Presence
from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.door import MAX_WATCHERS
from qwirkle.rooms.logic.events import Departed, Events, RematchWanted, Reopened, Said, SatOut, Seated, SeatWanted
from qwirkle.rooms.logic.lobby import new_game
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Context, Member, Room
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS

GONE_SECONDS = 25


def rematch(on: Context, _: commands.Rematch) -> Events:
    on.require_host()
    _require_finished(on.room)
    return _reopen(on.room)


def propose(on: Context, _: commands.ProposeRematch) -> Events:
    room = on.room
    _require_finished(room)
    if on.sender in room.want_rematch:
        return []
    events: Events = [RematchWanted(on.sender)]
    if not room.seats_of(on.sender):
        events.append(SeatWanted(on.sender, True))
    return events if room.want_rematch else [*events, Said("rematch_proposed", on.sender)]


def sit_out(on: Context, command: commands.SitOut) -> Events:
    room, member = on.room, on.room.present(command.member)
    if member.played_by != on.sender or member.id not in room.seats:
        raise Refusal(Forbidden.NOT_YOURS)
    if not room.game:
        raise Refusal(Conflict.NOT_PLAYING)
    watching_next = len(room.watchers()) + sum(player.sits_out for player in room.players()) - len(room.queue)
    if command.out and watching_next >= MAX_WATCHERS:
        raise Refusal(Conflict.TOO_MANY_WATCHERS, count=MAX_WATCHERS)
    return [SatOut(member.id, command.out)]


def waiting_for(room: Room) -> list[int]:
    members = dict.fromkeys(player.played_by for player in _staying(room) if not player.bot)
    return [member for member in members if member not in room.want_rematch]


def once_agreed(room: Room, chance: Random, presence: Presence, now: float) -> Events:
    """It starts at once, unless there are too few players, too many, or a clock that would run for one who has gone."""
    if not room.want_rematch or waiting_for(room):
        return []
    staying = _staying(room)
    has_people = room.queue or not all(player.bot for player in staying)
    has_clock = room.turn_seconds is not None and room.pace == "now"
    if has_clock and any(presence.get(member, 0) < now - GONE_SECONDS for member in room.want_rematch):
        return _reopen(room)
    if has_people and MIN_SEATS <= (count := len(staying) + len(room.queue)) <= MAX_SEATS:
        return [*_reopen(room), new_game(room, count, chance)]
    return _reopen(room)


def _reopen(room: Room) -> Events:
    seats = (*(player.id for player in _staying(room)), *room.queue)[:MAX_SEATS]
    # With no device of their own, they have nothing to watch on.
    guests = [player.id for player in room.players() if player.sits_out and player.played_by != player.id]
    return [Reopened(), *map(Departed, guests), Seated(seats)]


def _staying(room: Room) -> list[Member]:
    return [player for player in room.players() if not (player.left or player.sits_out)]


def _require_finished(room: Room) -> None:
    if room.phase != "finished":
        raise Refusal(Conflict.NOT_FINISHED)
