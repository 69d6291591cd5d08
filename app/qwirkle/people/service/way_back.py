"""The last resort: whoever runs the server makes a link that lets a new device be someone."""

import secrets
from random import SystemRandom

from sqlalchemy import Connection, select

from qwirkle.core.tables import rooms
from qwirkle.identity.logic.credentials import ID_LENGTH
from qwirkle.identity.logic.hashes import hash_token
from qwirkle.identity.logic.links import Code, new_code
from qwirkle.identity.storage.credentials import add_person
from qwirkle.identity.storage.links import keep_code
from qwirkle.rooms.logic import people
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.state import PERSON, Member, Room
from qwirkle.rooms.storage.appending import Change, append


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
