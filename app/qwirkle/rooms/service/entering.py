"""The ways to get a place in a room: to create it, to join it, or to bring its token."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from secrets import token_urlsafe
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from qwirkle.core.storage.places import kind_of
from qwirkle.identity.logic.looks import first_look
from qwirkle.identity.logic.model import Applicant, Credential, Ended, Membership, is_anonymous
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.identity.logic.secrets import hash_secret, new_token
from qwirkle.identity.storage import credentials, memberships, persons
from qwirkle.rooms.logic import door, loans
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.codes import new_code
from qwirkle.rooms.logic.events import Events, Joined, SameMember
from qwirkle.rooms.logic.faces import looks_in, own_look
from qwirkle.rooms.logic.refusals import Closed, Conflict, Missing
from qwirkle.rooms.logic.state import CREATOR, Room
from qwirkle.rooms.service import seats
from qwirkle.rooms.service.edits import Edit
from qwirkle.rules.refusal import Refusal

# Refuses a person, or a stranger, whom another feature keeps out of a room.
Doorkeeper = Callable[[Connection, Room, str | None], None]
Adoption = Literal["adopted", "other_seat", "unknown"]


class Arrival(NamedTuple):
    name: str
    key: str | None = None
    """Makes it safe to send again."""
    device: Applicant | None = None
    watch: bool = False
    seat: int | None = None
    """The seat that they say is theirs."""

    def with_key(self) -> "Arrival":
        """A transaction whose commit loses its answer is run again, and has to find what it did."""
        return self if self.key else self._replace(key=token_urlsafe())


def unused_code(edit: Edit) -> str:
    while kind_of(edit.connection, code := new_code(edit.chance)):
        pass
    return code


def create(edit: Edit, arrival: Arrival, events: Events) -> tuple[str, str]:
    """The room's code, and its creator's token."""
    device = credentials.sign_up(edit, arrival.device, arrival.name) if arrival.device else None
    token, earlier = _token(edit, arrival.key, "create")
    if earlier and earlier.only_room:
        return earlier.only_room, token
    room, person = edit.new_room(unused_code(edit)), device.person if device else persons.add_anonymous(edit)
    credentials.add_token(edit, hash_secret(token), person, room.code, device)
    look = persons.look_on_arrival(edit, person, first_look(arrival.name))
    edit.hold(room, person, Membership(CREATOR))
    edit.change(
        room, [replace(each, look=look) if isinstance(each, Joined) and not each.bot else each for each in events]
    )
    return room.code, token


def join(edit: Edit, code: str, arrival: Arrival, doorkeepers: Sequence[Doorkeeper]) -> str:
    """Returns their token. Whoever is in the room already comes in as themselves."""
    device = credentials.sign_up(edit, arrival.device, arrival.name) if arrival.device else None
    room, events = edit.lock_room(code), Events()
    token, earlier = _token(edit, arrival.key, code)
    person = known.person if (known := device or earlier) else persons.add_anonymous(edit)
    held = memberships.find(edit.connection, code, person)
    if held and held.state == "replaced":
        raise Refusal(Stranger.REPLACED)
    if not (held and held.is_open):
        _require_welcome(edit, room, person, doorkeepers)
        events, member = _newcomer(edit, room, person, arrival), room.next_member
        if held and room.leavers and not edit.roster(room).persons_of(held.member):  # Or the tally is still another's.
            events.append(SameMember(held.member, member))
        edit.hold(room, person, held := Membership(member))
    if not earlier:
        credentials.add_token(edit, hash_secret(token), person, code, device)
    if arrival.seat is not None and arrival.seat not in (after := apply(room, events, edit.now)).seats_of(held.member):
        seats.ask(edit, after, device or Credential(hash_secret(token), person), held.member, arrival.seat)
    if events:
        edit.change(room, events)
    return token


def _token(edit: Edit, key: str | None, purpose: str) -> tuple[str, Credential | None]:
    """With the credential that it is already. A key gives another token once its former one has ended."""
    for number in count():
        token = new_token(key, f"{purpose} {number}" if number else purpose)
        if not isinstance(found := credentials.look_up(edit.connection, hash_secret(token)).credential, Ended):
            break
    return token, found if isinstance(found, Credential) else None


def _require_welcome(edit: Edit, room: Room, person: str, doorkeepers: Sequence[Doorkeeper]) -> None:
    if not edit.roster(room).holders:  # An earlier version kept such rooms, and the next sweep deletes it.
        raise Refusal(Closed.ROOM_DELETED)
    for doorkeeper in doorkeepers:
        doorkeeper(edit.connection, room, person)


def _newcomer(edit: Edit, room: Room, person: str, arrival: Arrival) -> Events:
    returns, events = arrival.seat is not None, Events()
    if arrival.watch or returns:
        away_since = edit.now if returns else edit.now - door.WATCHER_AWAY_SECONDS
        events += door.make_space_to_watch(room, edit.context(room, room.host).presence, away_since)
    look = persons.look_on_arrival(edit, person, first_look(arrival.name, looks_in(room).values()))
    return [*events, *door.join(apply(room, events, edit.now), arrival.name, arrival.watch or returns, look)]


def adopt(edit: Edit, applicant: Applicant, code: str, token_hash: str, doorkeepers: Sequence[Doorkeeper]) -> Adoption:
    """The token's place becomes the device's person's. The token goes on working, and a borrowed seat stays so."""
    if known := credentials.find_device(edit.connection, applicant.secret_hash):
        credentials.lock(edit, known)
    room = edit.lock_room(code)
    token, held = credentials.look_up(edit.connection, token_hash, code)
    if not (isinstance(token, Credential) and token.only_room == code and held and held.is_open):
        raise Refusal(Missing.ROOM_NOT_FOUND)
    device = credentials.sign_up(edit, applicant, room.members[held.member].name)
    persons.look_on_arrival(edit, device.person, own_look(room.members[held.member]))
    mine, events = edit.roster(room).open_to(device.person), Events()
    if mine and mine.member == held.member and (mine.state == "own" or held.state == "borrowed"):
        return "adopted"
    if not mine:
        _require_welcome(edit, room, device.person, doorkeepers)
    elif mine.member != held.member:
        if loans.is_needed(room, mine.member):
            raise Refusal(Conflict.ALREADY_SEATED)
        events = seats.changing_places(edit, room, mine, held)
    if is_anonymous(token.person):
        edit.hold(room, device.person, held, memberships.maker_of(edit.connection, code, token.person))
        credentials.move(edit, [token.id], device.person, made_by=device.id)
        persons.delete(edit, token.person)
    else:
        edit.hold(room, device.person, held, made_by=token.id)
    edit.change(room, events)
    return "adopted"
