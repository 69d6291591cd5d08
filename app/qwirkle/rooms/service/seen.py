"""Keeps what a person has seen of a room, and tells their other pages."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from qwirkle.core.service.background import Background
from qwirkle.core.storage.database import Database, DatabaseDown
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.storage import persons
from qwirkle.rooms.logic.seen import Seen
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.storage import listing

# What another feature stores when a credential's page has looked at a room. It gets that id and the code.
OnLook = Callable[[Connection, str, str], None]


def seen_topic(person: str) -> str:
    """One for all their rooms: with a room's code it would be too long for a channel of Postgres."""
    return f"seen {person}"


class SeenMarks:
    def __init__(self, database: Database, background: Background, on_look: Sequence[OnLook]) -> None:
        self._database, self._background, self._on_look = database, background, on_look

    async def of(self, code: str, person: str) -> Seen | None:
        """None while the database is down, which must not close a table."""
        with suppress(DatabaseDown):
            return await self._database.read(listing.seen_by, code, person)
        return None

    def note(self, room: Room, credential: Credential, seen: Seen, version: int) -> None:
        """In the background, so that no move waits for it. If it is lost, something is shown a second time."""

        def store(tx: Transaction) -> None:
            persons.lock(tx, credential.person)
            if listing.note_seen(tx.connection, room, credential.person, seen, version):
                tx.tell(seen_topic(credential.person))
            for follow in self._on_look:
                follow(tx.connection, credential.id, room.code)

        self._background.start(self._database.transact, store)
