"""What happens to a person happens in each of their rooms and circles. Both kinds of place answer to this."""

from collections.abc import Sequence
from typing import Protocol

from sqlalchemy import Connection

from qwirkle.core.logic.places import PlaceKind
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.model import Membership, Request
from qwirkle.people.service import in_circles, in_rooms
from qwirkle.people.storage.merges import Overlap
from qwirkle.rooms.service.edits import Edit


class Kind(Protocol):
    def take_out(self, edit: Edit, place: str, person: str) -> None:
        """They are being deleted."""

    def rename(self, edit: Edit, place: str, person: str, former: str, name: str, look: Look) -> None:
        """Where they are a television or a borrower, only if they have their former name there."""

    def unite(self, edit: Edit, place: str, person: str, into: str) -> Overlap:
        """Both are or were in the place. `into` is left with the better membership."""

    def separate(self, edit: Edit, place: str, person: str, name: str, kept: Membership, overlap: Overlap) -> None:
        """Gives the person back the membership that `unite` took."""

    def name_of(self, edit: Edit, place: str, member: int, asker: str | None) -> str:
        """Of a member whom that person, or a stranger, may say they are. It refuses any other."""

    def standing(
        self, connection: Connection, place: str, asked: Sequence[Request]
    ) -> list[tuple[list[str], set[str]]]:
        """For each request: whose membership it is, and who else may lend it now."""

    def lend(self, edit: Edit, request: Request, borrower: str, by: str) -> None: ...

    def refuse(self, edit: Edit, request: Request, by: str) -> None: ...

    def end_loan(self, edit: Edit, request: Request, borrower: str) -> None: ...


# In the order in which they are locked.
KINDS: dict[PlaceKind, Kind] = {"circle": in_circles, "room": in_rooms}
