"""People's tries, and who in a person's circles has solved a puzzle."""

from collections.abc import Callable
from datetime import date

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from qwirkle.circles.storage import circles
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.storage import credentials, memberships
from qwirkle.puzzle.logic.schema import PuzzleSolver, PuzzleTry
from qwirkle.puzzle.logic.tries import better, is_solved
from qwirkle.puzzle.storage.tables import puzzle_tries

Tries = list[PuzzleTry]

_TRIES = TypeAdapter(Tries)


def of_person(connection: Connection, person: str, day: date) -> Tries:
    stored = connection.scalar(select(puzzle_tries.c.tries).filter_by(person=person, day=str(day)))
    return _TRIES.validate_json(stored or "[]")


def change(tx: Transaction, device: Credential, day: date, changed: Callable[[Tries], Tries]) -> Tries:
    credentials.lock(tx, device)
    tries = changed(of_person(tx.connection, device.person, day))
    _put(tx.connection, device.person, day, tries)
    return tries


def merge(tx: Transaction, person: str, into: str) -> None:
    for row in tx.connection.execute(puzzle_tries.select().filter_by(person=person)).all():
        day = date.fromisoformat(row.day)
        _put(tx.connection, into, day, better(of_person(tx.connection, into, day), _TRIES.validate_json(row.tries)))


def _put(connection: Connection, person: str, day: date, tries: Tries) -> None:
    key = {"person": person, "day": str(day)}
    connection.execute(puzzle_tries.delete().filter_by(**key))
    connection.execute(puzzle_tries.insert(), key | {"tries": _TRIES.dump_json(tries).decode()})


def solvers(connection: Connection, person: str, day: date) -> list[PuzzleSolver]:
    """Each under the name that they have in a shared circle. The quickest come first."""
    names: dict[str, str] = {}
    for place, held in memberships.of_person(connection, person, "circle").items():
        if held.is_open and (circle := circles.find(connection, place)):
            names |= {other: circle.resolve(member).name for other, member in circle.persons().items()}
    names.pop(person, None)
    rows = connection.execute(puzzle_tries.select().filter_by(day=str(day)).where(puzzle_tries.c.person.in_(names)))
    tried = [(names[row.person], _TRIES.validate_json(row.tries)) for row in rows]
    solved = sorted((len(tries), name) for name, tries in tried if is_solved(tries))
    return [PuzzleSolver(name=name, tries=count) for count, name in solved]
