"""Events that earlier versions stored, and what they do to a room. None is written any more."""

from dataclasses import dataclass
from typing import Literal

from qwirkle.rooms.logic.schema import Rest
from qwirkle.rooms.logic.state import Room


@dataclass(frozen=True, slots=True)
class AboutHolders:
    """Who holds a seat is in the `memberships` table now."""

    type: Literal["seat_requested", "signed_out", "adopted", "persons_joined"]


@dataclass(frozen=True, slots=True)
class ClockSet:
    deadline: float | None
    paused: float | None
    type: Literal["clock_set"] = "clock_set"


@dataclass(frozen=True, slots=True)
class DowntimeCredited:
    seconds: float
    type: Literal["downtime_credited"] = "downtime_credited"


@dataclass(frozen=True, slots=True)
class PutOff:
    put_off: bool
    type: Literal["put_off"] = "put_off"


FormerEvent = AboutHolders | ClockSet | DowntimeCredited | PutOff


def apply_former(room: Room, event: FormerEvent, at: float) -> Room:
    match event:
        case ClockSet():
            turn = room.turn._replace(since=at, deadline=event.deadline, paused=event.paused, clock_since=at)
            return _resting(room._replace(turn=turn), "paused", event.paused is not None, at)
        case DowntimeCredited():
            assert room.turn.deadline is not None
            return room._replace(
                turn=room.turn._replace(since=at, deadline=room.turn.deadline + event.seconds, clock_since=at)
            )
        case PutOff():
            return _resting(room, "put_off", event.put_off, at)
    return room


def _resting(room: Room, reason: Rest, rests: bool, at: float) -> Room:
    others = tuple(each for each in room.rests if each != reason)
    return room._replace(rests=(*others, reason) if rests else others, resumed_at=at)
