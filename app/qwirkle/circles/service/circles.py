"""What a member can ask of a circle. Each function is one transaction, with the rooms that it opens or changes."""

from dataclasses import replace

from sqlalchemy import Connection

from qwirkle.circles.logic import latecomers, membership
from qwirkle.circles.logic.commands import NewGame
from qwirkle.circles.logic.context import Context, Outcome
from qwirkle.circles.logic.decide import decide
from qwirkle.circles.logic.plan import HouseRules
from qwirkle.circles.logic.refusals import Outside
from qwirkle.circles.logic.schema import CircleView
from qwirkle.circles.logic.standings import night_period
from qwirkle.circles.logic.state import Circle
from qwirkle.circles.logic.view import view
from qwirkle.circles.storage import circles, standings
from qwirkle.circles.storage import rooms as tables
from qwirkle.circles.storage.scene import scene
from qwirkle.core.logic.schema import BaseCommand
from qwirkle.identity.logic.looks import first_look
from qwirkle.identity.logic.model import Applicant, Credential, Membership
from qwirkle.identity.logic.refusals import NotAMember
from qwirkle.identity.logic.secrets import receipt_for
from qwirkle.identity.storage import credentials, persons, requests
from qwirkle.rooms.logic.events import CallSet, CircleSet, Said
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.service import entering, seats
from qwirkle.rooms.service.edits import Edit
from qwirkle.rules.refusal import Refusal


def read_view(connection: Connection, circle: str, person: str, now: float) -> CircleView:
    found = circles.load(connection, circle)
    tonight = standings.lines(connection, circle, night_period(found.night.number))
    return view(scene(connection, found, now), tonight, person, now)


def count_next_tables(connection: Connection, circle: str, now: float) -> int:
    return len(scene(connection, circles.load(connection, circle), now).next_tables(now))


def lock(edit: Edit, circle: str) -> Circle:
    if (found := circles.lock(edit.connection, circle)) is None:
        raise Refusal(NotAMember.NOT_IN_CIRCLE)
    return found


def save(edit: Edit, before: Circle, circle: Circle) -> None:
    """Whoever is out of it is neither invited nor asked for any more."""
    for person in before.persons().keys() - circle.persons().keys():
        tables.uninvite(edit.connection, circle.id, person)
    if gone := {each.id for each in before.people()} - {each.id for each in circle.people()}:
        requests.lapse(edit, circle.id, sorted(gone))
    circles.save(edit, before, circle)


def found(edit: Edit, code: str, device: Credential, empty: Circle) -> None:
    """The room's host makes a circle, whose first table it becomes. A room that has a circle stays as it is."""
    credentials.lock(edit, device)
    room = edit.lock_room(code)
    if room.circle and circles.find(edit.connection, room.circle):
        return
    if edit.roster(room).holders.get(device.person) != Membership(room.host):
        raise Refusal(Forbidden.NOT_HOST)
    circles.require_space_for(edit.connection, device.person, empty.id)
    rules, clock = room.rules, room.turn_seconds if room.pace == "now" else None
    house_rules = HouseRules(rules.open_hands, rules.free_opening, rules.short_game, room.hints, clock)
    empty = replace(empty, variant=rules.variant, rules=house_rules)
    players = (*room.playing_members(), *room.queue)
    empty = replace(empty, code=_unused_code(edit), first_room=code, first_players=players, call=room.call)
    look = persons.look(edit.connection, device.person)
    circles.create(edit, membership.found(empty, device.person, room.members[room.host].name, look))
    edit.change(room, [CircleSet(empty.id)])


def join(edit: Edit, found: Circle, applicant: Applicant, name: str, screen: bool) -> Circle:
    person = credentials.sign_up(edit, applicant, name).person
    circles.require_space_for(edit.connection, person, found.id)
    if (circle := circles.lock(edit.connection, found.id)) is None or circle.code != found.code:
        raise Refusal(Outside.CIRCLE_NOT_FOUND)
    look = persons.look_on_arrival(edit, person, first_look(name, circle.looks()))
    save(edit, circle, joined := membership.join(circle, person, name, screen, look))
    return joined


def knock(edit: Edit, circle_id: str, code: str, device: Credential, screen: bool) -> None:
    credentials.lock(edit, device)
    circle = lock(edit, circle_id)
    circles.require_space_for(edit.connection, device.person, circle.id)
    save(edit, circle, latecomers.knock(circle, device.person, code, edit.now, screen))


def unseat(edit: Edit, circle: str, person: str, removed_by: str | None = None) -> None:
    for code in tables.held_by(edit.connection, circle, person):
        seats.take_out(edit, code, person, removed_by)


def run(edit: Edit, circle_id: str, device: Credential, command: BaseCommand) -> str | None:
    """Returns the room of a new game. Sent again, it changes nothing and gets the same answer."""
    credentials.lock(edit, device)
    circle, receipt = lock(edit, circle_id), receipt_for(device.secret_hash, command)
    if earlier := circles.find_receipt(edit.connection, circle.id, receipt.key):
        if earlier[0] != receipt.digest:
            raise Refusal(Conflict.ID_REUSED)
        return earlier[1]
    going_on = scene(edit.connection, circle, edit.now)
    on = Context(circle, device.person, edit.now, edit.chance, going_on, lambda: _unused_code(edit))
    outcome = decide(on, command)
    room = outcome.tables[0].code if isinstance(command, NewGame) else None
    circles.keep_receipt(edit.connection, circle.id, receipt, room)
    _store(edit, on, outcome)
    return room


def _store(edit: Edit, on: Context, outcome: Outcome) -> None:
    for person in outcome.circle.persons().keys() - on.circle.persons().keys():
        circles.require_space_for(edit.connection, person, on.circle.id)
    save(edit, on.circle, outcome.circle)
    call = outcome.circle.call
    if call != on.circle.call:
        for code in sorted(each.code for each in scene(edit.connection, outcome.circle, edit.now).tables):
            edit.change(edit.lock_room(code), [CallSet(call)])
    if on.circle.night.is_on(on.now) and outcome.circle.night.ended:
        _tell_of_the_end(edit, on)
    _tell_of_seats_elsewhere(edit, on, {person for table in outcome.tables for person in table.holders} - {on.person})
    for table in outcome.tables:
        room = edit.new_room(table.code)
        for person, member in table.holders.items():
            edit.hold(room, person, Membership(member))
        edit.change(room, [*table.events, CallSet(call)] if call else table.events)
        tables.invite(edit.connection, table.code, on.sender.name, table.invited, on.now)
    for person in outcome.removed:
        tables.shut_out(edit.connection, on.circle.id, person)
        unseat(edit, on.circle.id, person, removed_by=on.sender.name)
    for person in outcome.unseated:
        unseat(edit, on.circle.id, person)
    if outcome.declined:
        tables.decline(edit.connection, outcome.declined, on.person)


def _tell_of_the_end(edit: Edit, on: Context) -> None:
    """To the tables whose game would have counted for the night."""
    for table in sorted(on.scene.tables, key=lambda each: each.code):
        if table.card["phase"] != "playing" or table.card["pace"] != "now":
            continue
        room, sender = edit.lock_room(table.code), table.places.get(on.person)
        if room.phase == "playing" and room.began_at >= on.circle.night.since:
            from_outside = Said("night_ended", room.seats[0], by_outsider=on.sender.name)
            edit.change(room, [Said("night_ended", sender) if sender in room.members else from_outside])


def _tell_of_seats_elsewhere(edit: Edit, on: Context, dealt: set[str]) -> None:
    """To those who were dealt in while they still play."""
    for table in sorted(on.scene.tables, key=lambda each: each.code):
        playing = sorted({table.places[person] for person in dealt if table.keeps_playing(person)})
        if playing and table.card["pace"] == "now":
            room = edit.lock_room(table.code)
            if told := [each for each in playing if each in room.members]:
                edit.change(room, [Said("dealt_on", each, by_outsider=on.sender.name) for each in told])


def _unused_code(edit: Edit) -> str:
    """It is new to both rooms and circles."""
    while circles.by_code(edit.connection, code := entering.unused_code(edit)):
        pass
    return code
