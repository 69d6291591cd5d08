"""The owner finds somebody by their seat, to send them a sign-in link."""

from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import is_anonymous
from qwirkle.identity.storage import credentials, memberships, persons
from qwirkle.rooms.logic.state import Member, Room
from qwirkle.rooms.storage.appending import keep_card
from qwirkle.rooms.storage.listing import new_line


def people_in(room: Room) -> list[Member]:
    return [member for member in room.members.values() if not (member.bot or member.left)]


def person_behind(tx: Transaction, room: Room, member: Member) -> str:
    """The seat's owner, or whose guest they are. A seat that has only a token gets a person now."""
    roster = memberships.roster(tx.connection, room.code)
    holder, *_ = roster.owners_of(member.played_by) or roster.borrowers_of(member.played_by)
    if not is_anonymous(holder):
        return holder
    person = persons.add(tx, room.members[member.played_by].name)
    memberships.put(tx, room.code, person, roster.holders[holder], new_line(room, tx.now))
    credentials.move(tx, credentials.ids_of(tx.connection, holder), person)
    persons.delete(tx, holder)
    keep_card(tx.connection, room, tx.now)
    return person
