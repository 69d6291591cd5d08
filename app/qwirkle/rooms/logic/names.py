"""A member's name and look in a room."""

from qwirkle.identity.logic.looks import Look, as_worn
from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.events import Events, Renamed, Said
from qwirkle.rooms.logic.faces import own_look
from qwirkle.rooms.logic.refusals import Forbidden
from qwirkle.rooms.logic.state import Context, Room
from qwirkle.rules.refusal import Refusal


def rename(on: Context, command: commands.Rename) -> Events:
    if on.room.present(command.member).played_by != on.sender:
        raise Refusal(Forbidden.NOT_YOURS)
    look = as_worn(command.look) if command.look else own_look(on.room.members[command.member])
    return renamed(on.room, command.member, command.name, look)


def renamed(room: Room, member: int, name: str, look: Look) -> Events:
    former = room.members[member]
    if name != former.name:
        return [Renamed(member, name, look), Said("renamed", member, former.name)]
    return [] if look == own_look(former) else [Renamed(member, name, look)]
