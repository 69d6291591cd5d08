"""Tells sockets that their credential has ended or become another person's, whichever process did it."""

from qwirkle.core.service.background import Background
from qwirkle.core.storage.database import Database
from qwirkle.identity.storage.credentials import changed_since
from qwirkle.identity.storage.ending import CREDENTIALS_CHANGED

# A change's time is read before its commit, and by another host's clock.
SLACK_SECONDS = 60


class CredentialChanges:
    def __init__(self, database: Database, background: Background) -> None:
        self._database, self._background = database, background
        self._looked_at = database.clock()
        self._told: set[tuple[str, float]] = set()

    def topics(self) -> set[str]:
        return {CREDENTIALS_CHANGED}

    def hear(self, topic: str, news: str) -> None:
        if topic == CREDENTIALS_CHANGED:
            self._background.start(self.catch_up)

    async def catch_up(self) -> None:
        now, followers = self._database.clock(), self._database.followers
        if followers.by_topic:
            changed = await self._database.read(changed_since, min(now, self._looked_at) - SLACK_SECONDS)
            followers.wake(*(credential for credential, _ in changed - self._told))
            self._told = changed
        self._looked_at = now
