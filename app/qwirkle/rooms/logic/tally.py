"""Wins and points across a room's games. They stay when someone leaves, and are theirs again when they come back."""

from qwirkle.rooms.logic.schema import TallyView
from qwirkle.rooms.logic.state import Leaver, Member, Room
from qwirkle.rooms.logic.texts import look_of
from qwirkle.rules.log import is_practice

MOST_LEAVERS = 50


def tally(room: Room) -> list[TallyView]:
    everyone: list[Member | Leaver] = [*room.members.values(), *room.leavers]
    return [
        {"member": each.id, "name": each.name, "wins": each.wins, "points": each.points, "left": each.left}
        for each in everyone
        if each.wins or each.points
    ]


def count_game(room: Room) -> Room:
    """What a bot finishes for someone who has left is nobody's."""
    game = room.game
    assert game and game.result
    if is_practice(room.log):
        return room
    for seat, player in enumerate(room.players()):
        if not player.left:
            room = _add(room, player, seat in game.result.winners, game.scores[seat])
    return room


def set_aside(room: Room, member: Member) -> Room:
    """Before they go, while the room still knows whose they are."""
    if member.bot or not (member.wins or member.points):
        return room
    leaver = Leaver(member.id, member.name, _owners(room, member)[0], _guest_name(member), member.wins, member.points)
    room = _add(room, member, -member.wins, -member.points)
    return room._replace(leavers=(*room.leavers, leaver)[-MOST_LEAVERS:])


def hand_back(room: Room) -> Room:
    """To each leaver who is here again."""
    for leaver in room.leavers:
        if member := next((member for member in room.members.values() if _is_back(room, leaver, member)), None):
            room = _add(room, member, leaver.wins, leaver.points)
            room = room._replace(leavers=tuple(other for other in room.leavers if other is not leaver))
    return room


def _is_back(room: Room, leaver: Leaver, member: Member) -> bool:
    same = leaver.guest_name == _guest_name(member) and leaver.owner in _owners(room, member)
    return same and not (member.bot or member.left)


def _owners(room: Room, member: Member) -> list[str]:
    """A member who is no person can't come back, but their guests can."""
    return [*room.owners_of(member.played_by), f"member {member.played_by}"]


def _guest_name(member: Member) -> str | None:
    return None if member.played_by == member.id else look_of(member.name)


def _add(room: Room, member: Member, wins: int, points: int) -> Room:
    counted = member._replace(wins=member.wins + wins, points=member.points + points)
    return room._replace(members=room.members | {member.id: counted})
