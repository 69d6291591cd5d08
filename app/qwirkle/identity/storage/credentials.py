"""Devices, the room tokens that they hold, and the secrets that have ended."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, exists, select

from qwirkle.core.tables import device_tokens, devices, ended_secrets, persons
from qwirkle.identity.logic.credentials import MOST_DEVICES, Device
from qwirkle.identity.logic.refusals import Stranger
from qwirkle.rules.refusal import Refusal

_DEVICE = select(devices.c.secret_hash, devices.c.person, devices.c.label, devices.c.seen_at).where(
    devices.c.secret_hash == bindparam("hash")
)
_ENDED = select(ended_secrets.c.hash).where(ended_secrets.c.hash == bindparam("hash"))
_ENDED_SINCE = select(ended_secrets.c.hash).where(ended_secrets.c.at > bindparam("moment"))


def find_device(connection: Connection, secret_hash: str) -> Device | None:
    """None for a secret that this database has never seen. One that was signed out is refused."""
    if row := connection.execute(_DEVICE, {"hash": secret_hash}).first():
        return Device(*row)
    if has_ended(connection, secret_hash):
        raise Refusal(Stranger.SIGNED_OUT)
    return None


def has_ended(connection: Connection, secret_hash: str) -> bool:
    return connection.scalar(_ENDED, {"hash": secret_hash}) is not None


def ended_since(connection: Connection, moment: float) -> list[str]:
    return list(connection.scalars(_ENDED_SINCE, {"moment": moment}))


def add_person(connection: Connection, person: str, name: str, now: float) -> None:
    connection.execute(persons.insert().values(id=person, name=name, created_at=now, version=0, retired=0))


def add_device(connection: Connection, device: Device, now: float, code_hash: str | None = None) -> None:
    """A person with too many loses the one that they have not used for the longest, and never the way in."""
    theirs = select(devices.c.id).where(devices.c.person == device.person).order_by(devices.c.seen_at.desc())
    sign_out(connection, connection.scalars(theirs).all()[MOST_DEVICES - 1 :], now)
    times = {"added_at": now, "seen_at": now}
    connection.execute(devices.insert(), {**device._asdict(), **times, "id": device.id, "code_hash": code_hash})


def note_person(connection: Connection, device: Device, name: str, now: float) -> None:
    """A device's first room or circle makes its person."""
    if device.seen_at is None and not find_device(connection, device.secret_hash):
        add_person(connection, device.person, name, now)
        add_device(connection, device, now)


def note_token(connection: Connection, device: Device, name: str, code: str, token_hash: str, now: float) -> None:
    """The device holds this token."""
    note_person(connection, device, name, now)
    if not holds_token(connection, device, code, token_hash):
        connection.execute(device_tokens.insert().values(room=code, token_hash=token_hash, device=device.id))


def holds_token(connection: Connection, device: Device, code: str, token_hash: str) -> bool:
    row = device_tokens.select().filter_by(room=code, token_hash=token_hash, device=device.id)
    return connection.execute(row).first() is not None


def note_seen(connection: Connection, device: Device, now: float) -> None:
    connection.execute(devices.update().where(devices.c.id == device.id).values(seen_at=now))


def ids_of(connection: Connection, person: str) -> Sequence[str]:
    return connection.scalars(select(devices.c.id).where(devices.c.person == person)).all()


def sign_out(connection: Connection, ids: Sequence[str], now: float) -> list[str]:
    """Ends their secrets and the tokens that no other device holds, and returns the hashes. The rest cascades."""
    if not ids:
        return []
    mine, other = device_tokens.c, device_tokens.alias().c
    shared = exists().where(other.room == mine.room, other.token_hash == mine.token_hash, other.device.not_in(ids))
    ended = {
        # The lock waits for a token that another process is just giving them.
        *connection.scalars(select(devices.c.secret_hash).where(devices.c.id.in_(ids)).with_for_update()),
        *connection.scalars(select(mine.token_hash).where(mine.device.in_(ids), ~shared)),
    }
    connection.execute(devices.delete().where(devices.c.id.in_(ids)))
    if rows := [{"hash": each, "at": now} for each in sorted(ended) if not has_ended(connection, each)]:
        connection.execute(ended_secrets.insert(), rows)
    return sorted(ended)
