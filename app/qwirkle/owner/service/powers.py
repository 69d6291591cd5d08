"""What an owner can change. Each function is one transaction, in which the caller has to be an owner still."""

from collections.abc import Sequence

from qwirkle.identity.logic.links import SignInLink
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.logic.refusals import Barred, Clash
from qwirkle.identity.storage import credentials, links, persons, switches
from qwirkle.identity.storage.requests import REQUESTS_CHANGED
from qwirkle.owner.logic.refusals import Impossible
from qwirkle.owner.service import way_back
from qwirkle.owner.storage import overview
from qwirkle.people.service import merging, people
from qwirkle.people.storage import merges
from qwirkle.rooms.logic.refusals import Closed, Conflict, Missing
from qwirkle.rooms.service.edits import Edit
from qwirkle.rooms.storage import deleting
from qwirkle.rooms.storage.appending import lock_room
from qwirkle.rules.refusal import Refusal


def _take_charge(edit: Edit, by: Credential, *concerned: str) -> Sequence[str]:
    """Returns the owners. They are all locked, so two of them can't unmake each other at once."""
    persons.lock(edit, *{*persons.owners(edit.connection), *concerned})
    credentials.lock(edit, by)
    if by.person not in (owners := persons.owners(edit.connection)):
        raise Refusal(Barred.NOT_OWNER)
    return owners


def open_to_all(edit: Edit, by: Credential, is_open: bool) -> None:
    _take_charge(edit, by)
    switches.turn(edit.connection, "open_to_all", is_open)


def set_owner(edit: Edit, by: Credential, person: str, is_owner: bool) -> None:
    """The links that a former owner has made for others end."""
    if list(_take_charge(edit, by, person)) == [person] and not is_owner:
        raise Refusal(Clash.LAST_OWNER)
    persons.set_owner(edit, person, is_owner)
    if not is_owner:
        links.end_those_for_others(edit, person)
    edit.tell(REQUESTS_CHANGED)


def remove(edit: Edit, by: Credential, person: str) -> None:
    _take_charge(edit, by, person)
    people.delete(edit, person, by)


def sign_out(edit: Edit, by: Credential, person: str, device: str) -> None:
    _take_charge(edit, by, person)
    people.sign_out(edit, person, device, by)


def link_for_person(edit: Edit, by: Credential, person: str) -> tuple[SignInLink, str]:
    _take_charge(edit, by, person)
    return way_back.link_for(edit, edit.chance, person, by.id)


def link_for_seat(edit: Edit, by: Credential, code: str, member: int) -> tuple[SignInLink, str]:
    _take_charge(edit, by)
    room = edit.lock_room(code)
    if (found := room.present(member)) not in way_back.people_in(room):
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    return way_back.link_for(edit, edit.chance, way_back.person_behind(edit, room, found), by.id)


def merge(edit: Edit, by: Credential, others: Sequence[str], into: str) -> list[str]:
    """All of them, or none."""
    _take_charge(edit, by, into, *others)
    return [merging.merge(edit, person, into) for person in dict.fromkeys(others)]


def undo_merge(edit: Edit, by: Credential, merge_id: str) -> None:
    _take_charge(edit, by)
    if not merges.latest(edit.connection, id=merge_id):
        raise Refusal(Impossible.NO_SUCH_MERGE)
    merging.undo(edit, merge_id)


def delete_room(edit: Edit, by: Credential, code: str) -> None:
    """It doesn't read the room, so a damaged one can go too."""
    _take_charge(edit, by)
    lock_room(edit.connection, code)
    if not overview.has_room(edit.connection, code):
        raise Refusal(Missing.ROOM_NOT_FOUND)
    edit.tell(*overview.circles_of_room(edit.connection, code))
    deleting.delete_room(edit, code, Closed.ROOM_DELETED)
