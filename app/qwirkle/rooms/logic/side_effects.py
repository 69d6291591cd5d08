"""What any change brings with it: no request ends unanswered, and no seat stays free while someone waits."""

from random import Random

from qwirkle.rooms.logic import lobby, rematches
from qwirkle.rooms.logic.apply import apply
from qwirkle.rooms.logic.events import EndAnswered, Events, RematchWanted, Said, SeatRequested, TakeBackAnswered
from qwirkle.rooms.logic.state import Room


def with_side_effects(room: Room, events: Events, now: float, chance: Random) -> Events:
    if not _anyone_waits(room) and not _has(events, RematchWanted):
        return events
    after = apply(room, events, now)
    lapses = [
        *_take_back_lapsed(room, events, after),
        *_end_lapsed(room, events, after),
        *_seats_lapsed(room, events, after),
    ]
    return [*events, *lapses, *lobby.seat_the_queue(after), *rematches.once_agreed(after, chance)]


def _anyone_waits(room: Room) -> bool:
    asks_for_seat = any(member.asks_for is not None for member in room.members.values())
    return bool(_take_back_is_asked(room) or room.end_proposal or room.queue or room.want_rematch or asks_for_seat)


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


def _seats_lapsed(room: Room, events: Events, after: Room) -> Events:
    """The seat that they asked for is no more: its holder has gone, or stood up."""
    askers = [
        watcher.id
        for watcher in after.watchers()
        if watcher.id in room.members
        and room.members[watcher.id].asks_for in room.seats
        and watcher.asks_for not in after.seats
    ]
    if not askers or _has(events, SeatRequested):
        return []
    closed = [SeatRequested(asker, None) for asker in askers]
    return [*closed, Said("seat_request_lapsed", askers[0], others=tuple(askers[1:]))]


def _has(events: Events, kind: type) -> bool:
    return any(isinstance(event, kind) for event in events)
