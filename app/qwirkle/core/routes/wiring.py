"""How a route or a socket gets at a service. `services.py` makes one of each, and they are found by their class."""

from functools import cache
from typing import Annotated, Any, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection

from qwirkle.core.service.limits import Limits, address_of
from qwirkle.core.service.site import Site
from qwirkle.core.storage.database import Database

T = TypeVar("T")


def service_of(connection: HTTPConnection, kind: type[T]) -> T:
    service: T = connection.app.state.services[kind]
    return service


@cache
def provided(kind: type[Any]) -> Any:
    async def find(connection: HTTPConnection) -> Any:
        return service_of(connection, kind)

    return Depends(find)


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection)


Address = Annotated[str, Depends(_address)]
TheDatabase = Annotated[Database, provided(Database)]
TheLimits = Annotated[Limits, provided(Limits)]
TheSite = Annotated[Site, provided(Site)]
