"""The site's current address, as a worker knows it and as a command beside the server does."""

from sqlalchemy import Connection

from qwirkle.core.addresses import SiteAddress, site_address
from qwirkle.core.announcements import announced
from qwirkle.core.database import Database
from qwirkle.core.feed import Homes
from qwirkle.core.settings import Settings
from qwirkle.rooms.service.cache import RoomCache


class Site:
    def __init__(self, database: Database, cache: RoomCache, homes: Homes, settings: Settings) -> None:
        self._database, self._cache, self._homes, self._settings = database, cache, homes, settings
        self._tunnel: SiteAddress | None = None

    def address(self, page: str | None = None) -> SiteAddress:
        return site_address(self._settings, self._tunnel, page)

    @property
    def renewing(self) -> bool:
        """The site is shared, but its tunnel is being started again."""
        return self._settings.share and self._tunnel is None

    async def look_for_tunnel(self) -> None:
        if not self._settings.share:
            return
        tunnel = await self._database.read(announced, "tunnel")
        if tunnel != self._tunnel:
            self._tunnel = tunnel
            self._homes.note_new_address()
            for live in self._cache.rooms.values():
                for follower in live.followers:
                    follower.note_new_address()


def address_beside_server(connection: Connection, settings: Settings) -> SiteAddress:
    """Such a command isn't given the server's `--host`, `--port` or `--share`, so it goes by the server's word."""
    told = announced(connection)
    if told and told.reach != "world" and settings.public_url:
        told = None
    return site_address(settings, told)
