"""The rooms that a circle opens: one by invitation, or a whole round."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from qwirkle.circles.logic import commands
from qwirkle.circles.logic.context import Context, NewTable, Outcome
from qwirkle.circles.logic.dealing import Party, deal
from qwirkle.circles.logic.membership import MOST_GUESTS
from qwirkle.circles.logic.refusals import Obstacle
from qwirkle.circles.logic.state import Circle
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
    events, holders = _seat(on._replace(here=[on.person]), [parties.pop(on.sender.id)], settings)
    invited = tuple(person for person, member in circle.persons().items() if member in parties)
    return Outcome(circle, (NewTable(on.unused_code(), [*events, PaceSet(command.pace)], holders, invited),))


def decline(on: Context, command: commands.Decline) -> Outcome:
    return Outcome(on.circle, declined=command.room)


def start_round(on: Context, command: commands.StartRound) -> Outcome:
    circle = on.circle
    rules = Ruleset(command.variant, command.open_hands, command.free_opening, command.short_game)
    _require_round(circle, command.rounds)
    parties = list(_parties(circle, command.players).values())
    if sum(map(len, parties)) < MIN_SEATS:
        raise Refusal(Conflict.TOO_FEW_PLAYERS)
    night = circle.night.continued(on.now)
    dealt = deal(parties, night.seatings, on.chance)
    tables = tuple(_started(on, table, Configured(rules, command.hints)) for table in dealt)
    seating = tuple(tuple(player for party in table for player in party) for table in dealt)
    night = replace(
        night,
        round=night.round + 1,
        seatings=(*night.seatings, seating)[-ROUNDS_REMEMBERED:],
        tables=tuple(table.code for table in tables),
    )
    resting = {member: since for member, since in circle.resting.items() if member not in command.players}
    return Outcome(replace(circle, night=night, rounds=circle.rounds + 1, resting=resting), tables)


def end_night(on: Context, command: commands.EndNight) -> Outcome:
    _require_round(on.circle, command.rounds)
    night = on.circle.with_roster(on.now).night
    if night.is_on(on.now):
        night = replace(night, active_at=on.now, ended=True)
    return Outcome(replace(on.circle, night=night, rounds=on.circle.rounds + 1, resting={}))


def rest(on: Context, command: commands.Rest) -> Outcome:
    on.require_own(on.circle.present(command.member))
    others = {member: since for member, since in on.circle.resting.items() if member != command.member}
    return Outcome(replace(on.circle, resting=others | {command.member: on.now} if command.resting else others))


def _require_round(circle: Circle, rounds: int) -> None:
    if rounds != circle.rounds:
        raise Refusal(Obstacle.STALE_ROUND)


def _parties(circle: Circle, players: Iterable[int]) -> dict[int, Party]:
    """By the member whose device they share."""
    parties: dict[int, Party] = {}
    for player in map(circle.present, dict.fromkeys(players)):
        if player.screen:
            raise Refusal(Conflict.NO_SUCH_MEMBER)
        device = circle.played_by(player).id
        parties[device] = (*parties.get(device, ()), player.id)
        if len(parties[device]) > MAX_SEATS:  # Two members' guests can come together when they turn out to be one.
            raise Refusal(Obstacle.TOO_MANY_GUESTS, count=MOST_GUESTS)
    return parties


def _seat(on: Context, parties: Sequence[Party], settings: Configured) -> tuple[Events, dict[str, int]]:
    """Whoever only lends their device comes in as a watcher."""
    circle, joined, holders = on.circle, dict[int, Joined](), dict[str, int]()
    for party in parties:
        owner, device = circle.played_by(circle.members[party[0]]), len(joined)
        joined[owner.id] = Joined(device, owner.name, look=owner.look)
        holders[circle.person_to_seat(owner.id, on.here)] = device
        for guest in (circle.members[each] for each in party):
            joined.setdefault(guest.id, Joined(len(joined), guest.name, device=device, look=guest.look))
    seats = tuple(joined[player].member for party in parties for player in party)
    return [settings, *joined.values(), Seated(seats), CircleSet(circle.id)], holders


def _started(on: Context, parties: Sequence[Party], settings: Configured) -> NewTable:
    code, (events, holders) = on.unused_code(), _seat(on, parties, settings)
    room = apply(empty_room(code), events, on.now)
    return NewTable(code, [*events, lobby.new_game(room, len(room.seats), on.chance)], holders)
