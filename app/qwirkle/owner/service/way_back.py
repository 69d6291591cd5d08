"""The sign-in link that the owner sends somebody, and finding that person by their seat."""

from random import Random

from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.links import SignInLink, new_link
from qwirkle.identity.logic.model import is_anonymous
from qwirkle.identity.storage import credentials, links, memberships, persons
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rooms.logic.state import Member, Room
from qwirkle.rooms.storage.appending import keep_card
from qwirkle.rooms.storage.listing import new_line
from qwirkle.rules.refusal import Refusal


def link_for(tx: Transaction, chance: Random, person: str, made_by: str | None = None) -> tuple[SignInLink, str]:
    """With their name."""
    links.keep(tx, link := new_link("operator", chance, tx.now), person, made_by)
    return link, persons.name_of(tx.connection, person)


def people_in(room: Room) -> list[Member]:
    return [member for member in room.members.values() if not (member.bot or member.left)]


def person_behind(tx: Transaction, room: Room, member: Member) -> str:
    """The seat's owner, or whose guest they are. A seat that has only a token gets a person now."""
    roster = memberships.roster(tx.connection, room.code)
    if not (holders := roster.persons_of(member.played_by) or roster.borrowers_of(member.played_by)):
        raise Refusal(Conflict.NO_SUCH_MEMBER)
    if not is_anonymous(holder := holders[0]):
        return holder
    person = persons.add(tx, room.members[member.played_by].name)
    memberships.put(tx, room.code, person, roster.holders[holder], new_line(room, tx.now))
    credentials.move(tx, credentials.ids_of(tx.connection, holder), person)
    persons.delete(tx, holder)
    keep_card(tx.connection, room, tx.now)
    return person
