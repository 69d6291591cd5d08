"""The shape of what a member is shown. Times are seconds since 1970, by the server's clock."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from qwirkle.bots import Level
from qwirkle.core.logic.schema import documented, means
from qwirkle.identity.logic.looks import Look
from qwirkle.rules.notation import PieceName, Position, WrittenPlacement
from qwirkle.rules.state import AgreedEnding, Ending, VariantName
from qwirkle.rules.variant import ExchangeKind, Material

Phase = Literal["lobby", "playing", "finished"]
Pace = Literal["now", "days"]
Rest = Literal["paused", "put_off", "away"]
StandIn = Literal["clock", "skip", "bot"]
ClaimReason = Literal["away", "not_moving", "not_helping", "not_starting", "no_rematch"]
Leaving = Literal["room_deleted", "seat_returned", "bot_finishes", "place_given_up"]
MessageKind = Literal[
    "text",
    "reaction",
    "nudge",
    "hint",
    "minded",
    "skipped",
    "expired",
    "left",
    "removed",
    "stood_up",
    "borrower_left",
    "host",
    "renamed",
    "seat_given",
    "seat_refused",
    "seat_request_lapsed",
    "take_back_refused",
    "take_back_lapsed",
    "resigned",
    "end_refused",
    "end_lapsed",
    "rematch_proposed",
    "shuffled",
    "pace",
    "put_off",
    "resumed",
    "paused",
    "back",
    "locked",
    "unlocked",
    "take_back_withdrawn",
    "ended",
    "left_out",
    "bot_gave_way",
    "rematch_refused",
    "night_ended",
    "dealt_on",
]


class Person(TypedDict):
    member: Annotated[int, means("Stays the same for as long as they are in the room, whatever their seat.")]
    name: str
    twin: Annotated[
        int, means("0 for a name that stands once in the room; otherwise 1, 2, … to tell its bearers apart.")
    ]
    look: Annotated[Look, means("Their own, except that of two seats with one colour, the later borrows another.")]
    online: bool


@documented
class SeatView(Person):
    score: int
    hand_size: int
    hand: list[PieceName] | None
    """Null where it is secret."""
    last_play: list[Position]
    """The cells of this seat's latest play."""
    played_by: int
    """The member whose device plays this seat: its own, unless it shares one."""
    bot: Level | None
    minded: bool
    """A bot plays until they come back."""
    left: bool
    """They are gone for good, and a bot finishes the game."""
    removed: bool
    """It wasn't their choice that they `left`."""
    resigned: bool
    """They take no more turns in this game, and can't win it."""
    sits_out: bool
    """They give up their seat when this game is over."""


@documented
class WatcherView(Person):
    wants_seat: bool
    """They sit down for the next game, if there is room."""
    asks_for: int | None
    """The seat that they say is theirs."""
    approvers: list[int]
    """The members who may grant that now."""


@documented
class TurnView(TypedDict):
    number: int
    seat: int
    rerolled: bool
    """This turn's optional re-roll is spent."""
    hinted: bool
    deadline: float | None
    """When the clock runs out. Null with no clock, in a pause, and on a bot's turn."""
    paused: float | None
    """The seconds left, while the clock is paused."""
    help_at: float | None
    """From when the host may `skip` this turn, or have a bot `mind` the seat. Null while the game rests."""


@documented
class Finisher(TypedDict):
    name: str
    twin: int
    left: bool
    """They had left before the end, and a bot finished for them."""
    removed: bool


@documented
class BestTurn(TypedDict):
    seat: int
    cells: list[Position]
    score: int
    stand_in: bool
    """A bot made it for the seat's person."""


@documented
class ResultView(TypedDict):
    players: list[Finisher]
    """Each seat's player, as they were when the game ended."""
    winners: list[int]
    """Empty for an abandoned game, and if only someone who had left was ahead."""
    ending: Ending
    went_out: int | None
    """The seat that got the bonus."""
    best_turns: list[BestTurn]
    """The play that scored most; one for each seat that shares that score."""
    course: list[list[int]]
    """The scores at the start and after each play that stands."""


@documented
class HistoryEntry(TypedDict):
    number: int
    """Counts from 1 in each game."""
    seat: int
    kind: Literal["play", "trade", "reroll", "forced_reroll", "redraw", "pass", "skip", "take_back", "resign"]
    cells: NotRequired[list[Position]]
    score: NotRequired[int]
    qwirkles: NotRequired[int]
    count: NotRequired[int]
    """The pieces traded or rolled; for a take-back, how many of the entries that still stood before it are undone."""
    rolled: NotRequired[list[PieceName]]
    """The faces that came up."""
    stand_in: NotRequired[StandIn]
    """The seat's person didn't choose this: their time ran out, their opening was skipped, or a bot had their seat."""


@documented
class MessageView(TypedDict):
    number: int
    """Counts from 1 in each room."""
    kind: MessageKind
    """Kinds other than `text` and `reaction` tell of something that this member did, or that befell them."""
    member: int
    name: str
    twin: NotRequired[int]
    """As it was then, if they had a namesake."""
    text: str
    """What they typed, the reaction's name, the name of whom they nudged, their former name, or a detail: the new
    pace, the ending, the room's phase."""
    by: NotRequired[str]
    """The name of whoever did this to them."""
    by_member: NotRequired[int]
    """Missing if that was somebody outside the room."""
    to_member: NotRequired[int]
    """Who else it concerns: whom they nudged, answered or replaced as host, or on whose device they played."""
    others: NotRequired[list[str]]
    """The names of those to whom the same happened, such as the players on a leaver's device."""
    after: NotRequired[tuple[int, int]]
    """If a game was on the table: its number, and that of its latest history entry, or 0."""


@documented
class TakeBackView(TypedDict):
    seat: int
    """Whose play can be taken back."""
    drawn: int
    """How many pieces would go back into the bag."""
    request: int | None
    """Null until they ask."""
    waiting_for: list[int]
    """The members who have yet to agree."""


@documented
class EndProposalView(TypedDict):
    request: int
    member: int
    """Who proposed it."""
    ending: AgreedEnding
    agreed: list[int]
    waiting_for: list[int]
    """The members who have yet to agree."""


@documented
class RematchView(TypedDict):
    agreed: list[int]
    """The members who want it, its proposer first."""
    waiting_for: list[int]
    """The members who have neither agreed nor chosen to sit out."""
    go_on_at: float | None
    """From when a player who wants it may `rematch_without` them."""


@documented
class Resignation(TypedDict):
    seat: int
    winners: list[int] | None
    """Null if the others would play on."""


@documented
class WaysOut(TypedDict):
    """What the receiver's ways out would do just now."""

    resign: list[Resignation]
    end_needs: dict[AgreedEnding, list[int]]
    """The members who would have to agree to `propose_end`. With none, the game ends at once."""
    leave: Leaving
    may_delete: bool


class SettingsView(TypedDict):
    open_hands: bool
    free_opening: bool
    short_game: bool
    hints: bool
    turn_seconds: int | None


@documented
class Traits(TypedDict):
    """What a variant has. Ask these, not its name: later releases may add variants."""

    material: Material
    secret_hands: bool
    """Unless the house rule `open_hands` opens them."""
    exchange: ExchangeKind
    """The command that swaps pieces."""
    largest_set_opens: bool
    """Otherwise the first seat begins, as it does with the house rule `free_opening`."""
    known_ending: bool
    """No chance is left once the bag is empty."""


@documented
class TallyView(TypedDict):
    member: int
    name: str
    wins: int
    points: int
    left: bool
    """They are no longer in the room."""
    twin: NotRequired[int]
    """Tells apart those of one name who have left."""


class SharedView(TypedDict):
    code: str
    version: int
    variant: VariantName
    traits: Traits
    phase: Phase
    board: list[WrittenPlacement]
    bag: int
    turn: TurnView | None
    result: ResultView | None
    game: Annotated[int, means("How many games have been started here, which is the number of the latest.")]
    copies: Annotated[int, means("How many there are of each tile, or of each colour of cube.")]
    settings: SettingsView
    pace: Pace
    hints_allowed: Annotated[bool, means("The room chose so, or all its people share one device.")]
    host: int
    creator: int
    host_claim_at: Annotated[float | None, means("From when another player may `claim_host`.")]
    host_claim_reason: Annotated[ClaimReason | None, means("Why they may, from then on.")]
    locked: bool
    call: Annotated[str | None, means("The https link of the call that the room's people are on.")]
    circle: Annotated[str | None, means("The id of the circle that gathers this room's results.")]
    put_off: Annotated[bool, means("The game rests until a player takes it up again, or moves.")]
    rests: Annotated[list[Rest], means("Why the game rests: a player chose so, or no player of a live game is there.")]
    rested_by: Annotated[int | None, means("The member who chose so.")]
    practice: Annotated[bool, means("This game continues another from its review, and counts in no tally.")]
    watchers: list[WatcherView]
    queue: Annotated[list[int], means("The watchers who want a seat, in the order in which they get one.")]
    history: Annotated[list[HistoryEntry], means("The last few entries; `GET …/history` has all.")]
    chat: Annotated[list[MessageView], means("The last few messages; `GET …/chat` has all.")]
    take_back: TakeBackView | None
    end_proposal: EndProposalView | None
    rematch: RematchView | None
    tally: list[TallyView]


class OwnView(TypedDict):
    me: Annotated[int, means("The receiver, as a member.")]
    you: Annotated[int | None, means("The receiver's seat; null for a watcher.")]
    yours: Annotated[list[int], means("Every seat that this device plays.")]
    loan: Annotated[
        Literal["lent", "borrowed"] | None,
        means(
            "Others let a device into this seat while its player was away: another one (see `reclaim`), or this one."
        ),
    ]
    seats: list[SeatView]
    ways_out: WaysOut


class View(SharedView, OwnView):
    pass


class PastPlayer(TypedDict):
    name: str
    twin: int
    bot: Level | None
    left: bool
    member: int | None


@documented
class GameSummary(TypedDict):
    number: int
    variant: VariantName
    names: list[str]
    scores: list[int]
    winners: list[int]
    ending: Ending
    resigned: NotRequired[list[int]]
    left: NotRequired[list[int]]
    """The seats whose players had left before the end."""
    removed: NotRequired[list[int]]
    """Those of them who didn't choose to."""
    finished_at: float
    members: NotRequired[list[int]]
    """Who had each seat."""
    players: NotRequired[list[PastPlayer]]
    """Not stored, but added to every game that is listed."""
    stand_ins: NotRequired[list[int]]
    """The numbers of the history's entries that a bot made for a person."""
    practice: NotRequired[bool]
    """It continued another game, and counts in no tally."""
    losses: NotRequired[list[float | None]]
    """Once it has been reviewed: what each seat lost a turn, or null if it had no choice to make."""


class RowSeat(TypedDict):
    name: str
    look: Look
    score: int
    bot: Level | None
    left: bool
    resigned: NotRequired[bool]
    removed: NotRequired[bool]
    twin: NotRequired[int]
