"""What a change brings to each member: a turn, a question, or news. Lists and pushes go by this."""

from typing import Literal

from typing_extensions import TypedDict

from qwirkle.rooms.logic.events import Events, Said
from qwirkle.rooms.logic.state import Room
from qwirkle.rooms.logic.waiting import awaited, questions

NewsKind = Literal[
    "ended",
    "last_won",
    "last_ended",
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


def news_of_the_last_game(finished: Room, version: int) -> dict[int, News]:
    """In place of `ended`, once the room has moved on from a result. It names a winner, unless there are several."""
    assert finished.finish
    winners = [finished.finish.players[seat] for seat in finished.finish.winners]
    winner = winners[0] if len(winners) == 1 else None
    news = News(kind="last_ended", by=winner.name if winner and not winner.bot else None, version=version)
    own = {winner.id: News(kind="last_won", by=None, version=version)} if winner else {}
    return {member: own.get(member, news) for member in finished.playing_members()}


def _befallen(said: Said) -> tuple[NewsKind, int, int | None] | None:
    """What, whom, and by whom. The message of a refusal names the one who refused."""
    match said.kind:
        case "expired" | "skipped" | "minded" | "stood_up" | "left_out" | "take_back_lapsed" | "end_lapsed":
            return said.kind, said.member, said.by
        case "take_back_refused" | "end_refused" | "rematch_refused" if said.to is not None:
            return said.kind, said.to, said.member
    return None
