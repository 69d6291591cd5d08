"""Whom a change should reach, even if their page is closed."""

from typing import Literal, NamedTuple

from qwirkle.rooms import endings, lobby, rematches, take_backs
from qwirkle.rooms.events import Events, Said
from qwirkle.rooms.loans import approvers
from qwirkle.rooms.schema import Pace
from qwirkle.rooms.state import Room

Topic = Literal["turn", "start", "end", "question", "nudge", "missed", "invitation"]
Question = Literal["start", "take_back", "agreed", "abandoned", "rematch", "seat"]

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


def awaited(room: Room) -> int | None:
    """The member whose device the game waits for."""
    player = room.person_on_turn()
    return player.played_by if player and not room.put_off else None


def _wait(room: Room) -> tuple[object, ...]:
    return room.turn.number, awaited(room), room.pace


def questions(room: Room) -> dict[int, tuple[Question, int]]:
    """For each member whose answer is missing: the question, and who asks."""
    asked: dict[int, tuple[Question, int]] = {}
    if (newcomer := lobby.latest_to_wait(room)) is not None:
        asked[room.host] = "start", newcomer
    if room.want_rematch:
        asked |= dict.fromkeys(rematches.waiting_for(room), ("rematch", room.want_rematch[0]))
    if (take_back := room.take_back) and take_back.request is not None:
        asked |= dict.fromkeys(take_backs.waiting_for(room, take_back), ("take_back", room.seats[take_back.seat]))
    if proposal := room.end_proposal:
        asked |= dict.fromkeys(endings.waiting_for(room, proposal.agreed), (proposal.ending, proposal.agreed[0]))
    for asker in room.members.values():
        if asker.asks_for is not None:
            asked |= dict.fromkeys(approvers(room, asker, presence={}), ("seat", asker.id))
    return asked
