"""The server as a whole: its link, its switch, its backup and its rooms."""

import asyncio
from datetime import date
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import FileResponse
from sqlalchemy import Connection
from starlette.background import BackgroundTask

from qwirkle.core.logic.settings import Settings
from qwirkle.core.routes.messages import SiteRoot
from qwirkle.core.routes.wiring import TheDatabase, TheSite, provided
from qwirkle.core.storage.engines import UnusableDatabase, sqlite_path
from qwirkle.hosting import backup
from qwirkle.identity.routes.callers import AsOwner
from qwirkle.identity.storage import switches
from qwirkle.owner.logic.refusals import Impossible
from qwirkle.owner.logic.schema import RoomsPage, ServerView, WayBack
from qwirkle.owner.routes import messages
from qwirkle.owner.service import census, powers, room_list
from qwirkle.owner.storage import overview
from qwirkle.rooms.logic.codes import tidy_code
from qwirkle.rooms.routes.callers import TheWrites
from qwirkle.rules.refusal import Refusal

router = APIRouter(prefix="/api/server")


@router.get("")
async def get_server(
    database: TheDatabase,
    site: TheSite,
    settings: Annotated[Settings, provided(Settings)],
    _: AsOwner,
    page: SiteRoot | None = None,
) -> ServerView:
    """`page` is the root of this site as the caller reaches it."""
    link, file = await site.link(page, ""), sqlite_path(database.engine.url)

    def view(connection: Connection) -> ServerView:
        everyone = overview.everyone(connection)
        return {
            "link": link,
            "tunnel": "renewing" if link["renewing"] else "open" if settings.share else "none",
            "open_to_all": switches.is_on(connection, "open_to_all"),
            "has_password": settings.create_password is not None,
            "people": len(everyone),
            "rooms": overview.count_rooms(connection),
            "duplicates": len(census.duplicates(connection, everyone)),
            "database": "sqlite" if file else "postgres",
            "backup_at": backup.last_backup_at(file) if file else None,
        }

    return await database.read(view)


@router.post("", status_code=204)
async def switch_server(writes: TheWrites, caller: AsOwner, body: messages.ServerSwitches) -> None:
    """Whether strangers may create rooms on a public server."""
    await writes.edit(powers.open_to_all, caller.credential, body.open_to_all)


@router.get("/backup", response_class=FileResponse)
async def download_backup(database: TheDatabase, _: AsOwner) -> FileResponse:
    """A fresh copy of a SQLite database, as `qwirkle backup` makes it. It holds every hand and all chat."""
    try:
        folder = backup.scratch_folder(database.engine.url)
        await asyncio.to_thread(backup.back_up, database.engine.url, copy := Path(folder.name, "copy.db"))
    except UnusableDatabase as error:
        raise Refusal(Impossible.NO_BACKUP, detail=str(error)) from None
    name, kind = f"qwirkle-{date.today()}.db", "application/vnd.sqlite3"
    return FileResponse(copy, media_type=kind, filename=name, background=BackgroundTask(folder.cleanup))


@router.get("/rooms")
async def list_all_rooms(
    database: TheDatabase,
    _: AsOwner,
    find: messages.Words = "",
    person: messages.PersonId | None = None,
    skip: messages.Skip = 0,
) -> RoomsPage:
    """20 rooms, the latest first. `find` is a part of the code, and `person` keeps only theirs."""
    return await database.read(room_list.list_rooms, census.PAGE, skip, find, person)


@router.post("/rooms/{code}/links", status_code=201)
async def make_link_for_seat(
    writes: TheWrites, site: TheSite, caller: AsOwner, code: str, body: messages.SeatLink
) -> WayBack:
    """A sign-in link for whoever has that seat. It works once, for three days."""
    link, name = await writes.edit(powers.link_for_seat, caller.credential, tidy_code(code) or "", body.member)
    return {**await site.link(body.page, link.fragment), "name": name}


@router.delete("/rooms/{code}", status_code=204)
async def delete_any_room(writes: TheWrites, caller: AsOwner, code: str) -> None:
    """With all its games and chat. A circle keeps the results."""
    await writes.edit(powers.delete_room, caller.credential, tidy_code(code) or "")
