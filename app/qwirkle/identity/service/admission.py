"""Who may create a room or a circle."""

import secrets

from sqlalchemy import Connection

from qwirkle.core.logic.settings import Settings
from qwirkle.core.service.limits import Limits
from qwirkle.core.service.site import Site
from qwirkle.core.storage.database import Database
from qwirkle.identity.logic.model import Credential
from qwirkle.identity.logic.refusals import Barred
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.storage import persons, switches
from qwirkle.identity.storage.credentials import look_up
from qwirkle.rules.refusal import Refusal


class Admission:
    def __init__(self, database: Database, settings: Settings, limits: Limits, site: Site) -> None:
        self._database, self._settings, self._limits, self._site = database, settings, limits, site

    async def require_right_to_create(self, address: str, page: str, secret: str | None, password: str | None) -> None:
        if refusal := await self.obstacle(page, secret):
            self._check_password(address, password, refusal)
        self._limits.rooms.spend(address)

    async def obstacle(self, page: str, secret: str | None) -> Barred | None:
        """A public server with an owner is for those who were once invited. A password lets in whoever knows it."""
        is_public = self._settings.share or self._site.address(page).reach == "world"
        has_password = self._settings.create_password is not None
        if not is_public and not has_password:
            return None
        is_private, device = await self._database.read(_standing, secret or "")
        if device and (device.is_owner or (is_public and is_private)):
            return None
        return Barred.PASSWORD_NEEDED if has_password else Barred.INVITE_NEEDED if is_private else None

    def _check_password(self, address: str, password: str | None, without: Barred) -> None:
        if not password or (wanted := self._settings.create_password) is None:
            raise Refusal(without)
        self._limits.wrong_passwords.check(address)
        if not secrets.compare_digest(hash_secret(password.strip()), hash_secret(wanted.get_secret_value())):
            self._limits.wrong_passwords.spend(address)
            raise Refusal(Barred.WRONG_PASSWORD)


def _standing(connection: Connection, secret: str) -> tuple[bool, Credential | None]:
    is_private = bool(persons.owners(connection)) and not switches.is_on(connection, "open_to_all")
    found = look_up(connection, hash_secret(secret)).credential
    return is_private, found if isinstance(found, Credential) and not found.only_room else None
