"""What a person can do about themselves. Each function is one transaction."""

from qwirkle.identity.logic.links import LinkKind, SignInLink, new_link
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.model import HELD, Applicant, Credential, Request
from qwirkle.identity.logic.refusals import Clash, Unknown
from qwirkle.identity.logic.secrets import new_id
from qwirkle.identity.storage import credentials, links, memberships, persons, requests
from qwirkle.identity.storage.ending import end_credentials
from qwirkle.identity.storage.links import StoredLink
from qwirkle.people.service import letting_in, merging, naming
from qwirkle.people.service.places import KINDS
from qwirkle.people.storage import listing
from qwirkle.rooms.logic.refusals import Conflict, Forbidden, Missing
from qwirkle.rooms.service.edits import Edit
from qwirkle.rules.refusal import Refusal


def rename(edit: Edit, device: Credential, name: str, look: Look | None) -> None:
    credentials.lock(edit, device)
    naming.give(edit, device.person, name, look or persons.look(edit.connection, device.person))


def mark_game(edit: Edit, device: Credential, code: str, away: bool | None, read: bool) -> None:
    credentials.lock(edit, device)
    if not listing.mark(edit.connection, device.person, code, away, read):
        raise Refusal(Missing.ROOM_NOT_FOUND)
    if away:
        memberships.note_change(edit, code)


def note_removal(edit: Edit, device: Credential, place: str) -> None:
    credentials.lock(edit, device)
    listing.note_removal(edit.connection, device.person, place)


def sign_out(edit: Edit, person: str, device: str, by: Credential) -> None:
    """A last device that signs itself out leaves its recovery link, which is then the only way back."""
    credentials.lock(edit, by)
    persons.lock(edit, person)
    if device not in (theirs := credentials.device_ids_of(edit.connection, person)):
        raise Refusal(Unknown.NO_SUCH_DEVICE)
    end_credentials(edit, [device], keep_recovery=list(theirs) == [by.id])


def delete(edit: Edit, person: str, by: Credential) -> None:
    """They leave every room and circle. A seat whose personal link another browser opened stays that one's."""
    if person in (owners := persons.owners(edit.connection)):
        persons.lock(edit, *owners)  # Or two could go at once.
    credentials.lock(edit, by)
    persons.lock(edit, person)
    if list(persons.owners(edit.connection)) == [person]:
        raise Refusal(Clash.LAST_OWNER)  # Without one, the server would be open to strangers.
    memberships.set_free(edit, person)
    end_credentials(edit, credentials.ids_of(edit.connection, person))
    for kind_name, kind in KINDS.items():
        for place, held in memberships.of_person(edit.connection, person, kind_name).items():
            if held.state in HELD or kind_name == "circle":  # A circle's news names those who have gone, too.
                kind.take_out(edit, place, person)
    persons.delete(edit, person)


def make_link(edit: Edit, kind: LinkKind, person: str, by: Credential) -> SignInLink:
    credentials.lock(edit, by)
    persons.lock(edit, person)
    links.keep(edit, link := new_link(kind, edit.chance, edit.now), person, by.id)
    return link


def use_link(edit: Edit, link: StoredLink, applicant: Applicant) -> None:
    """An owner's link makes an owner of the person that a browser is already. A new browser becomes the first owner."""
    if links.came_by(edit.connection, applicant.secret_hash, link.hash):
        return
    device = credentials.find_device(edit.connection, applicant.secret_hash)
    if device and link.kind != "owner":
        raise Refusal(Clash.DEVICE_TAKEN)
    person = (device.person if device else link.person) or next(iter(persons.owners(edit.connection)), None)
    persons.lock(edit, person := person or persons.add(edit, ""))
    links.spend(edit, link)
    if device:
        credentials.note_link(edit, device, link.hash)
    else:
        credentials.add_device(edit, applicant, person, link.made_by, link.hash)
    if link.kind == "owner":
        persons.set_owner(edit, person, True)
        edit.tell(requests.REQUESTS_CHANGED)


def ask_to_join(edit: Edit, device: Credential, link: StoredLink, label: str) -> bool:
    """Whether they are one now. Any link but a device's code speaks for its person, who may have no device left."""
    if link.person is None:
        raise Refusal(Unknown.BAD_CODE)
    if link.person == device.person:
        raise Refusal(Clash.SAME_PERSON)
    credentials.lock(edit, device)
    persons.lock(edit, link.person)
    links.spend(edit, link)
    if link.kind == "device":
        request = Request(new_id(), device.secret_hash, label, link.name or "", edit.now, person=link.person)
        requests.add(edit, request, made_by=link.made_by)
    else:
        merging.merge(edit, device.person, link.person)
    return link.kind != "device"


def answer_join(edit: Edit, device: Credential, request_id: str, agree: bool) -> None:
    """The person who was asked answers. The asker may withdraw."""
    found = [each for each in requests.joins_of(edit.connection, device.person) if each[0].id == request_id]
    if not found:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    request, asker = found[0]
    if asker != device.person:
        letting_in.answer(edit, device, [request.id], agree)
    elif agree:
        raise Refusal(Forbidden.NOT_YOURS)
    else:
        requests.withdraw(edit, request)
