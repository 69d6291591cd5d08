"""A credential acts as a person, and a membership is a person's place in a room or a circle."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from qwirkle.identity.logic.secrets import credential_id

# How a person's id begins. A program that only has a room's token is an anonymous person, who ends with that room.
PERSON, ANONYMOUS = "person:", "token:"

State = Literal["own", "borrowed", "replaced", "left", "removed"]
"""`borrowed`: others let them in as somebody. `replaced`: a borrower said that this person's devices are lost."""
OPEN: tuple[State, ...] = ("own", "borrowed")
HELD: tuple[State, ...] = (*OPEN, "replaced")


class Credential(NamedTuple):
    """A device, which opens all of its person's places, or a token, which opens one room."""

    secret_hash: str
    person: str
    only_room: str | None = None
    is_owner: bool = False
    added_at: float = 0

    @property
    def id(self) -> str:
        return credential_id(self.secret_hash)


class Ended(NamedTuple):
    """All that is kept of a credential that has ended, so that it stays ended and can be told why."""

    why: Literal["signed_out", "left", "removed"]
    by: str | None = None


class Applicant(NamedTuple):
    """A browser's secret, whether or not it is a device yet."""

    secret_hash: str
    label: str


class Membership(NamedTuple):
    member: int
    state: State = "own"
    by: str | None = None
    """The name of whoever removed them."""

    @property
    def is_open(self) -> bool:
        return self.state in OPEN


Outcome = Literal["let_in", "borrowed", "refused"]


class Request(NamedTuple):
    """A secret asks to be a member of a place or, after a device's code, a person."""

    id: str
    secret_hash: str
    label: str
    name: str
    """Of whom they say they are."""
    made_at: float
    place: str | None = None
    member: int | None = None
    person: str | None = None
    """Whom they say they are. With a place, it is known only once they are let in."""
    watcher: int | None = None
    """Their own member, if they wait inside the room."""
    lost: bool = False
    """They say that the other devices of that person are lost."""
    outcome: Outcome | None = None
    answered_by: str | None = None
    """That person's id."""
    borrower: str | None = None
    merge: str | None = None
    """If they were a person already, the merge that letting them in took."""


class Roster(NamedTuple):
    """Who holds the members of a place, and who waits there to be let in."""

    version: int = 0
    holders: Mapping[str, Membership] = {}
    requests: tuple[Request, ...] = ()
    hiding: frozenset[int] = frozenset()
    """The members whose person may have put this place away. One who has brought it back can still be among them."""

    def open_to(self, person: str) -> Membership | None:
        found = self.holders.get(person)
        return found if found and found.is_open else None

    def persons_of(self, member: int) -> list[str]:
        """Whose own the member is: one, unless two browsers held its token. A real person comes before a program."""
        own = [person for person, held in self.holders.items() if held.member == member and held.state != "borrowed"]
        return sorted(own, key=is_anonymous)

    def borrowers_of(self, member: int) -> list[str]:
        return [person for person, held in self.holders.items() if held.member == member and held.state == "borrowed"]

    @property
    def has_people(self) -> bool:
        return not all(map(is_anonymous, self.holders))


def is_anonymous(person: str) -> bool:
    return person.startswith(ANONYMOUS)
