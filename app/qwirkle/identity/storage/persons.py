"""Persons. Whoever changes what is a person's locks them first, so such changes come one after another."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.looks import Look, first_look
from qwirkle.identity.logic.model import ANONYMOUS, PERSON
from qwirkle.identity.logic.refusals import Unknown
from qwirkle.identity.logic.secrets import new_id
from qwirkle.identity.storage.tables import memberships, persons
from qwirkle.rules.refusal import Refusal


def add(tx: Transaction, name: str, person: str | None = None) -> str:
    return _insert(tx, person or PERSON + new_id(), name)


def add_anonymous(tx: Transaction) -> str:
    return _insert(tx, ANONYMOUS + new_id(), "")


def _insert(tx: Transaction, person: str, name: str) -> str:
    tx.connection.execute(persons.insert(), {"id": person, "name": name, "created_at": tx.now, "version": 0})
    return person


def lock(tx: Transaction, *people: str) -> None:
    """It also tells their open pages to look again."""
    for person in sorted(people):
        if not tx.connection.execute(
            persons.update().filter_by(id=person).values(version=persons.c.version + 1)
        ).rowcount:
            raise Refusal(Unknown.NO_SUCH_PERSON)
    tx.tell(*people)


def name_of(connection: Connection, person: str) -> str:
    return connection.scalar(select(persons.c.name).filter_by(id=person)) or ""


def rename(tx: Transaction, person: str, name: str) -> None:
    tx.connection.execute(persons.update().filter_by(id=person).values(name=name))


def look(connection: Connection, person: str) -> Look:
    row = connection.execute(select(*persons.c["name", "animal", "colour"]).filter_by(id=person)).first()
    if row and row.animal:
        return {"animal": row.animal, "colour": row.colour}
    return first_look(row.name if row else "")


def set_look(tx: Transaction, person: str, chosen: Look) -> None:
    tx.connection.execute(persons.update().filter_by(id=person).values(**chosen))


def look_on_arrival(tx: Transaction, person: str, first: Look) -> Look:
    """Before they get their membership. If this is their first place, they are given `first` to keep."""
    has_been_seen = select(memberships.c.place).filter_by(person=person).exists()
    tx.connection.execute(persons.update().filter_by(id=person, animal=None).where(~has_been_seen).values(**first))
    return look(tx.connection, person)


def owners(connection: Connection) -> Sequence[str]:
    """The first comes first."""
    return connection.scalars(select(persons.c.id).filter_by(owner=1).order_by(persons.c.created_at)).all()


def set_owner(tx: Transaction, person: str, is_owner: bool) -> None:
    tx.connection.execute(persons.update().filter_by(id=person).values(owner=int(is_owner)))


def delete(tx: Transaction, *people: str) -> None:
    """With every row that is still theirs."""
    tx.connection.execute(persons.delete().where(persons.c.id.in_(people)))
