"""Where `qwirkle serve` says that the site is, for its workers and for commands that run beside it."""

import logging
import time
from typing import Literal

from sqlalchemy import URL, Connection, select
from sqlalchemy.exc import SQLAlchemyError

from qwirkle.core.logic.addresses import SiteAddress
from qwirkle.core.storage.engines import cause, open_engine
from qwirkle.core.storage.tables import addresses

Route = Literal["direct", "tunnel", "own"]
"""`own` is for the server's own computer. The other two are for links."""

log = logging.getLogger(__name__)


def try_to_announce(url: URL, route: Route, address: SiteAddress | None) -> bool:
    engine = open_engine(url)
    try:
        with engine.begin() as connection:
            announce(connection, route, address, time.time())
    except SQLAlchemyError as error:
        log.error("The database failed: %s. Links may name an old address until it works again.", cause(error))
        return False
    finally:
        engine.dispose()
    return True


def announce(connection: Connection, route: Route, address: SiteAddress | None, now: float) -> None:
    """With no address, the route is closed."""
    connection.execute(addresses.delete().where(addresses.c.route == route))
    if address:
        row = {"route": route, "root": address.root, "lasting": int(address.lasting), "announced_at": now}
        connection.execute(addresses.insert(), row)


def announced(connection: Connection, route: Route | None = None) -> SiteAddress | None:
    """The newest, of that route or of those for links."""
    query = select(addresses.c.root, addresses.c.lasting).order_by(addresses.c.announced_at.desc())
    row = connection.execute(query.where(addresses.c.route == route if route else addresses.c.route != "own")).first()
    return SiteAddress(row.root, bool(row.lasting)) if row else None
