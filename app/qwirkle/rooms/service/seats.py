"""The commands that change who holds a seat: leaving, removing, asking for a seat, answering, and taking it back."""

from collections.abc import Callable
from typing import Any, NamedTuple

from qwirkle.core.logic.schema import BaseCommand
from qwirkle.identity.logic.model import Credential, Membership, Request
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.identity.logic.secrets import Receipt, new_id
from qwirkle.identity.storage import credentials, memberships, requests
from qwirkle.identity.storage.ending import end_membership, replace_holders
from qwirkle.rooms.logic import commands, door, loans
from qwirkle.rooms.logic.decide import DECIDERS
from qwirkle.rooms.logic.events import Events, Said, SameMember, SeatGiven
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.service.edits import Edit
from qwirkle.rooms.storage.listing import share_seen
from qwirkle.rooms.storage.loading import version_of
from qwirkle.rules.refusal import Refusal


class Sender(NamedTuple):
    credential: Credential
    held: Membership


def run(edit: Edit, code: str, credential: Credential, command: BaseCommand, receipt: Receipt) -> int:
    credentials.lock(edit, credential)
    room = edit.lock_room(code)
    if version := version_of(edit.connection, code, receipt):
        return version
    if (held := edit.roster(room).open_to(credential.person)) is None:
        raise Refusal(Stranger.BAD_TOKEN)
    events = COMMANDS.get(type(command), _as_any_other)(edit, room, Sender(credential, held), command)
    return edit.change(room, events, receipt).version


def leave(edit: Edit, room: Room, person: str, held: Membership, removed_by: str | None = None) -> Events:
    if not loans.gives_back(edit.roster(room), held):
        return door.leave(edit.context(room, held.member), removed_by)
    end_membership(edit, room.code, person, removed_by)
    return [Said("borrower_left", held.member, room.phase), *loans.vacate(room, held.member)]


def take_out(edit: Edit, code: str, person: str, removed_by: str | None = None) -> None:
    """For a person who is deleted, or removed from the room's circle. A seat that another holds too stays theirs."""
    room = edit.lock_room(code)
    if (held := edit.roster(room).holders.get(person)) is None:
        return
    if held.state == "borrowed":
        edit.change(room, leave(edit, room, person, held, removed_by))
        return
    if held.state == "replaced" and removed_by is None:  # A lost phone can't take the seat from its successor.
        for borrower in edit.roster(room).borrowers_of(held.member):
            edit.hold(room, borrower, Membership(held.member))
    end_membership(edit, code, person, removed_by)
    if not edit.roster(room).persons_of(held.member):
        edit.change(room, door.leave(edit.context(room, held.member), removed_by))


def ask(edit: Edit, room: Room, credential: Credential, watcher: int, seat: int) -> None:
    loans.require_newcomer(room, watcher)
    holder = loans.holder_of(room, seat)
    for earlier in edit.roster(room).requests:
        if earlier.watcher == watcher:
            requests.withdraw(edit, earlier)
    request = Request(
        new_id(), credential.secret_hash, "", holder.name, edit.now, room.code, holder.id, watcher=watcher
    )
    requests.add(edit, request, address=str(watcher))


def changing_places(edit: Edit, room: Room, former: Membership, new: Membership) -> Events:
    """A watcher becomes another member. Whoever else held the watcher is left out."""
    loans.require_newcomer(room, former.member)
    requests.lapse(edit, room.code, [former.member])
    for person, held in edit.roster(room).holders.items():
        if held.member == former.member:
            memberships.put(edit, room.code, person, new)
    same = [SameMember(former.member, new.member)] if new.state == "own" else []
    return [SeatGiven(former.member, new.member), *same]


def lend(edit: Edit, room: Room, request: Request, person: str, by: str) -> Events:
    """Lets a person into one seat, and into nothing else of its player's."""
    assert request.member is not None
    roster, new = edit.roster(room), Membership(request.member, "borrowed")
    held, events = roster.holders.get(person), Events()
    if held and held.member == request.member:  # It was replaced as lost, and has been found.
        new = Membership(held.member, "own" if held.state == "replaced" else held.state)
    elif held:
        events = changing_places(edit, room, held, new)
    edit.hold(room, person, new)
    share_seen(edit.connection, room, request.member, person)
    if request.lost:
        replace_holders(edit, room.code, request.member, but_for=person)
    lender = roster.open_to(by)
    return [*events, Said("seat_given", request.member, by=lender.member if lender else None)]


def _leave(edit: Edit, room: Room, sender: Sender, _: commands.Leave) -> Events:
    return leave(edit, room, sender.credential.person, sender.held)


def _remove(edit: Edit, room: Room, sender: Sender, command: commands.Remove) -> Events:
    if command.member == sender.held.member:
        return leave(edit, room, sender.credential.person, sender.held)
    if sender.held.state == "borrowed" and command.member in room.guests_of(sender.held.member):
        raise Refusal(Forbidden.NOT_YOURS)
    return door.remove(edit.context(room, sender.held.member), command)


def _ask_for_seat(edit: Edit, room: Room, sender: Sender, command: commands.AskForSeat) -> Events:
    ask(edit, room, sender.credential, sender.held.member, command.seat)
    return []


def _answer(edit: Edit, room: Room, sender: Sender, command: commands.AnswerSeatRequest) -> Events:
    """It gives one seat at most. If its own player agrees, that is theirs for as long as this credential lasts."""
    asker, answerer, roster = room.present(command.member).id, sender.held.member, edit.roster(room)
    request = next((each for each in roster.requests if each.watcher == asker), None)
    if request is None or request.member is None:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    if answerer == asker and not command.agree:
        requests.withdraw(edit, request)
        return []
    if answerer not in loans.approvers(room, request, edit.context(room, answerer).presence):
        raise Refusal(Forbidden.NOT_YOURS)
    if not command.agree:
        requests.withdraw(edit, request)
        return [Said("seat_refused", asker, by=answerer)]
    is_theirs = answerer == room.members[request.member].played_by and sender.held.state == "own"
    new = Membership(request.member, "own" if is_theirs else "borrowed")
    askers = [person for person, held in roster.holders.items() if held.member == asker]
    events = changing_places(edit, room, Membership(asker), new)
    for person in askers if is_theirs else ():
        edit.hold(room, person, new, made_by=sender.credential.id)
    return [*events, Said("seat_given", request.member, by=answerer)]


def _reclaim(edit: Edit, room: Room, sender: Sender, _: commands.Reclaim) -> Events:
    if sender.held.state == "borrowed":
        raise Refusal(Forbidden.NOT_YOURS)
    for borrower in edit.roster(room).borrowers_of(sender.held.member):
        end_membership(edit, room.code, borrower)
    return []


def _as_any_other(edit: Edit, room: Room, sender: Sender, command: BaseCommand) -> Events:
    return DECIDERS[type(command)](edit.context(room, sender.held.member), command)


COMMANDS: dict[type[BaseCommand], Callable[[Edit, Room, Sender, Any], Events]] = {
    commands.Leave: _leave,
    commands.Remove: _remove,
    commands.AskForSeat: _ask_for_seat,
    commands.AnswerSeatRequest: _answer,
    commands.Reclaim: _reclaim,
}
# A guest can lose their seat by these, and the requests for that seat have to end with it.
_UNSEATING = commands.Stand | commands.SitOut | commands.Rematch | commands.ProposeRematch | commands.RematchWithout


def is_run_here(command: BaseCommand) -> bool:
    return type(command) in COMMANDS or isinstance(command, _UNSEATING)
