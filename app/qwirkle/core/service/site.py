"""The site's current address, and links to it that friends can reach."""

import segno
from sqlalchemy import Connection

from qwirkle.core.logic.addresses import SiteAddress, site_address
from qwirkle.core.logic.schema import Link
from qwirkle.core.logic.settings import Settings
from qwirkle.core.storage.announcements import announced
from qwirkle.core.storage.database import Database

NEW_ADDRESS = "address"


class Site:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self._tunnel: SiteAddress | None = None

    def address(self, page: object = None) -> SiteAddress:
        """`page` is the site's root as the caller reaches it, if they said."""
        return site_address(self._settings, self._tunnel, str(page) if page else None)

    async def link(self, page: object, path: str) -> Link:
        await self.look_for_tunnel()  # Another worker may already have told the page of a new address.
        address = self.address(page)
        return {
            "url": address.root + path,
            "reach": address.reach,
            "lasting": address.lasting,
            "renewing": self._settings.share and self._tunnel is None,
            "qr": segno.make_qr(address.root + path).png_data_uri(border=3, scale=8),
        }

    async def look_for_tunnel(self) -> None:
        if self._settings.share and (tunnel := await self._database.read(announced, "tunnel")) != self._tunnel:
            self._tunnel = tunnel
            self._database.followers.wake(NEW_ADDRESS)


def address_beside_server(connection: Connection, settings: Settings) -> SiteAddress:
    """A command isn't given the server's `--host`, `--port` or `--share`, so it goes by the server's word."""
    told = announced(connection)
    if told and told.reach != "world" and settings.public_url:
        told = None
    return site_address(settings, told)
