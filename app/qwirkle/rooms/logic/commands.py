"""Everything that a member can ask of a room."""

from typing import Annotated, Literal

from pydantic import Field

from qwirkle.bots import Level
from qwirkle.core.logic.calls import CallLink
from qwirkle.core.logic.schema import BaseCommand, Flag, Number
from qwirkle.core.logic.texts import ChatText, Name
from qwirkle.identity.logic.looks import ChosenLook
from qwirkle.rooms.logic.schema import Pace
from qwirkle.rules.notation import PieceName, WrittenPlacement
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.state import MAX_SEATS, AgreedEnding, VariantName

Reaction = Literal["clap", "laugh", "wow", "think", "oops", "heart"]
Pieces = Annotated[list[PieceName], Field(max_length=2 * HAND_SIZE)]
Placements = Annotated[list[WrittenPlacement], Field(max_length=2 * HAND_SIZE)]
TurnSeconds = Annotated[int, Field(strict=True, ge=30, le=14 * 24 * 3600)]


class RuleChanges(BaseCommand):
    """What a lobby and a circle's rounds can both set."""

    type: str  # Before the others, since a stored command's digest depends on the order of its fields.
    variant: VariantName | None = None
    open_hands: Flag | None = None
    free_opening: Flag | None = None
    short_game: Flag | None = None
    hints: Flag | None = None
    turn_seconds: TurnSeconds | None = None


class Configure(RuleChanges):
    """Host, in the lobby. A field that is left out stays as it is; a null `turn_seconds` means no clock."""

    type: Literal["configure"]


class AddBot(BaseCommand):
    """Host, in the lobby."""

    type: Literal["add_bot"]
    level: Level


class AddPlayer(BaseCommand):
    """In the lobby: one more seat, played on the sender's device."""

    type: Literal["add_player"]
    name: Name
    look: ChosenLook | None = None


class OrderSeats(BaseCommand):
    """Host, in the lobby: the present seat numbers, in their new order."""

    type: Literal["order_seats"]
    order: Annotated[list[Number], Field(max_length=2 * MAX_SEATS)]


class ShuffleSeats(BaseCommand):
    """Host, in the lobby."""

    type: Literal["shuffle_seats"]


class Sit(BaseCommand):
    """A watcher takes a seat: at once in the lobby, otherwise for the next game.

    In a full lobby a bot gives way. With no bot it refuses, unless they `wait` for the next seat that comes free.
    """

    type: Literal["sit"]
    wait: Flag = False


class SitOut(BaseCommand):
    """During or after a game: a player of the sender's device gives up their seat in the next one, or keeps it."""

    type: Literal["sit_out"]
    member: Number
    out: Flag


class Stand(BaseCommand):
    """In the lobby, a player becomes a watcher: the sender, or anyone if the sender is the host."""

    type: Literal["stand"]
    member: Number


class Start(BaseCommand):
    """Host, with 2 to 4 seats taken."""

    type: Literal["start"]


class Rematch(BaseCommand):
    """Host, after a game: back to the lobby, with the same seats."""

    type: Literal["rematch"]


class ProposeRematch(BaseCommand):
    """Anyone, after a game, asks for another or agrees to it. It comes once every player has, or sits out."""

    type: Literal["propose_rematch"]


class RematchWithout(BaseCommand):
    """A player who wants the rematch, from `rematch.go_on_at` on: those whom it waits for sit it out."""

    type: Literal["rematch_without"]


class Resign(BaseCommand):
    """A seat of the sender's device gives up. `game` repeats the view's."""

    type: Literal["resign"]
    game: Number
    seat: Number


class ProposeEnd(BaseCommand):
    """A player asks to end the game with the scores as they stand (`agreed`), or with no winner (`abandoned`)."""

    type: Literal["propose_end"]
    game: Number
    ending: AgreedEnding


class AnswerEnd(BaseCommand):
    """`request` repeats `end_proposal.request`. Whoever has agreed withdraws by disagreeing."""

    type: Literal["answer_end"]
    request: Number
    agree: Flag


class SetPace(BaseCommand):
    """Host, at any time. A clock that belongs to the other pace is taken away."""

    type: Literal["set_pace"]
    pace: Pace


class PutOff(BaseCommand):
    """Any player lets the game rest until later, or takes it up again."""

    type: Literal["put_off"]
    put_off: Flag


class Play(BaseCommand):
    type: Literal["play"]
    turn: Number
    placements: Placements


class Trade(BaseCommand):
    type: Literal["trade"]
    turn: Number
    pieces: Pieces


class Reroll(BaseCommand):
    type: Literal["reroll"]
    turn: Number
    pieces: Pieces


class Hint(BaseCommand):
    """Tells the table that the seat on turn wants a hint, and opens `GET …/hint` to it for this turn."""

    type: Literal["hint"]
    turn: Number


class AskTakeBack(BaseCommand):
    type: Literal["ask_take_back"]


class AnswerTakeBack(BaseCommand):
    """`request` repeats `take_back.request`. The asker withdraws by disagreeing."""

    type: Literal["answer_take_back"]
    request: Number
    agree: Flag


class Say(BaseCommand):
    type: Literal["say"]
    text: ChatText


class React(BaseCommand):
    type: Literal["react"]
    reaction: Reaction


class Nudge(BaseCommand):
    """Calls the player on turn."""

    type: Literal["nudge"]
    turn: Number


class Skip(BaseCommand):
    """Host, from `turn.help_at` on: the player on turn misses it."""

    type: Literal["skip"]
    turn: Number


class Mind(BaseCommand):
    """Host, from `turn.help_at` on: a bot minds the seat on turn until its player comes back."""

    type: Literal["mind"]
    turn: Number


class ComeBack(BaseCommand):
    """Takes the sender's seats back from the bot that minds them."""

    type: Literal["come_back"]


class Pause(BaseCommand):
    """Any player stops the clock, or lets it run again."""

    type: Literal["pause"]
    paused: Flag


class ClaimHost(BaseCommand):
    """Any player, from `host_claim_at` on."""

    type: Literal["claim_host"]


class AskForSeat(BaseCommand):
    """A watcher says that a seat is theirs, from another device."""

    type: Literal["ask_for_seat"]
    seat: Number


class AnswerSeatRequest(BaseCommand):
    """One of the watcher's `approvers` answers. The watcher withdraws by disagreeing."""

    type: Literal["answer_seat_request"]
    member: Number
    agree: Flag


class Reclaim(BaseCommand):
    """Signs out the devices that others let into the sender's seat."""

    type: Literal["reclaim"]


class Rename(BaseCommand):
    """A new name or look in this room, for the sender or for a player that they added."""

    type: Literal["rename"]
    member: Number
    name: Name
    look: ChosenLook | None = None


class Lock(BaseCommand):
    """Host: nobody new comes in, not even to watch."""

    type: Literal["lock"]
    locked: Flag


class SetCall(BaseCommand):
    """Host: the link of the call that the room's people are on. Null takes it away."""

    type: Literal["set_call"]
    call: CallLink | None


class Remove(BaseCommand):
    """The host removes anyone but the room's creator; a member removes a player that they added."""

    type: Literal["remove"]
    member: Number


class Leave(BaseCommand):
    """Leaves for good, with every seat of this device. A bot finishes a running game."""

    type: Literal["leave"]


AnyCommand = (
    Play
    | Trade
    | Reroll
    | Hint
    | AskTakeBack
    | AnswerTakeBack
    | Configure
    | AddBot
    | AddPlayer
    | OrderSeats
    | ShuffleSeats
    | Sit
    | SitOut
    | Stand
    | Start
    | Rematch
    | ProposeRematch
    | RematchWithout
    | Resign
    | ProposeEnd
    | AnswerEnd
    | SetPace
    | PutOff
    | Say
    | React
    | Nudge
    | Skip
    | Mind
    | ComeBack
    | Pause
    | ClaimHost
    | AskForSeat
    | AnswerSeatRequest
    | Reclaim
    | Rename
    | Lock
    | SetCall
    | Remove
    | Leave
)
Command = Annotated[AnyCommand, Field(discriminator="type")]
