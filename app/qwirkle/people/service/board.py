"""Finds the approvers of each request to be let in, on whichever page and process they are."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress

from sqlalchemy import Connection

from qwirkle.core.storage.database import Database
from qwirkle.core.storage.places import kind_of
from qwirkle.identity.logic.model import Request
from qwirkle.identity.logic.schema import RequestView
from qwirkle.identity.logic.secrets import credential_id
from qwirkle.identity.service.notices import Notice, Notices
from qwirkle.identity.storage import persons, requests
from qwirkle.identity.storage.requests import REQUESTS_CHANGED
from qwirkle.people.logic.pictures import pictures_of
from qwirkle.people.service.letting_in import approvers_of, may_undo

LOOK_SECONDS = 1

ByPerson = list[tuple[str, Notice]]


class Board:
    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices
        self._known: dict[str | None, tuple[object, ByPerson]] = {}
        self._looking = asyncio.Lock()
        self._changed = asyncio.Event()

    def topics(self) -> set[str]:
        return {REQUESTS_CHANGED}

    def hear(self, topic: str, news: str) -> None:
        if topic == REQUESTS_CHANGED:
            self._changed.set()

    async def catch_up(self) -> None:
        """`watch` does it, at a slower pace than moves need."""

    async def watch(self) -> None:
        """Until the database fails. It also looks by itself, since who may answer depends on who is connected."""
        with self._database.followers.following(REQUESTS_CHANGED, self._changed.set):
            while True:
                self._changed.clear()
                await self.look()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), LOOK_SECONDS)

    async def look(self) -> None:
        async with self._looking:
            known = await self._database.read(self._read)
            if known != self._known:
                by_person = defaultdict(list)
                for _, notices in known.values():
                    for person, notice in notices:
                        by_person[person].append(notice)
                self._known = known
                self._notices.replace(by_person)

    def _read(self, connection: Connection) -> dict[str | None, tuple[object, ByPerson]]:
        """A place is read again only when its requests, its members or their presence have changed."""
        stamps, known = requests.stamps(connection), dict[str | None, tuple[object, ByPerson]]()
        owners = persons.owners(connection) if stamps else ()
        for place, stamp in stamps.items():
            earlier = self._known.get(place)
            if earlier is None or earlier[0] != (stamp, owners):
                earlier = (stamp, owners), _notices(connection, requests.at(connection, place))
            known[place] = earlier
        return known


def _notices(connection: Connection, asked: list[Request]) -> ByPerson:
    waiting = [request for request in asked if request.outcome is None]
    approvers, claims = approvers_of(connection, waiting), Counter((each.member, each.person) for each in waiting)
    notices: ByPerson = []
    for request in asked:
        asker = credential_id(request.secret_hash)
        if found := approvers.get(request.id):
            for person in found.everyone:
                view = _view(request, mine=person == found.person, rivals=claims[request.member, request.person] > 1)
                view["gives"] = "person" if person in found.whole else found.kind or "person"
                notices.append((person, Notice(view, asker)))
        for person in may_undo(connection, request):
            view = _view(request, mine=person == request.person, rivals=False)
            if request.outcome == "borrowed" and request.place:
                view["gives"] = kind_of(connection, request.place) or "room"
            if request.answered_by and request.answered_by != person:
                view["by"] = persons.name_of(connection, request.answered_by)
            notices.append((person, Notice(view, asker, for_devices_before=request.made_at)))
    return notices


def _view(request: Request, mine: bool, rivals: bool) -> RequestView:
    return {
        "id": request.id,
        "name": request.name,
        "label": request.label,
        "pictures": pictures_of(request.id),
        "at": request.made_at,
        "lost": request.lost,
        "mine": mine,
        "gives": "person",
        "rivals": rivals,
        "outcome": request.outcome,
        "by": None,
    }
