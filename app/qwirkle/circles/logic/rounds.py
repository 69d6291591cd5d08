"""The rooms that a circle opens: one by invitation, or a whole round."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace

from qwirkle.circles.logic import commands
from qwirkle.circles.logic.arranging import with_own_rules
from qwirkle.circles.logic.context import Context, NewTable, Outcome
from qwirkle.circles.logic.dealing import Party, deal
from qwirkle.circles.logic.membership import MOST_GUESTS
from qwirkle.circles.logic.plan import HouseRules, Plan, PlannedTable
from qwirkle.circles.logic.refusals import Obstacle
from qwirkle.circles.logic.seating import Tables, mark_of, parties_of
from qwirkle.circles.logic.state import Circle, Seating
from qwirkle.rooms.logic import lobby
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.events import CircleSet, Configured, Events, Joined, PaceSet, Seated
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import empty_room
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS, Ruleset

ROUNDS_REMEMBERED = 20


def new_game(on: Context, command: commands.NewGame) -> Outcome:
    circle = on.circle
    parties = _parties(circle, [on.sender.id, *command.players])
    settings = Configured(Ruleset(command.variant))
    events, holders = _seat(circle, [on.person], [parties.pop(on.sender.id)], settings)
    invited = tuple(person for person, member in circle.persons().items() if member in parties)
    return Outcome(circle, (NewTable(on.unused_code(), [*events, PaceSet(command.pace)], holders, invited),))


def decline(on: Context, command: commands.Decline) -> Outcome:
    if not any(table.code == command.room and on.person in table.invitations for table in on.scene.tables):
        return Outcome(on.circle, declined=command.room)
    return Outcome(on.noting(on.circle, "declined", room=command.room), declined=command.room)


def start_round(on: Context, command: commands.StartRound) -> Outcome:
    on.require_round(command.rounds)
    circle, night = on.circle, on.circle.night.continued(on.now)
    if command.players is None:
        planned = _as_shown(on, command.mark)
    else:
        rules = HouseRules(**command.model_dump(include=set(asdict(circle.rules))))
        circle = replace(circle, variant=command.variant, rules=rules)
        planned = _dealt_anew(on, command.players, night.seatings)
    tables = tuple(_started(on, circle, table) for table in planned)
    players = {player for table in planned for player in table.players}
    earlier = {code: number for code, number in night.round_of.items() if number > night.round - ROUNDS_REMEMBERED}
    night = replace(
        night,
        round=night.round + 1,
        round_of=earlier | {table.code: night.round + 1 for table in tables},
        seatings=(*night.seatings, tuple(table.players for table in planned))[-ROUNDS_REMEMBERED:],
        tables=tuple(table.code for table in tables),
        by=on.sender.id,
        missed=tuple(each for each in on.scene.missing(on.now) if each not in players),
    )
    resting = {member: since for member, since in circle.resting.items() if member not in players}
    plan = Plan(on.now, tables=with_own_rules(planned))
    return Outcome(replace(circle, night=night, plan=plan, rounds=circle.rounds + 1, resting=resting), tables)


def _as_shown(on: Context, mark: str | None) -> Tables:
    tables = on.scene.next_tables(on.now)
    if mark != mark_of(on.circle, tables):
        raise Refusal(Obstacle.TABLES_CHANGED)
    if sum(len(table.players) for table in tables) < MIN_SEATS:
        raise Refusal(Conflict.TOO_FEW_PLAYERS)
    if any(len(table.players) < MIN_SEATS for table in tables):
        raise Refusal(Obstacle.LONE_PLAYER)
    return tables


def _dealt_anew(on: Context, players: Iterable[int], earlier: Iterable[Seating]) -> Tables:
    parties = list(_parties(on.circle, players).values())
    if sum(map(len, parties)) < MIN_SEATS:
        raise Refusal(Conflict.TOO_FEW_PLAYERS)
    return [PlannedTable(sum(table, ())) for table in deal(parties, earlier, on.chance)]


def end_night(on: Context, command: commands.EndNight) -> Outcome:
    on.require_round(command.rounds)
    night = on.circle.with_roster(on.now).night
    if night.is_on(on.now):
        night = replace(night, active_at=on.now, ended=True, by=on.sender.id)
    return Outcome(replace(on.circle, night=night, plan=Plan(), rounds=on.circle.rounds + 1, resting={}))


def rest(on: Context, command: commands.Rest) -> Outcome:
    on.require_own(on.circle.present(command.member))
    others = {member: since for member, since in on.circle.resting.items() if member != command.member}
    plan = replace(on.circle.plan, out=tuple(each for each in on.circle.plan.out if each != command.member))
    resting = others | {command.member: on.now} if command.resting else others
    return Outcome(replace(on.circle, plan=plan, resting=resting))


def _parties(circle: Circle, players: Iterable[int]) -> dict[int, Party]:
    members = [circle.present(player) for player in dict.fromkeys(players)]
    if any(each.screen for each in members):
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    parties = parties_of(circle, [each.id for each in members])
    # Two members' guests can come together when they turn out to be one.
    if any(len(party) > MAX_SEATS for party in parties.values()):
        raise Refusal(Obstacle.TOO_MANY_GUESTS, count=MOST_GUESTS)
    return parties


def _seat(
    circle: Circle, here: Collection[str], parties: Sequence[Party], settings: Configured
) -> tuple[Events, dict[str, int]]:
    """Whoever only lends their device comes in as a watcher."""
    joined, holders = dict[int, Joined](), dict[str, int]()
    for party in parties:
        sharer, device = circle.played_by(circle.members[party[0]]), len(joined)
        joined[sharer.id] = Joined(device, sharer.name, look=sharer.look)
        holders[circle.person_to_seat(sharer.id, here)] = device
        for guest in (circle.members[each] for each in party):
            joined.setdefault(guest.id, Joined(len(joined), guest.name, device=device, look=guest.look))
    seats = tuple(joined[player].member for party in parties for player in party)
    return [settings, *joined.values(), Seated(seats), CircleSet(circle.id)], holders


def _started(on: Context, circle: Circle, table: PlannedTable) -> NewTable:
    parties, rules = list(parties_of(circle, table.players).values()), table.rules or circle.rules
    code, (events, holders) = on.unused_code(), _seat(circle, on.scene.here(), parties, rules.for_room(circle.variant))
    room = apply(empty_room(code), events, on.now)
    return NewTable(code, [*events, lobby.new_game(room, len(room.seats), on.chance)], holders)
