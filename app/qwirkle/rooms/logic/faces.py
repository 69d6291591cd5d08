"""How a room's members look. Each keeps their own look, except that no two seats share a colour."""

from collections.abc import Sequence

from qwirkle.identity.logic.looks import Look, first_look, told_apart
from qwirkle.rooms.logic.schema import RowSeat
from qwirkle.rooms.logic.state import Member, Room

ROBOT: Look = {"animal": "robot", "colour": "slate"}


def own_look(member: Member) -> Look:
    return ROBOT if member.bot else member.look or first_look(member.name)


def looks_in(room: Room) -> dict[int, Look]:
    """By member. In a clash a bot gives way, and then whoever came later. The order of the seats doesn't matter."""
    looks = {each.id: own_look(each) for each in room.members.values()}
    if len({looks[member]["colour"] for member in room.seats}) == len(room.seats):
        return looks
    players = sorted(room.seats, key=lambda member: (bool(room.members[member].bot), member))
    return looks | dict(zip(players, told_apart([looks[member] for member in players]), strict=True))


def with_looks(seats: Sequence[RowSeat]) -> list[RowSeat]:
    """For the seats of a card, which may have been stored before there were looks."""
    if all("look" in seat for seat in seats):
        return list(seats)
    looks = told_apart([ROBOT if seat["bot"] else first_look(seat["name"]) for seat in seats])
    return [{**seat, "look": look} for seat, look in zip(seats, looks, strict=True)]
