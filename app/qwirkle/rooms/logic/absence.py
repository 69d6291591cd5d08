"""Going on without someone. All of it is somebody's choice; none of it happens by the clock."""

from operator import itemgetter

from qwirkle.bots.levels import choose
from qwirkle.core.logic.times import DAY, ONLINE, Outages, Presence
from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.clock import after_uptime
from qwirkle.rooms.logic.events import Events, HostChanged, Said, StandInSet
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.schema import ClaimReason
from qwirkle.rooms.logic.state import Context, Member, Room, last_seen
from qwirkle.rooms.logic.turns import STAND_IN, move_for
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.sight import view
from qwirkle.rules.state import Skip

GONE_SECONDS = 60
IDLE_SECONDS = 120
SLOW_TURN_SECONDS = 3 * DAY
HOST_ABSENCE_SECONDS = 300
REVIEW_SECONDS = 600
NUDGE_SECONDS = 15


def help_at(room: Room, presence: Presence, outages: Outages) -> float | None:
    if room.rests_by_choice or not (player := room.person_on_turn()):
        return None
    idle_at = _after_waiting(room, room.turn.since, IDLE_SECONDS, outages)
    if room.pace == "days":
        return idle_at
    return min(idle_at, _after_waiting(room, _missed_since(room, player, presence), GONE_SECONDS, outages))


def host_claim(room: Room, presence: Presence, outages: Outages) -> tuple[float, ClaimReason] | None:
    """From when another player may take the host's role, and why."""
    if room.host not in room.members or (room.phase == "playing" and room.rests_by_choice):
        return None
    grounds = [_host_away(room, presence), _host_needed(room, presence, outages)]
    since, reason = min((ground for ground in grounds if ground), key=itemgetter(0), default=(ONLINE, "away"))
    return None if since == ONLINE else (_after_waiting(room, since, HOST_ABSENCE_SECONDS, outages), reason)


def _host_away(room: Room, presence: Presence) -> tuple[float, ClaimReason] | None:
    """Over days, a closed page is how the game is played. It only counts against a host whose guests wait to start."""
    seen = last_seen(room, room.members[room.host], presence)
    if room.pace == "now":
        return seen, "away"
    return None if room.game else (max([seen, *(player.joined_at for player in room.players())]), "away")


def _host_needed(room: Room, presence: Presence, outages: Outages) -> tuple[float, ClaimReason] | None:
    """A host whose page is open may have left it all the same. It shows when the table waits for them."""
    if room.phase == "finished":
        return room.turn.since + REVIEW_SECONDS, "no_rematch"
    if not (player := room.person_on_turn()):
        return None
    if player.played_by == room.host:
        return room.turn.since, "not_moving"
    if room.pace == "days":
        return _after_waiting(room, room.turn.since, IDLE_SECONDS, outages), "not_helping"
    return _missed_since(room, player, presence), "not_helping"


def _missed_since(room: Room, player: Member, presence: Presence) -> float:
    """Being away counts only from when the table began to wait for them."""
    return max(room.turn.since, last_seen(room, player, presence))


def _after_waiting(room: Room, since: float, seconds: float, outages: Outages) -> float:
    """No wait is shorter than a turn, and none counts a rest or the time in which the server was down."""
    turn = room.turn_seconds or (SLOW_TURN_SECONDS if room.pace == "days" else 0)
    return after_uptime(max(since, room.resumed_at), max(seconds, turn), outages)


def nudge(on: Context, command: commands.Nudge) -> Events:
    on.require_player()
    player = on.room.at_seat(on.room.game_at(command.turn).seat)
    if on.room.turn.nudged_at is not None and on.now < on.room.turn.nudged_at + NUDGE_SECONDS:
        raise Refusal(Conflict.TOO_SOON)
    return [Said("nudge", on.sender, player.name)]


def skip(on: Context, command: commands.Skip) -> Events:
    player = _absentee(on, command.turn)
    if player.played_by == on.sender:  # That would be a pass, which the rules don't have.
        raise Refusal(Forbidden.NOT_YOURS)
    game = on.room.running_game()
    action = Skip() if game.board.pieces else choose(STAND_IN, view(game, game.seat), on.chance)
    return [*move_for(on.room, action, on.chance), Said("skipped", player.id, by=on.sender)]


def mind(on: Context, command: commands.Mind) -> Events:
    player = _absentee(on, command.turn)
    return [StandInSet(player.id, True), Said("minded", player.id, by=on.sender)]


def _absentee(on: Context, turn: int) -> Member:
    on.require_host()
    game = on.room.game_at(turn)
    _wait_until(help_at(on.room, on.presence, on.outages), on.now)
    return on.room.at_seat(game.seat)


def come_back(on: Context, _: commands.ComeBack) -> Events:
    on.require_player()
    return [
        StandInSet(player.id, False) for player in on.room.players() if player.played_by == on.sender and player.minded
    ]


def claim_host(on: Context, _: commands.ClaimHost) -> Events:
    if on.room.playing_members():
        on.require_player()
    claim = host_claim(on.room, {**on.presence, on.sender: ONLINE}, on.outages)
    _wait_until(claim[0] if claim else None, on.now)
    return [HostChanged(on.sender), Said("host", on.sender)]


def _wait_until(moment: float | None, now: float) -> None:
    if moment is None or now < moment:
        raise Refusal(Conflict.TOO_SOON)
