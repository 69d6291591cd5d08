"""A person has one name and one look. Their rooms and circles keep copies, which follow."""

from sqlalchemy import Connection

from qwirkle.core.logic.places import Place
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.storage import memberships, persons
from qwirkle.people.service.places import KINDS
from qwirkle.rooms.service.edits import Edit

# A rematch can follow in these. Older rooms are many, and each would have to be loaded.
FINISHED_ROOMS_THAT_FOLLOW = 20


def places_that_follow(connection: Connection, person: str) -> list[Place]:
    """In the order in which they are locked."""
    past = set(memberships.finished_rooms(connection, person)[FINISHED_ROOMS_THAT_FOLLOW:])
    return [
        Place(kind, place)
        for kind in KINDS
        for place, held in memberships.of_person(connection, person, kind).items()
        if held.is_open and place not in past
    ]


def give(edit: Edit, person: str, name: str, look: Look) -> None:
    """The person is locked already."""
    former = persons.name_of(edit.connection, person)
    persons.rename(edit, person, name)
    persons.set_look(edit, person, look)
    for place in places_that_follow(edit.connection, person):
        KINDS[place.kind].rename(edit, place.id, person, former, name, look)
