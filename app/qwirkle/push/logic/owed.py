"""Whom a change should reach, even if their page is closed."""

from typing import Literal, NamedTuple

from qwirkle.identity.logic.model import Roster
from qwirkle.rooms.logic.events import Events, Said
from qwirkle.rooms.logic.loans import approvers
from qwirkle.rooms.logic.news import NewsKind, newly_asked, newly_awaited, news_for
from qwirkle.rooms.logic.schema import Pace
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.waiting import awaited, questions

Topic = Literal["turn", "start", "end", "question", "nudge", "missed", "refused", "settled", "invitation", "request"]
"""`settled` takes the place of a notification that calls somebody who is no longer wanted."""

# Time for someone who is about to look, or has only just stopped, to be known as such.
GRACE_SECONDS: dict[Pace, float] = {"now": 8, "days": 2}

CALLS: tuple[Topic, ...] = ("turn", "nudge", "question")
# These are sent only while their room is on the person's agenda: not once it is seen elsewhere, or put away.
FROM_THE_AGENDA: tuple[Topic, ...] = (*CALLS, "end", "missed", "refused")

_OF_NEWS: dict[NewsKind, Topic] = {
    "ended": "end",
    "expired": "missed",
    "skipped": "missed",
    "minded": "missed",
    "take_back_refused": "refused",
    "end_refused": "refused",
    "rematch_refused": "refused",
}


class Owed(NamedTuple):
    member: int
    topic: Topic


def owed_for(before: Room, room: Room, events: Events) -> list[Owed]:
    mover = awaited(room)
    owed = [] if (called := newly_awaited(before, room)) is None else [Owed(called, "turn")]
    if room.games != before.games and room.phase != "finished":
        owed += [Owed(member, "start") for member in room.playing_members() if member != mover]
    owed += [Owed(member, "question") for member in newly_asked(before, room)]
    if mover is not None and any(isinstance(said, Said) and said.kind == "nudge" for said in events):
        owed.append(Owed(mover, "nudge"))
    for member, news in news_for(before, room, events).items():
        if (topic := _OF_NEWS.get(news["kind"])) and (topic == "end" or room.pace == "days"):
            owed.append(Owed(member, topic))
    return owed


def is_wanted(room: Room, member: int) -> bool:
    return awaited(room) == member or member in questions(room)


def ends_a_wait(before: Room, room: Room) -> bool:
    return any(not is_wanted(room, member) for member in (awaited(before), *questions(before)) if member is not None)


def owed_for_requests(room: Room, roster: Roster, now: float) -> list[Owed]:
    """For those that a watcher has just made, inside the room."""
    asked = [each for each in roster.requests if each.watcher is not None and each.made_at == now]
    return [Owed(member, "request") for request in asked for member in approvers(room, request, presence={})]
