"""The rooms, with who is in them."""

from sqlalchemy import Connection

from qwirkle.owner.logic.schema import RoomPerson, RoomsPage, RoomSummary
from qwirkle.owner.service.way_back import people_in
from qwirkle.owner.storage.overview import latest_rooms
from qwirkle.rooms.logic.state import Member, Room
from qwirkle.rooms.storage.loading import Unreadable, read_room


def list_rooms(
    connection: Connection, most: int, skip: int = 0, words: str = "", person: str | None = None
) -> RoomsPage:
    """The latest first. `words` are a part of the code."""
    found, total = latest_rooms(connection, most, skip, "-".join(words.lower().split()), person)
    summaries: list[RoomSummary] = []
    for code, changed_at in found:
        try:
            room = read_room(connection, code)
        except Unreadable:
            summaries.append({"code": code, "changed_at": changed_at, "state": "damaged", "people": []})
            continue
        if room:  # Or it has just been deleted.
            people = [_person(room, member) for member in people_in(room)]
            summaries.append({"code": code, "changed_at": changed_at, "state": room.phase, "people": people})
    return {"rooms": summaries, "total": total}


def _person(room: Room, member: Member) -> RoomPerson:
    guest_of = None if member.played_by == member.id else room.members[member.played_by].name
    return {"member": member.id, "name": member.name, "guest_of": guest_of, "seated": member.id in room.seats}


def readable_room(connection: Connection, code: str) -> Room | None:
    try:
        return read_room(connection, code)
    except Unreadable:
        return None
