"""What any change brings with it: no request ends unanswered, and no seat stays free while someone waits."""

from random import Random
from types import UnionType

from qwirkle.core.logic.times import Presence
from qwirkle.rooms.logic import lobby, rematches
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.events import EndAnswered, Events, RematchWanted, Said, SeatWanted, TakeBackAnswered
from qwirkle.rooms.logic.state import Room


def with_side_effects(room: Room, events: Events, now: float, chance: Random, presence: Presence) -> Events:
    if not _anyone_waits(room) and not _has(events, RematchWanted | SeatWanted):
        return events
    after = apply(room, events, now)
    lapses = [*_take_back_lapsed(room, events, after), *_end_lapsed(room, events, after)]
    return [*events, *lapses, *lobby.seat_the_queue(after), *rematches.once_agreed(after, chance, presence, now)]


def _anyone_waits(room: Room) -> bool:
    return bool(_take_back_is_asked(room) or room.end_proposal or room.queue or room.want_rematch)


def _take_back_is_asked(room: Room) -> bool:
    return room.take_back is not None and room.take_back.request is not None


def _take_back_lapsed(room: Room, events: Events, after: Room) -> Events:
    if not _take_back_is_asked(room) or _take_back_is_asked(after) or _has(events, TakeBackAnswered):
        return []
    assert room.take_back
    asker = room.at_seat(room.take_back.seat)
    return [] if after.members[asker.id].left else [Said("take_back_lapsed", asker.id)]


def _end_lapsed(room: Room, events: Events, after: Room) -> Events:
    if not room.end_proposal or after.end_proposal or after.phase != "playing" or _has(events, EndAnswered):
        return []
    proposer = room.end_proposal.agreed[0]
    return [Said("end_lapsed", proposer)] if proposer in after.members else []


def _has(events: Events, kind: type | UnionType) -> bool:
    return any(isinstance(event, kind) for event in events)
