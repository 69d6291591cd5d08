"""The codes that lead to a person, and what they are used for: one more device, or two persons made one."""

from typing import NamedTuple

from sqlalchemy import Connection, or_, select

from qwirkle.core.tables import codes, devices, join_requests, persons
from qwirkle.identity.logic.credentials import Device
from qwirkle.identity.logic.links import Code
from qwirkle.identity.logic.refusals import Clash, Unknown
from qwirkle.identity.storage.credentials import add_device, find_device
from qwirkle.identity.storage.persons import retire, touch
from qwirkle.people.logic.schema import CodeKind
from qwirkle.people.storage.listing import play_each_other
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rules.refusal import Refusal


class StoredCode(NamedTuple):
    hash: str
    kind: CodeKind
    person: str
    name: str


def keep_code(connection: Connection, code: Code, code_hash: str, person: str, device: str | None, now: float) -> None:
    """A code ends with the device that is named here. A recovery link takes the place of the former ones."""
    touch(connection, person)
    if code.kind == "recovery":
        connection.execute(codes.delete().where(codes.c.person == person, codes.c.kind == "recovery"))
    row = {"kind": code.kind, "person": person, "device": device, "made_at": now, "expires_at": code.expires_at}
    connection.execute(codes.insert().values(hash=code_hash, **row))


def find_code(connection: Connection, code_hash: str, now: float) -> StoredCode:
    good = codes.c.hash == code_hash, or_(codes.c.expires_at.is_(None), codes.c.expires_at > now)
    query = select(codes.c.hash, codes.c.kind, codes.c.person, persons.c.name).join_from(codes, persons).where(*good)
    if (row := connection.execute(query).first()) is None:
        raise Refusal(Unknown.BAD_CODE)
    return StoredCode(*row)


def forget_expired_codes(connection: Connection, now: float) -> None:
    connection.execute(codes.delete().where(codes.c.expires_at < now))


def came_by(connection: Connection, secret_hash: str, code_hash: str) -> bool:
    return connection.scalar(select(devices.c.id).filter_by(secret_hash=secret_hash, code_hash=code_hash)) is not None


def use_code(connection: Connection, code: StoredCode, device: Device, now: float) -> None:
    touch(connection, code.person)
    if came_by(connection, device.secret_hash, code.hash):
        return
    if find_device(connection, device.secret_hash):
        raise Refusal(Clash.DEVICE_TAKEN)
    _spend(connection, code, now)
    add_device(connection, device, now, code.hash)


def _spend(connection: Connection, code: StoredCode, now: float) -> None:
    find_code(connection, code.hash, now)  # Again, now that its person is locked.
    if code.kind != "recovery":
        connection.execute(codes.delete().where(codes.c.hash == code.hash))


def ask_to_join(connection: Connection, code: StoredCode, device: Device, request: str, now: float) -> bool:
    """Whether they are joined now. A recovery or operator link speaks for its person, who may have no device left."""
    if code.person == device.person:
        raise Refusal(Clash.SAME_PERSON)
    touch(connection, code.person, device.person)
    _spend(connection, code, now)
    if code.kind != "device":
        _join(connection, device.person, code.person)
        return True
    connection.execute(join_requests.delete().where(join_requests.c.asker == device.person))
    connection.execute(
        join_requests.insert().values(id=request, asker=device.person, device=device.id, asked=code.person)
    )
    return False


def answer_join(connection: Connection, person: str, request: str, agree: bool) -> tuple[str, str]:
    """Returns the asker and the asked."""
    theirs = join_requests.c.id == request, or_(join_requests.c.asker == person, join_requests.c.asked == person)
    if (row := connection.execute(join_requests.select().where(*theirs)).first()) is None:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    if agree and person != row.asked:
        raise Refusal(Forbidden.NOT_YOURS)
    touch(connection, row.asker, row.asked)
    if not connection.execute(join_requests.delete().where(*theirs)).rowcount:
        raise Refusal(Conflict.NO_SUCH_REQUEST)
    if agree:
        _join(connection, row.asker, row.asked)
    return row.asker, row.asked


def _join(connection: Connection, person: str, into: str) -> None:
    if play_each_other(connection, person, into):
        raise Refusal(Clash.PLAYING_EACH_OTHER)
    for table in devices, codes:
        connection.execute(table.update().where(table.c.person == person).values(person=into))
    retire(connection, person, heir=into)
