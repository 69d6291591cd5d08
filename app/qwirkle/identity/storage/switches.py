"""What the owner has switched on."""

from typing import Literal

from sqlalchemy import Connection, select

from qwirkle.identity.storage.tables import switches

Switch = Literal["open_to_all"]


def is_on(connection: Connection, switch: Switch) -> bool:
    return connection.scalar(select(switches.c.name).filter_by(name=switch)) is not None


def turn(connection: Connection, switch: Switch, on: bool) -> None:
    connection.execute(switches.delete().filter_by(name=switch))
    if on:
        connection.execute(switches.insert().values(name=switch))
