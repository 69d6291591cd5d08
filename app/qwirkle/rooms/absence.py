"""Going on without someone. All of it is somebody's choice; none of it happens by the clock."""

import math

from qwirkle.bots.levels import choose
from qwirkle.rooms import commands
from qwirkle.rooms.events import Events, HostChanged, Minded, Said
from qwirkle.rooms.refusals import Conflict, Forbidden
from qwirkle.rooms.state import ONLINE, Member, Occasion, Presence, Room, last_seen
from qwirkle.rooms.turns import STAND_IN, move_for
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.sight import view
from qwirkle.rules.state import Skip

GONE_SECONDS = 60
IDLE_SECONDS = 120
HOST_ABSENCE_SECONDS = 300
REVIEW_SECONDS = 600
NUDGE_SECONDS = 15


def _person_on_turn(room: Room) -> Member | None:
    if room.game is None or room.game.result:
        return None
    player = room.at_seat(room.game.seat)
    return player if player.plays_in_person else None


def help_at(room: Room, presence: Presence) -> float | None:
    if not (player := _person_on_turn(room)):
        return None
    idle_at = room.turn.since + _at_least_a_turn(room, IDLE_SECONDS)
    return min(idle_at, last_seen(room, player, presence) + _at_least_a_turn(room, GONE_SECONDS))


def host_claim_at(room: Room, presence: Presence) -> float | None:
    if room.host not in room.members:
        return None
    absent_since = last_seen(room, room.members[room.host], presence)
    absent_since = min(absent_since, _host_needed_since(room, presence))
    return None if absent_since == math.inf else absent_since + _at_least_a_turn(room, HOST_ABSENCE_SECONDS)


def _host_needed_since(room: Room, presence: Presence) -> float:
    """A host whose page is open may have left it all the same. It shows when the table waits for them."""
    if room.phase == "finished":
        return room.turn.since + REVIEW_SECONDS
    if not (player := _person_on_turn(room)):
        return math.inf
    if player.device == room.host:
        return room.turn.since
    return max(room.turn.since, last_seen(room, player, presence))


def _at_least_a_turn(room: Room, seconds: float) -> float:
    """With a clock of days, being away for hours is how the game is played."""
    return max(seconds, room.turn_seconds or 0)


def nudge(on: Occasion, command: commands.Nudge) -> Events:
    on.require_player()
    player = on.room.at_seat(on.room.game_at(command.turn).seat)
    if on.room.turn.nudged_at is not None and on.now < on.room.turn.nudged_at + NUDGE_SECONDS:
        raise Refusal(Conflict.TOO_SOON)
    return [Said("nudge", on.sender, player.name)]


def skip(on: Occasion, command: commands.Skip) -> Events:
    if _absentee(on, command.turn).device == on.sender:  # That would be a pass, which the rules don't have.
        raise Refusal(Forbidden.NOT_YOURS)
    game = on.room.running_game()
    action = Skip() if game.board.pieces else choose(STAND_IN, view(game, game.seat), on.chance)
    return move_for(on.room, action, on.chance)


def mind(on: Occasion, command: commands.Mind) -> Events:
    player = _absentee(on, command.turn)
    return [Minded(player.id, True), Said("minded", player.id)]


def _absentee(on: Occasion, turn: int) -> Member:
    on.require_host()
    game = on.room.game_at(turn)
    _wait_until(help_at(on.room, on.presence), on.now)
    return on.room.at_seat(game.seat)


def come_back(on: Occasion, _: commands.ComeBack) -> Events:
    on.require_player()
    return [Minded(player.id, False) for player in on.room.players() if player.device == on.sender and player.minded]


def claim_host(on: Occasion, _: commands.ClaimHost) -> Events:
    if on.room.playing_devices():
        on.require_player()
    _wait_until(host_claim_at(on.room, {**on.presence, on.sender: ONLINE}), on.now)
    return [HostChanged(on.sender), Said("host", on.sender)]


def _wait_until(moment: float | None, now: float) -> None:
    if moment is None or now < moment:
        raise Refusal(Conflict.TOO_SOON)
