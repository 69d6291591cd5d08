"""A circle's socket."""

import re

from qwirkle.circles.routes.messages import CIRCLE_ID_PATTERN
from qwirkle.circles.service.circles import read_view
from qwirkle.core.logic.places import Place
from qwirkle.core.routes.wiring import service_of
from qwirkle.core.service.presence import PresenceReporter
from qwirkle.core.storage.database import Database
from qwirkle.identity.routes.socket import PageSocket
from qwirkle.identity.storage import memberships


class CircleSocket(PageSocket):
    """With `?circle=ID`. Its person is among those who are here, unless it also says `screen`."""

    async def enter(self, secret: str) -> None:
        query, database = self.websocket.query_params, service_of(self.websocket, Database)
        circle = query["circle"] if re.fullmatch(CIRCLE_ID_PATTERN, query["circle"]) else ""
        await self.admit(secret, Place("circle", circle))
        person = self.caller.person
        if "screen" not in query and (held := await database.read(memberships.find, circle, person)):
            self.following.enter_context(service_of(self.websocket, PresenceReporter).connected(circle, held.member))
        self.show("circle", lambda: database.read(read_view, circle, person, self.now()), topic=circle)
