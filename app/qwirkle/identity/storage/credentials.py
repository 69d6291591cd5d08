"""Finding and adding credentials. `ending.py` takes them away."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, and_, bindparam, select

from qwirkle.core.logic.refusals import Unavailable
from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.access import Known
from qwirkle.identity.logic.model import Applicant, Credential, Ended, Membership
from qwirkle.identity.logic.refusals import Clash, Stranger
from qwirkle.identity.logic.schema import DeviceView
from qwirkle.identity.logic.secrets import credential_id
from qwirkle.identity.storage import ending, persons
from qwirkle.identity.storage.ending import CREDENTIALS_CHANGED
from qwirkle.identity.storage.tables import credentials, ended_secrets, links, memberships
from qwirkle.identity.storage.tables import persons as person_rows
from qwirkle.rules.refusal import Refusal

MOST_DEVICES = 50

_IN_PLACE = and_(memberships.c.person == credentials.c.person, memberships.c.place == bindparam("place"))
_KNOWN = (
    select(
        *credentials.c["person", "place", "added_at"],
        person_rows.c.owner,
        *memberships.c["member", "state", "ended_by"],
    )
    .select_from(credentials.join(person_rows).outerjoin(memberships, _IN_PLACE))
    .where(credentials.c.id == bindparam("id"), credentials.c.secret_hash == bindparam("hash"))
)
_ENDED = select(ended_secrets.c.why, ended_secrets.c.ended_by).where(ended_secrets.c.hash == bindparam("hash"))
_CHANGED = select(ended_secrets.c.hash, ended_secrets.c.at).where(ended_secrets.c.at > bindparam("moment"))
_MOVED = select(credentials.c.secret_hash, credentials.c.moved_at).where(credentials.c.moved_at > bindparam("moment"))


def look_up(connection: Connection, secret_hash: str, place: str = "") -> Known:
    if row := connection.execute(
        _KNOWN, {"id": credential_id(secret_hash), "hash": secret_hash, "place": place}
    ).first():
        credential = Credential(secret_hash, row.person, row.place, bool(row.owner), row.added_at)
        return Known(credential, Membership(row.member, row.state, row.ended_by) if row.state else None)
    ended = connection.execute(_ENDED, {"hash": secret_hash}).first()
    return Known(Ended(*ended) if ended else None)


def find_device(connection: Connection, secret_hash: str) -> Credential | None:
    """None for a secret that could still become one."""
    match found := look_up(connection, secret_hash).credential:
        case Ended():
            raise Refusal(Stranger.SIGNED_OUT)
        case Credential(only_room=str()):
            raise Refusal(Clash.DEVICE_TAKEN)
    return found


def changed_since(connection: Connection, moment: float) -> set[tuple[str, float]]:
    """The ids of those that have ended or become another person's, each with its time."""
    rows = [*connection.execute(_CHANGED, {"moment": moment}), *connection.execute(_MOVED, {"moment": moment})]
    return {(credential_id(secret_hash), at) for secret_hash, at in rows}


def lock(tx: Transaction, credential: Credential) -> None:
    """Locks its person, and makes sure that it has not been signed out or moved since it was let in."""
    with suppress(Refusal):  # If they are gone, so is this.
        persons.lock(tx, credential.person)
    latest = look_up(tx.connection, credential.secret_hash).credential
    if not isinstance(latest, Credential):
        raise Refusal(Stranger.SIGNED_OUT)
    if latest.person != credential.person:
        raise Refusal(Unavailable.SERVER_BUSY)


def sign_up(tx: Transaction, applicant: Applicant, name: str) -> Credential:
    """The applicant's device, with its person locked. A new secret makes a new person."""
    if (device := find_device(tx.connection, applicant.secret_hash)) is None:
        return add_device(tx, applicant, persons.add(tx, name))
    lock(tx, device)
    if not persons.name_of(tx.connection, device.person):  # An owner has none until their first room.
        persons.rename(tx, device.person, name)
    return device


def add_device(
    tx: Transaction, applicant: Applicant, person: str, made_by: str | None = None, link_hash: str | None = None
) -> Credential:
    """A person with too many loses the one that they have not used for the longest, but not their recovery link."""
    has_link = credentials.c.id.in_(select(links.c.made_by).filter_by(person=person, kind="recovery"))
    theirs = select(credentials.c.id).filter_by(person=person, place=None)
    ids = tx.connection.scalars(theirs.order_by(has_link.desc().nulls_last(), credentials.c.seen_at.desc())).all()
    ending.end_credentials(tx, ids[MOST_DEVICES - 1 :])
    device = Credential(applicant.secret_hash, person, added_at=tx.now)
    _insert(tx, device, label=applicant.label, made_by=made_by, link_hash=link_hash)
    return device


def add_token(tx: Transaction, token_hash: str, person: str, room: str, device: Credential | None) -> None:
    _insert(tx, Credential(token_hash, person, room), label="", made_by=device.id if device else None)


def _insert(tx: Transaction, credential: Credential, **more: str | None) -> None:
    row = {"id": credential.id, "secret_hash": credential.secret_hash, "person": credential.person}
    times = {"added_at": tx.now, "seen_at": tx.now}
    tx.connection.execute(credentials.insert(), {**row, "place": credential.only_room, **times, **more})


def move(tx: Transaction, ids: Sequence[str], person: str, **more: str) -> None:
    tx.connection.execute(
        credentials.update().where(credentials.c.id.in_(ids)).values(person=person, moved_at=tx.now, **more)
    )
    tx.tell(CREDENTIALS_CHANGED, *ids)


def ids_of(connection: Connection, person: str) -> Sequence[str]:
    return connection.scalars(select(credentials.c.id).filter_by(person=person)).all()


def device_ids_of(connection: Connection, person: str) -> Sequence[str]:
    return connection.scalars(select(credentials.c.id).filter_by(person=person, place=None)).all()


def devices_of(connection: Connection, person: str, this: str) -> list[DeviceView]:
    theirs = credentials.select().filter_by(person=person, place=None).order_by(*credentials.c["added_at", "id"])
    return [
        {"id": row.id, "label": row.label, "added_at": row.added_at, "seen_at": row.seen_at, "this": row.id == this}
        for row in connection.execute(theirs)
    ]


def made_by(connection: Connection, person: str, ids: Sequence[str], since: float) -> set[str]:
    """The person's credentials that came by these since then, also by way of some that have ended."""
    living = select(*credentials.c["id", "made_by"]).filter_by(person=person).where(credentials.c.added_at >= since)
    ended = select(*ended_secrets.c["hash", "made_by"]).where(ended_secrets.c.at >= since)
    makers = {credential_id(each): maker for query in (living, ended) for each, maker in connection.execute(query)}
    found, latest = set[str](), set(ids)
    while latest := {each for each, maker in makers.items() if maker in latest} - found:
        found |= latest
    return found


def note_link(tx: Transaction, device: Credential, link_hash: str) -> None:
    tx.connection.execute(credentials.update().filter_by(id=device.id).values(link_hash=link_hash))


def note_seen(connection: Connection, device: str, now: float) -> None:
    connection.execute(credentials.update().filter_by(id=device).values(seen_at=now))
