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
from qwirkle.rules.state import MIN_SEATS, Skip

GONE_SECONDS = 60
IDLE_SECONDS = 120
SLOW_TURN_SECONDS = 3 * DAY
HOST_ABSENCE_SECONDS = 300
REVIEW_SECONDS = 600
GATHERING_SECONDS = 600
NUDGE_SECONDS = 15


def help_at(room: Room, presence: Presence, outages: Outages, back_at: float = 0) -> float | None:
    if room.rests_by_choice or not (player := room.person_on_turn()):
        return None
    room = _waiting_from(room, back_at)
    idle_at = _after_waiting(room, room.turn.since, IDLE_SECONDS, outages)
    if room.pace == "days":
        return idle_at
    return min(idle_at, _after_waiting(room, _missed_since(room, player, presence), GONE_SECONDS, outages))


def host_claim(
    room: Room, presence: Presence, outages: Outages, back_at: float = 0
) -> tuple[float, ClaimReason] | None:
    """From when another player may take the host's role, and why."""
    if room.host not in room.members or (room.phase == "playing" and room.rests_by_choice):
        return None
    claims: list[tuple[float, ClaimReason]] = []
    if (seen := _host_seen(room, presence)) != ONLINE:
        moment = _after_waiting(room, seen, HOST_ABSENCE_SECONDS, outages)
        # Those who meet again for a game don't all come in the same second.
        claims.append((max(moment, back_at + GONE_SECONDS) if room.pace == "now" else moment, "away"))
    if (need := _host_needed(room, presence, outages)) and need[0] != ONLINE:
        since = max(need[0], room.hosted_at)
        claims.append((_after_waiting(_waiting_from(room, back_at), since, HOST_ABSENCE_SECONDS, outages), need[1]))
    return min(claims, key=itemgetter(0), default=None)


def _waiting_from(room: Room, back_at: float) -> Room:
    """While nobody was at a live table, nobody was kept waiting."""
    return room._replace(resumed_at=back_at) if back_at > room.resumed_at and room.pace == "now" else room


def _host_seen(room: Room, presence: Presence) -> float:
    """Over days, a closed page is how the game is played. It only counts against a host whose guests wait to start."""
    seen = last_seen(room, room.members[room.host], presence)
    if room.pace == "now":
        return seen
    return ONLINE if room.game else max([seen, *(player.joined_at for player in room.players())])


def _host_needed(room: Room, presence: Presence, outages: Outages) -> tuple[float, ClaimReason] | None:
    """A host whose page is open may have left it all the same. It shows when the table waits for them."""
    if room.phase == "lobby":
        return (room.hosted_at + GATHERING_SECONDS, "not_starting") if len(room.seats) >= MIN_SEATS else None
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
    return [Said("nudge", on.sender, player.name, to=player.id)]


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
    wait_until(help_at(on.room, on.presence, on.outages, on.back_at), on.now)
    return on.room.at_seat(game.seat)


def come_back(on: Context, _: commands.ComeBack) -> Events:
    on.require_player()
    minded = [player.id for player in on.room.players() if player.played_by == on.sender and player.minded]
    told = [Said("back", minded[0])] if minded and on.room.phase == "playing" else []
    return [*(StandInSet(member, False) for member in minded), *told]


def claim_host(on: Context, _: commands.ClaimHost) -> Events:
    if on.room.playing_members():
        on.require_player()
    claim = host_claim(on.room, {**on.presence, on.sender: ONLINE}, on.outages, on.back_at)
    wait_until(claim[0] if claim else None, on.now)
    return [HostChanged(on.sender), Said("host", on.sender, to=on.room.host)]


def wait_until(moment: float | None, now: float) -> None:
    if moment is None or now < moment:
        raise Refusal(Conflict.TOO_SOON)
