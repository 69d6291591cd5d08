"""Whom a change should reach, even if their page is closed."""

from typing import Literal, NamedTuple

from qwirkle.identity.logic.model import Roster
from qwirkle.rooms.logic.events import Events, Said
from qwirkle.rooms.logic.loans import approvers
from qwirkle.rooms.logic.schema import Pace
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.waiting import awaited, questions

Topic = Literal["turn", "start", "end", "question", "nudge", "missed", "invitation", "request"]

# Time for someone who is about to look, or has only just stopped, to be known as such.
GRACE_SECONDS: dict[Pace, float] = {"now": 8, "days": 2}


class Owed(NamedTuple):
    member: int
    topic: Topic


def owed_for(before: Room, room: Room, events: Events) -> list[Owed]:
    mover = awaited(room)
    owed = [] if mover is None or _wait(room) == _wait(before) else [Owed(mover, "turn")]
    if room.phase == "finished" and before.phase != "finished":
        owed += [Owed(member, "end") for member in room.playing_members()]
    elif room.games != before.games:
        owed += [Owed(member, "start") for member in room.playing_members() if member != mover]
    if asked := questions(room):
        earlier = questions(before)
        owed += [Owed(member, "question") for member, question in asked.items() if earlier.get(member) != question]
    for said in events:
        if isinstance(said, Said) and said.kind == "nudge" and mover is not None:
            owed.append(Owed(mover, "nudge"))
        elif isinstance(said, Said) and said.kind in ("expired", "skipped", "minded") and room.pace == "days":
            owed.append(Owed(room.members[said.member].played_by, "missed"))
    return owed


def owed_for_requests(room: Room, roster: Roster, now: float) -> list[Owed]:
    """For those that a watcher has just made, inside the room."""
    asked = [each for each in roster.requests if each.watcher is not None and each.made_at == now]
    return [Owed(member, "request") for request in asked for member in approvers(room, request, presence={})]


def _wait(room: Room) -> tuple[object, ...]:
    return room.turn.number, awaited(room), room.pace
