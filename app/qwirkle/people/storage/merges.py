"""What is kept of a person who was merged into another, so that it can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection

from qwirkle.core.logic.places import PlaceKind
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.looks import Look
from qwirkle.identity.logic.model import Membership
from qwirkle.identity.logic.secrets import new_id
from qwirkle.people.storage.tables import merges


@dataclass(frozen=True)
class Overlap:
    """Both were in one place, and only one membership could stay."""

    spare: Membership
    spare_was_merged: bool
    """Otherwise it was that of the person who remains."""
    keepers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Record:
    """Stored as it stands here: a field may be added with a default."""

    id: str
    name: str
    owners: Sequence[str]
    """Which of the two were."""
    credentials: Sequence[str]
    links: Sequence[str]
    places: Sequence[tuple[PlaceKind, str, Overlap | None]]
    look: Look | None = None


class Merge(NamedTuple):
    id: str
    into: str
    at: float
    former: Record


_RECORD = TypeAdapter(Record)


def keep(tx: Transaction, into: str, former: Record) -> str:
    """Those who were merged into the former person follow, and can still be told apart."""
    tx.connection.execute(merges.update().filter_by(person=former.id).values(person=into))
    row = {"id": new_id(), "person": into, "at": tx.now, "record": _RECORD.dump_json(former).decode()}
    tx.connection.execute(merges.insert(), row)
    return str(row["id"])


def latest(connection: Connection, most: int = 1, **conditions: str) -> list[Merge]:
    rows = connection.execute(merges.select().filter_by(**conditions).order_by(merges.c.at.desc()).limit(most))
    return [Merge(row.id, row.person, row.at, _RECORD.validate_json(row.record)) for row in rows]


def forget(tx: Transaction, merge: str) -> bool:
    return bool(tx.connection.execute(merges.delete().filter_by(id=merge)).rowcount)
