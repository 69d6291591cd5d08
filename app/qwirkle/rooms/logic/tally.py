"""Wins and points across a room's games. They stay when someone leaves, and are theirs again when they come back."""

from qwirkle.core.logic.texts import look_of
from qwirkle.rooms.logic.schema import TallyView
from qwirkle.rooms.logic.state import Leaver, Member, Room, twins
from qwirkle.rules.log import is_practice

MOST_LEAVERS_SHOWN = 50


def tally(room: Room) -> list[TallyView]:
    rows = {member.id: _row(member) for member in room.members.values() if not member.left or member.bot}
    for leaver in reversed(room.leavers):
        row = rows.setdefault(room.same_member(leaver.id), _row(leaver) | {"wins": 0, "points": 0})
        row["wins"] += leaver.wins
        row["points"] += leaver.points
    gone = [leaver for leaver in room.leavers if leaver.id in rows and rows[leaver.id]["left"]]
    for member, twin in twins(gone).items():
        rows[member]["twin"] = twin
    scorers = [row for row in rows.values() if row["wins"] or row["points"]]
    leavers = [row for row in scorers if row["left"]][:MOST_LEAVERS_SHOWN]
    return [*(row for row in scorers if not row["left"]), *reversed(leavers)]


def _row(each: Member | Leaver) -> TallyView:
    return {"member": each.id, "name": each.name, "wins": each.wins, "points": each.points, "left": each.left}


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
    """Before they go, while the room still knows whose guest they are."""
    if member.bot or not (member.wins or member.points):
        return room
    leaver = Leaver(member.id, member.name, member.guest_of, member.wins, member.points)
    return _add(room, member, -member.wins, -member.points)._replace(leavers=(*room.leavers, leaver))


def hand_back_to_guests(room: Room) -> Room:
    """A guest is known again by their name, and by whose guest they are."""
    for leaver in room.leavers:
        guests = room.guests_of(room.same_member(leaver.guest_of)) if leaver.guest_of is not None else ()
        namesakes = [
            room.members[guest] for guest in guests if look_of(room.members[guest].name) == look_of(leaver.name)
        ]
        if namesakes:
            room = _add(room, namesakes[0], leaver.wins, leaver.points)
            room = room._replace(leavers=tuple(other for other in room.leavers if other is not leaver))
    return room


def _add(room: Room, member: Member, wins: int, points: int) -> Room:
    counted = member._replace(wins=member.wins + wins, points=member.points + points)
    return room._replace(members=room.members | {member.id: counted})
