"""A person: their home, their name and their devices."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, WebSocket

from qwirkle.circles.routes.socket import CircleSocket
from qwirkle.core.routes.socket import Message
from qwirkle.core.routes.wiring import TheDatabase, TheLimits, provided, service_of
from qwirkle.core.storage.database import Database
from qwirkle.identity.logic.looks import as_worn
from qwirkle.identity.routes.callers import AsPerson
from qwirkle.identity.routes.socket import PageSocket
from qwirkle.people.logic.changes import changes_between
from qwirkle.people.logic.schema import Agenda, GameRows, Home, Shelf
from qwirkle.people.routes import messages
from qwirkle.people.service import naming, people
from qwirkle.people.service.home import visit_home
from qwirkle.people.storage import choices
from qwirkle.people.storage.listing import agenda_of, shelved_games
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rooms.routes.callers import TheWrites
from qwirkle.rooms.routes.costs import COMMAND
from qwirkle.rooms.service.cache import RoomCache

Cursor = Annotated[str | None, Query(pattern=r"^[0-9]{1,12}\.[0-9]{1,20}_[a-z-]{1,60}$")]
TheCache = Annotated[RoomCache, provided(RoomCache)]

router = APIRouter(prefix="/api/me")


@router.get("")
async def get_home(database: TheDatabase, cache: TheCache, caller: AsPerson) -> Home:
    """The device's person, their games under way, and the latest finished ones."""
    return await visit_home(database, caller.credential, cache.outages)


@router.get("/agenda")
async def get_agenda(database: TheDatabase, caller: AsPerson) -> Agenda:
    """What waits for this person, the most pressing first, and then what happened while they were away."""
    return {"matters": await database.read(agenda_of, caller.person)}


@router.websocket("/socket")
async def follow_home(websocket: WebSocket) -> None:
    await (CircleSocket if "circle" in websocket.query_params else HomeSocket)(websocket).serve()


class HomeSocket(PageSocket):
    async def enter(self, secret: str) -> None:
        await self.admit(secret, "person")
        database, cache = service_of(self.websocket, Database), service_of(self.websocket, RoomCache)
        self.show("home", lambda: visit_home(database, self.caller.credential, cache.outages), topic=self.caller.person)

    def message(self, former: Any, page: Any) -> Message:
        if former and "changes" in self.websocket.query_params:
            return {"type": "home_changes", "changes": changes_between(former, page), "now": self.now()}
        return super().message(former, page)


@router.delete("", status_code=204)
async def delete_person(writes: TheWrites, caller: AsPerson) -> None:
    """Signs out every device and leaves every room. Games that were shared keep the name."""
    await writes.edit(people.delete, caller.person, caller.credential)


@router.post("/name", status_code=204)
async def rename_person(
    database: TheDatabase, writes: TheWrites, limits: TheLimits, caller: AsPerson, body: messages.NewName
) -> None:
    """A new name, and with `look` a new animal and colour, also in their circles and rooms."""
    limits.person_requests.spend(caller.person)
    limits.store(caller.address, COMMAND * (1 + len(await database.read(naming.places_that_follow, caller.person))))
    await writes.edit(people.rename, caller.credential, body.name, as_worn(body.look) if body.look else None)


@router.get("/games")
async def list_games(
    database: TheDatabase, caller: AsPerson, shelf: Shelf = "finished", after: Cursor = None
) -> GameRows:
    """20 finished games, or 20 that were put away. `after` repeats `more` from the page before."""
    since, _, code = (after or "").partition("_")
    return await database.read(shelved_games, caller.person, shelf, (float(since), code) if after else None)


@router.post("/games/{code}", status_code=204)
async def mark_game(writes: TheWrites, caller: AsPerson, code: str, body: messages.GameMarks) -> None:
    """Puts a row away or back, or marks its chat as read. The seat stays."""
    await writes.edit(people.mark_game, caller.credential, tidy_code(code) or "", body.away, body.read)


@router.delete("/removals/{code}", status_code=204)
async def note_removal(
    writes: TheWrites, caller: AsPerson, code: Annotated[str, Path(pattern=r"^[0-9a-z-]{1,64}$")]
) -> None:
    """Takes the news of a removal off the agenda, if it is there."""
    await writes.edit(people.note_removal, caller.credential, code)


@router.post("/choices")
async def share_choices(
    database: TheDatabase, limits: TheLimits, caller: AsPerson, body: messages.Choices
) -> messages.Choices:
    """Keeps these for the person's other devices, and answers with all that are kept."""
    if not body.choices:
        return messages.Choices(choices=await database.read(choices.of, caller.person))
    limits.messages.spend(caller.credential.id)
    return messages.Choices(choices=await database.transact(choices.keep, caller.credential, body.choices))


@router.delete("/devices/{id}", status_code=204)
async def sign_out(writes: TheWrites, caller: AsPerson, id: messages.Id) -> None:
    """Ends that device's secret and sockets, the links that it made, and the tokens and seats that came by it."""
    await writes.edit(people.sign_out, caller.person, id, caller.credential)
