"""Everything that a member can ask of a circle."""

from typing import Annotated, Literal

from pydantic import Field

from qwirkle.circles.logic.state import MOST_IN_A_ROUND, MOST_MEMBERS
from qwirkle.circles.logic.zones import KnownZone
from qwirkle.core.logic.calls import CallLink
from qwirkle.core.logic.schema import BaseCommand, Flag, Number
from qwirkle.core.logic.texts import Name
from qwirkle.rooms.logic.schema import Pace
from qwirkle.rules.state import VariantName


class NewGame(BaseCommand):
    """Opens a lobby with the sender as its host. Of `players`, their guests are seated and the rest invited."""

    type: Literal["new_game"]
    players: Annotated[list[Number], Field(max_length=MOST_MEMBERS)]
    variant: VariantName = "classic"
    pace: Pace = "now"


class Decline(BaseCommand):
    """Turns down the invitation to a room."""

    type: Literal["decline"]
    room: Annotated[str, Field(pattern=r"^[a-z-]{1,60}$")]


class StartRound(BaseCommand):
    """Deals `players` to tables and starts their games. `rounds` repeats the view's, so two taps make one round."""

    type: Literal["start_round"]
    rounds: Number
    players: Annotated[list[Number], Field(max_length=MOST_IN_A_ROUND)]
    variant: VariantName = "classic"
    open_hands: Flag = False
    free_opening: Flag = False
    short_game: Flag = False
    hints: Flag = False


class EndNight(BaseCommand):
    """Tonight's standings become final. `rounds` repeats the view's."""

    type: Literal["end_night"]
    rounds: Number


class Rest(BaseCommand):
    """For the sender or their guest: not to be dealt in tonight."""

    type: Literal["rest"]
    member: Number
    resting: Flag


class AddGuest(BaseCommand):
    """One more member, who plays on the sender's device."""

    type: Literal["add_guest"]
    name: Name


class RemoveMember(BaseCommand):
    """The sender, their guest, or for a keeper anyone."""

    type: Literal["remove_member"]
    member: Number


class SetKeeper(BaseCommand):
    """Keeper. If the circle has none, a member may name themselves."""

    type: Literal["set_keeper"]
    member: Number
    keeper: Flag


class CarryOn(BaseCommand):
    """Keeper: `member` is a newcomer, and from now on counts and acts as `earlier`."""

    type: Literal["carry_on"]
    member: Number
    earlier: Number


class UndoCarry(BaseCommand):
    """A keeper, or either of the two: the newcomer `member` is themselves again."""

    type: Literal["undo_carry"]
    member: Number


class ConfigureCircle(BaseCommand):
    """Keeper. A field that is left out stays as it is; a null `call` takes the call's link away."""

    type: Literal["configure_circle"]
    name: Name | None = None
    locked: Flag | None = None
    time_zone: KnownZone | None = None
    call: CallLink | None = None


class ReplaceLink(BaseCommand):
    """Keeper. The former link stops working."""

    type: Literal["replace_link"]


AnyCircleCommand = (
    NewGame
    | Decline
    | StartRound
    | EndNight
    | Rest
    | AddGuest
    | RemoveMember
    | SetKeeper
    | CarryOn
    | UndoCarry
    | ConfigureCircle
    | ReplaceLink
)
CircleCommand = Annotated[AnyCircleCommand, Field(discriminator="type")]
