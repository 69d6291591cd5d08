"""What happens in a room. Stored as they stand here: a field may be added with a default, none renamed or removed."""

from dataclasses import dataclass
from typing import Literal

from qwirkle.bots import Level
from qwirkle.rooms.logic.schema import MessageKind, Pace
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
    """A person with a token, a person on another member's device, or a bot."""

    member: int
    name: str
    token_hash: str | None = None
    device: int | None = None
    bot: Level | None = None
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
class SeatRequested:
    """With no holder, the request is withdrawn or turned down."""

    member: int
    holder: int | None
    type: Literal["seat_requested"] = "seat_requested"


@dataclass(frozen=True, slots=True)
class SeatGiven:
    """The member's token becomes one of the holder's. Unless the holder agreed, it is only lent."""

    member: int
    holder: int
    lent: bool
    type: Literal["seat_given"] = "seat_given"


@dataclass(frozen=True, slots=True)
class SignedOut:
    """These keys no longer open this room. Signing out a device is another matter, which no room takes part in."""

    token_hashes: tuple[str, ...]
    type: Literal["signed_out"] = "signed_out"


@dataclass(frozen=True, slots=True)
class Departed:
    member: int
    by: int | None = None
    """Who removed them, unless they went by themselves."""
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
class Said:
    kind: MessageKind
    member: int
    text: str = ""
    by: int | None = None
    others: tuple[int, ...] = ()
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
class ClockSet:
    deadline: float | None
    paused: float | None
    type: Literal["clock_set"] = "clock_set"


@dataclass(frozen=True, slots=True)
class DowntimeCredited:
    seconds: float
    type: Literal["downtime_credited"] = "downtime_credited"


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
class PutOff:
    put_off: bool
    type: Literal["put_off"] = "put_off"


@dataclass(frozen=True, slots=True)
class Adopted:
    """A device of this person holds the token. Whichever of the two is new to the room gets the other's place."""

    token_hash: str
    person: str
    type: Literal["adopted"] = "adopted"


@dataclass(frozen=True, slots=True)
class PersonsJoined:
    person: str
    into: str
    type: Literal["persons_joined"] = "persons_joined"


@dataclass(frozen=True, slots=True)
class Renamed:
    member: int
    name: str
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
    | SeatRequested
    | SeatGiven
    | SignedOut
    | Departed
    | HostChanged
    | Locked
    | Said
    | Started
    | Reopened
    | StandInSet
    | ClockSet
    | DowntimeCredited
    | TakeBackAsked
    | TakeBackAnswered
    | TakenBack
    | Interrupted
    | EndProposed
    | EndAnswered
    | RematchWanted
    | SatOut
    | PaceSet
    | PutOff
    | Adopted
    | PersonsJoined
    | Renamed
    | CircleSet
)
Events = list[RoomEvent]
