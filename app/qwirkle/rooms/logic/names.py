"""A member's name in a room."""

from qwirkle.rooms.logic import commands
from qwirkle.rooms.logic.events import Events, Renamed, Said
from qwirkle.rooms.logic.refusals import Forbidden
from qwirkle.rooms.logic.state import Context, Room
from qwirkle.rules.refusal import Refusal


def rename(on: Context, command: commands.Rename) -> Events:
    if on.room.present(command.member).played_by != on.sender:
        raise Refusal(Forbidden.NOT_YOURS)
    return renamed(on.room, command.member, command.name)


def renamed(room: Room, member: int, name: str) -> Events:
    former = room.members[member].name
    return [] if name == former else [Renamed(member, name), Said("renamed", member, former)]
