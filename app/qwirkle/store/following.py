"""All that must follow a change, as rows in its own transaction. A call after the commit would be lost to a kill."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from qwirkle.push.owed import owed_for
from qwirkle.rooms.state import Room
from qwirkle.rooms.view import summary
from qwirkle.store import gatherings, pushes
from qwirkle.store.attendance import forget_all_but
from qwirkle.store.formats import EVENT_FORMAT, to_text
from qwirkle.store.listing import keep_listed
from qwirkle.store.tables import games, messages

if TYPE_CHECKING:
    from qwirkle.store.appending import Change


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
