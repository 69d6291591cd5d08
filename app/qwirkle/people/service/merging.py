"""Two persons become one in a single transaction, and it can be undone."""

from qwirkle.core.logic.places import PlaceKind
from qwirkle.identity.logic.looks import first_look
from qwirkle.identity.logic.refusals import Clash, Unknown
from qwirkle.identity.storage import credentials, links, memberships, persons, requests
from qwirkle.identity.storage.ending import end_credentials, end_seats_made_by
from qwirkle.people.service import naming
from qwirkle.people.service.places import KINDS
from qwirkle.people.storage import merges
from qwirkle.people.storage.merges import Overlap, Record
from qwirkle.puzzle.storage import tries
from qwirkle.rooms.service.edits import Edit
from qwirkle.rules.refusal import Refusal


def merge(edit: Edit, person: str, into: str) -> str:
    """Returns the id by which to undo it."""
    if person == into:
        raise Refusal(Clash.SAME_PERSON)
    persons.lock(edit, person, into)
    for lost, finder in (person, into), (into, person):
        if _stands_in_for(edit, finder, lost):
            replace_devices(edit, lost)
    connection = edit.connection
    name, look = persons.name_of(connection, person), persons.look(connection, person)
    if kept_name := persons.name_of(connection, into):
        naming.give(edit, person, kept_name, persons.look(connection, into))
    else:  # An owner who has not played yet.
        naming.give(edit, into, name, look)
    places = _merge_places(edit, person, into)
    owners = [each for each in persons.owners(connection) if each in (person, into)]
    theirs = credentials.ids_of(connection, person)
    former = Record(person, name, owners, theirs, links.hashes_of(connection, person), places, look)
    credentials.move(edit, theirs, into)
    links.move(edit, former.links, into)
    persons.set_owner(edit, into, bool(owners))
    merge_id = merges.keep(edit, into, former)
    tries.merge(edit, person, into)
    persons.delete(edit, person)
    edit.tell(requests.REQUESTS_CHANGED)
    return merge_id


def _stands_in_for(edit: Edit, borrower: str, person: str) -> bool:
    """They borrowed one of that person's places, saying that the person's devices were lost."""
    return any(
        held.state == "replaced"
        and (theirs := memberships.find(edit.connection, place, borrower))
        and theirs.state == "borrowed"
        for kind in KINDS
        for place, held in memberships.of_person(edit.connection, person, kind).items()
    )


def replace_devices(edit: Edit, person: str, but_for: set[str] | None = None) -> None:
    """Signs out the devices that were said to be lost. Then nothing has to be kept from that person any more."""
    end_credentials(edit, set(credentials.ids_of(edit.connection, person)) - (but_for or set()))
    memberships.restore_replaced(edit, person=person)


def _merge_places(edit: Edit, person: str, into: str) -> list[tuple[PlaceKind, str, Overlap | None]]:
    places: list[tuple[PlaceKind, str, Overlap | None]] = []
    for name, kind in KINDS.items():
        others = memberships.of_person(edit.connection, into, name)
        for place in memberships.of_person(edit.connection, person, name):
            if place in others:
                places.append((name, place, kind.unite(edit, place, person, into)))
            else:
                memberships.move(edit, place, person, into)
                places.append((name, place, None))
    return places


def undo(edit: Edit, merge_id: str) -> None:
    """Each gets back what they brought. What the former person's devices have let in since then ends."""
    if not (found := merges.latest(edit.connection, id=merge_id)):
        raise Refusal(Unknown.NO_SUCH_PERSON)
    _, into, at, former = found[0]
    persons.lock(edit, into)
    if not merges.forget(edit, merge_id):
        raise Refusal(Unknown.NO_SUCH_PERSON)
    persons.add(edit, former.name, former.id)
    for each in former.id, into:
        if former.id in former.owners:
            persons.set_owner(edit, each, each in former.owners)
    theirs = sorted(set(former.credentials) & set(credentials.ids_of(edit.connection, into)))
    end_credentials(edit, credentials.made_by(edit.connection, into, theirs, since=at) - set(theirs))
    credentials.move(edit, theirs, former.id)
    links.move(edit, former.links, former.id)
    links.end_those_made_by(edit, theirs, but_for=former.links)
    end_seats_made_by(edit, theirs, but_in=[place for _, place, _ in former.places])
    for kind, place, overlap in former.places:
        if (kept := memberships.find(edit.connection, place, into)) is None:
            continue
        if overlap is None or not overlap.spare_was_merged:
            memberships.move(edit, place, into, former.id)
        if overlap:
            who = former.id if overlap.spare_was_merged else into
            KINDS[kind].separate(edit, place, who, persons.name_of(edit.connection, who), kept, overlap)
    naming.give(edit, former.id, former.name, former.look or first_look(former.name))
    requests.forget_merge(edit, merge_id)
