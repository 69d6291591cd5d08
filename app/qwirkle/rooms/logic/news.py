"""What a change brings to each member: a turn, a question, or news. Lists and pushes go by this."""

from typing import Literal

from typing_extensions import TypedDict

from qwirkle.rooms.logic.events import Events, Said
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.waiting import awaited, questions

NewsKind = Literal[
    "ended",
    "expired",
    "skipped",
    "minded",
    "stood_up",
    "left_out",
    "take_back_refused",
    "take_back_lapsed",
    "end_refused",
    "end_lapsed",
    "rematch_refused",
]


class News(TypedDict):
    """The latest that befell a member. It is stored until they have seen the room at this version."""

    kind: NewsKind
    by: str | None
    version: int


def newly_awaited(before: Room, room: Room) -> int | None:
    mover = awaited(room)
    return None if (before.turn.number, awaited(before), before.pace) == (room.turn.number, mover, room.pace) else mover


def newly_asked(before: Room, room: Room) -> list[int]:
    if not (asked := questions(room)):
        return []
    earlier = questions(before)
    return [member for member, question in asked.items() if earlier.get(member) != question]


def news_for(before: Room, room: Room, events: Events) -> dict[int, News]:
    """By the member whose device it concerns. Nothing that they did themselves is news, except a game's end."""
    if room.phase == "finished" and before.phase != "finished":
        return dict.fromkeys(room.playing_members(), News(kind="ended", by=None, version=room.version))
    news: dict[int, News] = {}
    for event in events:
        if isinstance(event, Said) and (befallen := _befallen(event)):
            kind, member, by = befallen
            if member in before.members and (device := before.members[member].played_by) != by:
                name = before.members[by].name if by is not None and by in before.members else None
                news[device] = {"kind": kind, "by": name, "version": room.version}
    return news


def _befallen(said: Said) -> tuple[NewsKind, int, int | None] | None:
    """What, whom, and by whom. The message of a refusal names the one who refused."""
    match said.kind:
        case "expired" | "skipped" | "minded" | "stood_up" | "left_out" | "take_back_lapsed" | "end_lapsed":
            return said.kind, said.member, said.by
        case "take_back_refused" | "end_refused" | "rematch_refused" if said.to is not None:
            return said.kind, said.to, said.member
    return None
