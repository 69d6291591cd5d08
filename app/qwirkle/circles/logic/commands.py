"""Everything that a member can ask of a circle."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from qwirkle.circles.logic.state import MOST_IN_A_ROUND, MOST_MEMBERS
from qwirkle.circles.logic.zones import KnownZone
from qwirkle.core.logic.calls import CallLink
from qwirkle.core.logic.schema import BaseCommand, Flag, Number
from qwirkle.core.logic.texts import Name
from qwirkle.rooms.logic.commands import RuleChanges, TurnSeconds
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
    """Starts the view's `next_round` if its `mark` still stands, or else deals `players` anew, by the rules given here.

    `rounds` repeats the view's, so two taps make one round.
    """

    type: Literal["start_round"]
    rounds: Number
    mark: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")] | None = None
    players: Annotated[list[Number], Field(max_length=MOST_IN_A_ROUND)] | None = None
    variant: VariantName = "classic"
    open_hands: Flag = False
    free_opening: Flag = False
    short_game: Flag = False
    hints: Flag = False
    turn_seconds: TurnSeconds | None = None

    @model_validator(mode="after")
    def _says_who_plays(self) -> Self:
        if (self.mark is None) == (self.players is None):
            raise ValueError("give either `mark` or `players`")
        return self


class MovePlayer(BaseCommand):
    """In the next round: to the table of `other`, who with `swap` takes their seat. With no `other`, to a new table."""

    type: Literal["move_player"]
    rounds: Number
    member: Number
    other: Number | None = None
    swap: Flag = False


class DealIn(BaseCommand):
    """Whether that member is in the next round, wherever they are now."""

    type: Literal["deal_in"]
    rounds: Number
    member: Number
    playing: Flag


class MixTables(BaseCommand):
    """Deals the next round anew, but for the tables that have rules of their own."""

    type: Literal["mix_tables"]
    rounds: Number


class SetRules(RuleChanges):
    """For all rounds to come, or for the table of the member `table_of`. `variant` is always for all.

    A field that is left out stays as it is; a null `turn_seconds` means no clock.
    """

    type: Literal["set_rules"]
    table_of: Number | None = None


class AnswerKnock(BaseCommand):
    """Makes a member of somebody who has asked from one of the circle's tables, or tells them no."""

    type: Literal["answer_knock"]
    knock: Number
    agree: Flag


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
    """Keeper. If the circle has none, or none has come for 30 days, a member may name themselves."""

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
    | MovePlayer
    | DealIn
    | MixTables
    | SetRules
    | AnswerKnock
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
