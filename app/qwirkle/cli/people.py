"""`qwirkle rooms`, `qwirkle people` and `qwirkle way-back`. They go to the database, whether or not a server runs."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer

from qwirkle.cli.configuration import DatabaseOption, read_settings
from qwirkle.cli.exits import fail

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from qwirkle.core.logic.settings import Settings

SHORT_ID = 8

Most = Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to show, the latest first.")]


def rooms(most: Most = 50, database: DatabaseOption = None) -> None:
    """List the rooms, with who is in them."""
    from qwirkle.owner.service.room_list import list_rooms

    with opened(read_settings(database=database)) as connection:
        found = list_rooms(connection, most)
    lines = [
        [room["code"], _date(room["changed_at"]), room["state"], ", ".join(each["name"] for each in room["people"])]
        for room in found["rooms"]
    ]
    _print_table(["Room", "Last change", "State", "People"], lines, found["total"], "rooms")


def people(most: Most = 50, database: DatabaseOption = None) -> None:
    """List the people, with how many devices and rooms each has."""
    from qwirkle.owner.storage.overview import everyone

    with opened(read_settings(database=database)) as connection:
        found = everyone(connection)
    lines = [
        [_short(each.id), _date(each.seen_at), str(each.devices), str(each.rooms), each.name] for each in found[:most]
    ]
    _print_table(["Id", "Last seen", "Devices", "Rooms", "Name"], lines, len(found), "people")


def way_back(
    who: Annotated[str, typer.Argument(help="A name, or an id from `qwirkle people`.")],
    room: Annotated[str | None, typer.Option(metavar="CODE", help="Look for the name in this room.")] = None,
    database: DatabaseOption = None,
) -> None:
    """Print a link that gives someone all their games back, on a new device or at a new address."""
    from qwirkle.core.service.site import address_beside_server
    from qwirkle.core.storage.transaction import Transaction
    from qwirkle.owner.service.way_back import link_for

    settings = read_settings(database=database)
    with opened(settings) as connection:
        person = _in_room(connection, who, room) if room else _among_all(connection, who)
        made, name = link_for(Transaction(connection, time.time()), SystemRandom(), person)
        link = address_beside_server(connection, settings).root + made.fragment
    typer.echo(f"Whoever opens this link is {name}, with all their games. It works once, for three days.\n\n  {link}\n")
    typer.echo('If the address is not the one they use, they can paste the link under "Have a code?".')


def _among_all(connection: "Connection", who: str) -> str:
    from qwirkle.core.logic.texts import look_of
    from qwirkle.owner.storage.overview import everyone

    known = everyone(connection)
    found = [each for each in known if _short(each.id) == who.strip().lower()]
    found = found or [each for each in known if look_of(each.name) == look_of(who)]
    if not found:
        fail(f'Nobody is called "{who}". See `qwirkle people`, or name a room from `qwirkle rooms` with --room.')
    if len(found) > 1:
        choices = "; ".join(f"{_short(each.id)}, last seen {_date(each.seen_at)}" for each in found)
        fail(f'Several people are called "{who}". Name their room with --room, or give an id: {choices}.')
    return found[0].id


def _in_room(connection: "Connection", who: str, typed: str) -> str:
    from qwirkle.core.logic.texts import look_of
    from qwirkle.core.storage.transaction import Transaction
    from qwirkle.owner.service.way_back import people_in, person_behind
    from qwirkle.rooms.logic.codes import tidy_code
    from qwirkle.rooms.storage.loading import read_room

    if (room := read_room(connection, tidy_code(typed.rpartition("/r/")[2]) or "")) is None:
        fail(f'There is no room "{typed}". See `qwirkle rooms`.')
    members = people_in(room)
    found = [member for member in members if who.strip() == str(member.id)]
    found = found or [member for member in members if look_of(member.name) == look_of(who)]
    # Someone who waits at the door under a player's name is not that player.
    found = [member for member in found if member.id in room.seats] or found
    if len(found) != 1:
        choices = ", ".join(f"{member.id} for {member.name}" for member in found or members) or "nobody is in it"
        how_many = "Several people in that room are" if found else "Nobody in that room is"
        fail(f'{how_many} called "{who}". You can give a number: {choices}.')
    return person_behind(Transaction(connection, time.time()), room, found[0])


@contextmanager
def opened(settings: "Settings") -> Iterator["Connection"]:
    from sqlalchemy.exc import DBAPIError

    from qwirkle.core.storage.engines import UnusableDatabase, cause, parse_url, where
    from qwirkle.hosting.migrate import open_if_current
    from qwirkle.rooms.storage.loading import Unreadable
    from qwirkle.rules.refusal import Refusal

    try:
        url = parse_url(settings.database)
        with open_if_current(url) as connection:
            yield connection
    except (UnusableDatabase, Refusal) as error:
        fail(str(error))
    except DBAPIError as error:
        fail(f"Can't use the database {where(url)}: {cause(error)}.")
    except Unreadable as error:
        fail(f"That room can't be read: {error}.")


def _print_table(heading: Sequence[str], lines: Iterable[Sequence[str]], total: int, what: str) -> None:
    """Names come last, since a terminal's idea of their width is anyone's guess."""
    table = [heading, *lines]
    if not total:
        typer.echo(f"This database has no {what}.")
        return
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for line in table:
        typer.echo("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
    if total >= len(table):
        typer.echo(f"… and {total - len(table) + 1} more; --most {total} shows all.")


def _short(person: str) -> str:
    return person[-SHORT_ID:]


def _date(moment: float | None) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment)) if moment else "never"
