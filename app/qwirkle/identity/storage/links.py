"""Sign-in links."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, or_, select

from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.links import LinkKind, SignInLink
from qwirkle.identity.logic.refusals import Unknown
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.storage.persons import owners
from qwirkle.identity.storage.tables import credentials, links, persons
from qwirkle.rules.refusal import Refusal

# Stored as the kind of an owner's link that is good only while the server has no owner.
_FIRST_OWNER = "first_owner"


class StoredLink(NamedTuple):
    hash: str
    kind: LinkKind
    person: str | None
    made_by: str | None
    name: str | None


def keep(tx: Transaction, link: SignInLink, person: str | None, made_by: str | None = None) -> None:
    """A recovery link takes the place of the former one."""
    if link.kind == "recovery":
        tx.connection.execute(links.delete().filter_by(person=person, kind="recovery"))
    row = {"kind": link.kind, "person": person, "made_by": made_by, "made_at": tx.now, "expires_at": link.expires_at}
    tx.connection.execute(links.insert(), {"hash": hash_secret(link.secret), **row})


def keep_for_first_owner(tx: Transaction, link: SignInLink) -> None:
    keep(tx, link, None)
    tx.connection.execute(links.update().filter_by(hash=hash_secret(link.secret)).values(kind=_FIRST_OWNER))


def find(connection: Connection, link_hash: str, now: float) -> StoredLink:
    good = links.c.hash == link_hash, or_(links.c.expires_at.is_(None), links.c.expires_at > now)
    query = select(*links.c["hash", "kind", "person", "made_by"], persons.c.name).outerjoin_from(links, persons)
    if (row := connection.execute(query.where(*good)).first()) is None:
        raise Refusal(Unknown.BAD_CODE)
    if row.kind != _FIRST_OWNER:
        return StoredLink._make(row)
    if owners(connection):
        raise Refusal(Unknown.BAD_CODE)
    return StoredLink._make(row)._replace(kind="owner")


def spend(tx: Transaction, link: StoredLink) -> None:
    """Refuses one that somebody else has spent meanwhile."""
    this = links.c.hash == link.hash
    spending = (
        links.update().where(this).values(kind="recovery") if link.kind == "recovery" else links.delete().where(this)
    )
    if not tx.connection.execute(spending).rowcount:
        raise Refusal(Unknown.BAD_CODE)


def came_by(connection: Connection, secret_hash: str, link_hash: str) -> bool:
    return (
        connection.scalar(select(credentials.c.id).filter_by(secret_hash=secret_hash, link_hash=link_hash)) is not None
    )


def hashes_of(connection: Connection, person: str) -> Sequence[str]:
    return connection.scalars(select(links.c.hash).filter_by(person=person)).all()


def move(tx: Transaction, hashes: Sequence[str], person: str) -> None:
    tx.connection.execute(links.update().where(links.c.hash.in_(hashes)).values(person=person))


def end_those_made_by(tx: Transaction, devices: Sequence[str], but_for: Sequence[str]) -> None:
    tx.connection.execute(links.delete().where(links.c.made_by.in_(devices), links.c.hash.not_in(but_for)))


def end_those_for_others(tx: Transaction, maker: str) -> None:
    theirs = select(credentials.c.id).filter_by(person=maker)
    tx.connection.execute(links.delete().where(links.c.made_by.in_(theirs), links.c.person != maker))


def recovery_made_at(connection: Connection, person: str) -> float | None:
    made_at: float | None = connection.scalar(
        select(func.max(links.c.made_at)).filter_by(person=person, kind="recovery")
    )
    return made_at


def forget_expired(connection: Connection, now: float) -> None:
    connection.execute(links.delete().where(links.c.expires_at < now))
