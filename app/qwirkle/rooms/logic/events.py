"""What happens in a room. Stored as they stand here: a field may be added with a default, none renamed or removed."""

from dataclasses import dataclass
from typing import Literal

from qwirkle.bots import Level
from qwirkle.identity.logic.looks import Look
from qwirkle.rooms.logic.former_events import FormerEvent
from qwirkle.rooms.logic.schema import MessageKind, Pace, Rest
from qwirkle.rules.events import AppliedEvent, Dealt, TakenBack, TurnEvent
from qwirkle.rules.state import AgreedEnding, Ruleset


@dataclass(frozen=True, slots=True)
class Configured:
    rules: Ruleset
    hints: bool = False
    turn_seconds: int | None = None
    type: Literal["configured"] = "configured"


@dataclass(frozen=True, slots=True)
class Joined:
    """A person, a guest on another member's `device`, or a bot."""

    member: int
    name: str
    device: int | None = None
    bot: Level | None = None
    look: Look | None = None
    type: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class Seated:
    seats: tuple[int, ...]
    type: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class SeatWanted:
    member: int
    wanted: bool
    type: Literal["seat_wanted"] = "seat_wanted"


@dataclass(frozen=True, slots=True)
class SeatGiven:
    """A watcher has become the holder, and is no member of their own any more."""

    member: int
    holder: int
    type: Literal["seat_given"] = "seat_given"


@dataclass(frozen=True, slots=True)
class SameMember:
    """One who has gone is the same person as a later member, and shares their tally. With none, they are not."""

    earlier: int
    later: int | None
    type: Literal["same_member"] = "same_member"


@dataclass(frozen=True, slots=True)
class Departed:
    member: int
    by: int | None = None
    """Who removed them, unless they went by themselves."""
    from_outside: bool = False
    """Somebody who is no member removed them."""
    type: Literal["departed"] = "departed"


@dataclass(frozen=True, slots=True)
class HostChanged:
    member: int
    type: Literal["host_changed"] = "host_changed"


@dataclass(frozen=True, slots=True)
class Locked:
    locked: bool
    type: Literal["locked"] = "locked"


@dataclass(frozen=True, slots=True)
class CallSet:
    link: str | None
    type: Literal["call_set"] = "call_set"


@dataclass(frozen=True, slots=True)
class Said:
    kind: MessageKind
    member: int
    text: str = ""
    by: int | None = None
    others: tuple[int, ...] = ()
    to: int | None = None
    by_outsider: str | None = None
    """The name of whoever did it, if they are no member."""
    type: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class Started:
    dealt: Dealt
    events: tuple[TurnEvent, ...]
    inherited: tuple[AppliedEvent, ...] = ()
    """From the game that this one continues. They come before its own events."""
    type: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Moved:
    """An action and all that followed from it by the rules."""

    events: tuple[TurnEvent, ...]
    in_person: bool
    type: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Reopened:
    type: Literal["reopened"] = "reopened"


@dataclass(frozen=True, slots=True)
class StandInSet:
    member: int
    minded: bool
    type: Literal["minded"] = "minded"


@dataclass(frozen=True, slots=True)
class Rested:
    """All the reasons for which the game now rests, and the seconds that its clock has left."""

    reasons: tuple[Rest, ...]
    left: float | None
    type: Literal["rested"] = "rested"


@dataclass(frozen=True, slots=True)
class TakeBackAsked:
    request: int
    type: Literal["take_back_asked"] = "take_back_asked"


@dataclass(frozen=True, slots=True)
class TakeBackAnswered:
    member: int
    agree: bool
    type: Literal["take_back_answered"] = "take_back_answered"


@dataclass(frozen=True, slots=True)
class Interrupted:
    """A resignation or an end by agreement, and all that followed from it. Neither waits for a turn."""

    events: tuple[AppliedEvent, ...]
    type: Literal["interrupted"] = "interrupted"


@dataclass(frozen=True, slots=True)
class EndProposed:
    member: int
    ending: AgreedEnding
    request: int
    type: Literal["end_proposed"] = "end_proposed"


@dataclass(frozen=True, slots=True)
class EndAnswered:
    member: int
    agree: bool
    type: Literal["end_answered"] = "end_answered"


@dataclass(frozen=True, slots=True)
class RematchWanted:
    member: int
    type: Literal["rematch_wanted"] = "rematch_wanted"


@dataclass(frozen=True, slots=True)
class RematchDropped:
    type: Literal["rematch_dropped"] = "rematch_dropped"


@dataclass(frozen=True, slots=True)
class SatOut:
    member: int
    out: bool
    type: Literal["sat_out"] = "sat_out"


@dataclass(frozen=True, slots=True)
class PaceSet:
    """With the clock that goes with it."""

    pace: Pace
    turn_seconds: int | None = None
    type: Literal["pace_set"] = "pace_set"


@dataclass(frozen=True, slots=True)
class Renamed:
    member: int
    name: str
    look: Look | None = None
    type: Literal["renamed"] = "renamed"


@dataclass(frozen=True, slots=True)
class CircleSet:
    """The room belongs to a circle from now on. That is only a label: no rule of a room looks at it."""

    circle: str
    type: Literal["gathered"] = "gathered"


RoomEvent = (
    Moved
    | Configured
    | Joined
    | Seated
    | SeatWanted
    | SeatGiven
    | Departed
    | HostChanged
    | Locked
    | CallSet
    | Said
    | Started
    | Reopened
    | StandInSet
    | TakeBackAsked
    | TakeBackAnswered
    | TakenBack
    | Interrupted
    | EndProposed
    | EndAnswered
    | RematchWanted
    | RematchDropped
    | SatOut
    | PaceSet
    | Renamed
    | CircleSet
    | SameMember
    | Rested
    | FormerEvent
)
Events = list[RoomEvent]
