"""Persons: what they are shown of themselves, their names, and their ends."""

from typing import NamedTuple

from sqlalchemy import Connection, func, or_, select

from qwirkle.circles.logic import membership
from qwirkle.circles.storage import circles
from qwirkle.core.tables import codes, devices, join_requests, persons
from qwirkle.identity.logic.credentials import Device
from qwirkle.identity.logic.refusals import Stranger, Unknown
from qwirkle.identity.storage.credentials import ids_of, sign_out
from qwirkle.people.logic.schema import Home, Me
from qwirkle.people.storage import listing
from qwirkle.rules.refusal import Refusal


class Retired(NamedTuple):
    """A person who is gone, but whom some rooms may still know."""

    person: str
    heir: str | None
    """Whom they were joined with; None if they were deleted."""


def touch(connection: Connection, *people: str) -> None:
    """Locks them, and tells other processes that their home changed."""
    for person in sorted(people):
        living = persons.update().where(persons.c.id == person, persons.c.retired == 0)
        if not connection.execute(living.values(version=persons.c.version + 1)).rowcount:
            raise Refusal(Stranger.UNKNOWN_DEVICE)


def name_of(connection: Connection, person: str) -> str:
    return connection.scalar(select(persons.c.name).where(persons.c.id == person)) or ""


def home_of(connection: Connection, device: Device) -> Home:
    finished = listing.shelved_games(connection, device.person, "finished")
    return {
        "me": _me(connection, device),
        "games": listing.open_games(connection, device.person),
        "finished": finished["games"],
        "more": finished["more"],
        "circles": circles.rows_of(connection, device.person),
    }


def _me(connection: Connection, device: Device) -> Me:
    person = device.person
    theirs = devices.select().where(devices.c.person == person).order_by(devices.c.added_at, devices.c.id)
    requests = join_requests.select().where(or_(join_requests.c.asker == person, join_requests.c.asked == person))
    recovery = select(func.max(codes.c.made_at)).where(codes.c.person == person, codes.c.kind == "recovery")
    return {
        "name": name_of(connection, person),
        "recovery_at": connection.scalar(recovery),
        "devices": [
            {
                "id": row.id,
                "label": row.label,
                "added_at": row.added_at,
                "seen_at": row.seen_at,
                "this": row.id == device.id,
            }
            for row in connection.execute(theirs)
        ],
        "joins": [
            {
                "id": row.id,
                "name": name_of(connection, row.asker if row.asked == person else row.asked),
                "asked": row.asked == person,
            }
            for row in connection.execute(requests.order_by(join_requests.c.id)).all()
        ],
    }


def rename(connection: Connection, person: str, name: str) -> None:
    touch(connection, person)
    former = name_of(connection, person)
    connection.execute(persons.update().where(persons.c.id == person).values(name=name))
    circles.change_all(connection, person, lambda circle: membership.take_new_name(circle, person, former, name))


def has_games(connection: Connection, person: str) -> bool:
    return listing.has_rooms(connection, person) or bool(circles.ids_of(connection, person))


def mark_game(connection: Connection, person: str, code: str, away: bool | None, read: bool) -> bool:
    touch(connection, person)
    return listing.mark(connection, person, code, away, read)


def sign_out_device(connection: Connection, person: str, device_id: str, now: float) -> list[str]:
    touch(connection, person)
    if device_id not in ids_of(connection, person):
        raise Refusal(Unknown.NO_SUCH_DEVICE)
    return sign_out(connection, [device_id], now)


def delete(connection: Connection, person: str, now: float) -> list[str]:
    """Returns the hashes of the secrets that end."""
    touch(connection, person)
    connection.execute(codes.delete().where(codes.c.person == person))
    retire(connection, person, heir=None)
    return sign_out(connection, ids_of(connection, person), now)


def retire(connection: Connection, person: str, heir: str | None) -> None:
    """Their rooms follow one by one, each by its own write path. Until then this row says what is left to do."""
    circles.change_all(connection, person, lambda circle: membership.retire(circle, person, heir))
    connection.execute(
        join_requests.delete().where(or_(join_requests.c.asker == person, join_requests.c.asked == person))
    )
    gone = or_(persons.c.id == person, persons.c.heir == person)
    connection.execute(persons.update().where(gone).values(retired=1, heir=heir, name=""))


def retired(connection: Connection) -> list[Retired]:
    return [
        Retired(*row) for row in connection.execute(select(persons.c.id, persons.c.heir).where(persons.c.retired == 1))
    ]


def forget(connection: Connection, person: str) -> None:
    """Once no room knows them."""
    if not listing.has_rooms(connection, person):
        connection.execute(persons.delete().where(persons.c.id == person, persons.c.retired == 1))
