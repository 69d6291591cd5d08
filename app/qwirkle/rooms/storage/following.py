"""All that must follow a change, as rows in its own transaction. A call after the commit would be lost to a kill."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from qwirkle.circles.storage import rooms as gatherings
from qwirkle.core.presence import forget_all_but
from qwirkle.core.tables import games, messages
from qwirkle.people.storage.listing import keep_listed
from qwirkle.push import storage as pushes
from qwirkle.push.logic.owed import owed_for
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.view import summary
from qwirkle.rooms.storage.formats import EVENT_FORMAT, to_text

if TYPE_CHECKING:
    from qwirkle.rooms.storage.appending import Change


def keep_what_follows(connection: Connection, batch: Sequence["Change"]) -> None:
    owed = []
    for before, room, events, at, *_ in batch:
        _keep_chat(connection, before, room)
        _keep_finished_game(connection, before, room)
        if before.members is not room.members and before.members.keys() - room.members.keys():
            forget_all_but(connection, room.code, room.members)
        if before.persons() or room.persons():
            keep_listed(connection, before, room, events, at)
            owed += pushes.rows_owed(room, owed_for(before, room, events), at)
        if room.circle:
            gatherings.follow_room(connection, before, room)
    pushes.owe(connection, owed)


def _keep_chat(connection: Connection, before: Room, room: Room) -> None:
    if said := room.messages - before.messages:
        rows = [{"room": room.code, "number": told["number"], "message": to_text(told)} for told in room.chat[-said:]]
        connection.execute(messages.insert(), rows)


def _keep_finished_game(connection: Connection, before: Room, room: Room) -> None:
    if room.phase == "finished" and before.phase != "finished":
        game = {"summary": to_text(summary(room)), "format": EVENT_FORMAT, "log": to_text(room.log)}
        connection.execute(games.insert(), {"room": room.code, "number": room.games, **game})
