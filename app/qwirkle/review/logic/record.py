"""A finished game as a file: its format, and writing it. `docs/records.md` describes it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool

from qwirkle.core.logic.texts import Name
from qwirkle.rooms.logic.schema import PastPlayer
from qwirkle.rules.events import (
    AppliedEvent,
    Dealt,
    Ended,
    Passed,
    Played,
    Redrawn,
    Rerolled,
    Resigned,
    TakenBack,
    Traded,
)
from qwirkle.rules.log import Log, replay
from qwirkle.rules.notation import PieceName, WrittenPlacement, write_pieces, write_placements
from qwirkle.rules.pieces import HAND_SIZE
from qwirkle.rules.state import MAX_SEATS, MIN_SEATS, Ending, VariantName

FORMAT = "qwirkle-record"
VERSION = 2

Count = Annotated[int, Field(strict=True, ge=0)]
Pieces = Annotated[list[PieceName], Field(max_length=HAND_SIZE)]


class Play(BaseModel):
    type: Literal["play"] = "play"
    seat: Count
    placements: Annotated[list[WrittenPlacement], Field(max_length=HAND_SIZE)]
    score: Count
    drawn: Pieces


class Exchange(BaseModel):
    type: Literal["trade", "reroll", "forced_reroll"]
    seat: Count
    given: Pieces
    got: Pieces


class Redraw(BaseModel):
    type: Literal["redraw"] = "redraw"
    seat: Count
    got: Pieces


class Pass(BaseModel):
    type: Literal["pass", "skip"]
    seat: Count


class TakeBack(BaseModel):
    type: Literal["take_back"] = "take_back"
    seat: Count
    count: Annotated[Count, Field(ge=1)]


class Resign(BaseModel):
    type: Literal["resign"] = "resign"
    seat: Count


class End(BaseModel):
    type: Literal["end"] = "end"
    ending: Ending
    went_out: Count | None


Entry = Annotated[Play | Exchange | Redraw | Pass | TakeBack | Resign | End, Field(discriminator="type")]


class Player(BaseModel):
    name: Name
    twin: Annotated[Count, Field(le=MAX_SEATS)] | None = None
    dealt: Annotated[Pieces, Field(min_length=HAND_SIZE)]
    score: Count
    left: StrictBool | None = None


class Heading(BaseModel):
    """Everything but the events."""

    variant: VariantName
    open_hands: StrictBool
    free_opening: StrictBool
    short_game: StrictBool
    players: Annotated[list[Player], Field(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    first_seat: Count
    inherited: Count | None = None
    stand_ins: list[Count] | None = None


def write_record(players: Sequence[PastPlayer], log: Log, stand_ins: Sequence[int] = ()) -> dict[str, Any]:
    dealt, *events = log
    assert isinstance(dealt, Dealt)
    heading = Heading(
        variant=dealt.rules.variant,
        open_hands=dealt.rules.open_hands,
        free_opening=dealt.rules.free_opening,
        short_game=dealt.rules.short_game,
        players=[
            Player(
                name=player["name"],
                twin=player["twin"] or None,
                dealt=write_pieces(hand),
                score=score,
                left=player["left"] or None,
            )
            for player, hand, score in zip(players, dealt.hands, replay(log).scores, strict=True)
        ],
        first_seat=dealt.seat,
        inherited=dealt.inherited,
        stand_ins=list(stand_ins) or None,
    )
    entries = [entry_of(event).model_dump(mode="json") for event in events if not isinstance(event, Dealt)]
    return {
        "format": FORMAT,
        "version": VERSION,
        **heading.model_dump(mode="json", exclude_none=True),
        "events": entries,
    }


def entry_of(event: AppliedEvent | TakenBack) -> Entry:
    match event:
        case Played(seat, placements, score, _, drawn):
            return Play(seat=seat, placements=write_placements(placements), score=score, drawn=write_pieces(drawn))
        case Traded(seat, given, got):
            return Exchange(type="trade", seat=seat, given=write_pieces(given), got=write_pieces(got))
        case Rerolled(seat, given, got, forced):
            kind: Literal["reroll", "forced_reroll"] = "forced_reroll" if forced else "reroll"
            return Exchange(type=kind, seat=seat, given=write_pieces(given), got=write_pieces(got))
        case Redrawn(seat, got):
            return Redraw(seat=seat, got=write_pieces(got))
        case Passed(seat, skipped):
            return Pass(type="skip" if skipped else "pass", seat=seat)
        case TakenBack(seat, count):
            return TakeBack(seat=seat, count=count)
        case Resigned(seat):
            return Resign(seat=seat)
        case Ended(ending, went_out):
            return End(ending=ending, went_out=went_out)
