"""The last resort: whoever runs the server makes a link that lets a new device be someone."""

import secrets
from random import SystemRandom

from sqlalchemy import Connection, select

from qwirkle.persons.codes import Code, new_code
from qwirkle.persons.devices import ID_LENGTH
from qwirkle.rooms import people
from qwirkle.rooms.apply import apply
from qwirkle.rooms.state import PERSON, Member, Room
from qwirkle.service.identity import hash_token
from qwirkle.store.appending import Change, append
from qwirkle.store.codes import keep_code
from qwirkle.store.devices import add_person
from qwirkle.store.tables import rooms


def people_in(room: Room) -> list[Member]:
    return [member for member in room.members.values() if not (member.bot or member.left)]


def person_behind(connection: Connection, room: Room, member: Member, now: float) -> str:
    """The seat's owner, or a guest's keeper. A seat that has only tokens gets a person now, and keeps them."""
    keys = [key for key, holder in room.tokens.items() if holder == member.played_by]
    key = min(keys, key=lambda key: (key in room.lent, not key.startswith(PERSON)))
    if key.startswith(PERSON):
        return key
    person = PERSON + secrets.token_hex(ID_LENGTH)
    events = people.adopt(room, key, person)
    due_at = connection.scalar(select(rooms.c.due_at).where(rooms.c.code == room.code))
    add_person(connection, person, room.members[member.played_by].name, now)
    append(connection, [Change(room, apply(room, events, now), events, now, due_at)])
    return person


def way_back(connection: Connection, person: str, now: float) -> Code:
    code = new_code("operator", SystemRandom(), now)
    keep_code(connection, code, hash_token(code.secret), person, None, now)
    return code
