"""The shape of what a member is shown of their circle. Times are seconds since 1970."""

from typing_extensions import TypedDict

from qwirkle.bots import Level
from qwirkle.circles.logic.state import Deed
from qwirkle.core.logic.schema import documented
from qwirkle.identity.logic.looks import Look
from qwirkle.rooms.logic.schema import Phase, RowSeat, SettingsView
from qwirkle.rules.state import Ending, VariantName


@documented
class CircleMember(TypedDict):
    member: int
    name: str
    look: Look
    twin: int
    """Their place among those whose names look alike, from 1; otherwise 0."""
    namesake: int | None
    """An earlier member of that name, whom they may be."""
    played_by: int
    """The member whose screen they play on."""
    keeper: bool
    screen: bool
    here: bool
    busy: bool
    """They have a seat in a running game of this round, or in another that they have open."""
    resting: bool


@documented
class CarryView(TypedDict):
    member: int
    name: str
    earlier: int
    """The member whom this newcomer carries on as."""
    by: str
    at: float


@documented
class CircleTable(TypedDict):
    code: str
    number: int | None
    """Its place in the latest round, from 1."""
    round: int | None
    """The round that it was opened for, while that night is on."""
    variant: VariantName
    phase: Phase
    seats: list[RowSeat]
    turn: int | None
    winners: list[int]
    inside: bool
    """You are in that room."""
    seated: bool
    """You or your guests play there."""
    your_turn: bool
    invited_by: str | None
    invited: list[int]
    """The members who have not answered yet."""


@documented
class Standing(TypedDict):
    rank: int
    """By form. It gives the order of the list."""
    place: int
    """By wins and places. It gives the order on the page, and the podium."""
    member: int
    name: str
    look: Look
    left: bool
    games: int
    wins: int
    places: list[int]
    """How often they were first, second, third and fourth."""
    form: float
    """The share of opponents that they finished ahead of, from 0 to 1."""
    lead: float
    """Points above the table's average, for each game. It breaks a tie."""
    best_game: int
    best_turn: int
    wins_by_month: list[int]


@documented
class NightView(TypedDict):
    on: bool
    """False once it was ended, or has lapsed."""
    round: int
    at: float
    """Its latest round or result."""
    by: int | None
    """The member who started its latest round, or ended it."""
    missed: list[int]
    """Who had been there, and was away when that round started."""
    standings: list[Standing]


@documented
class NextTable(TypedDict):
    players: list[int]
    rules: SettingsView | None
    """Its own, in place of the round's."""


@documented
class NextRound(TypedDict):
    mark: str
    """For `start_round` to repeat, which then starts just this."""
    variant: VariantName
    rules: SettingsView
    tables: list[NextTable]
    missing: list[int]
    """Who was there lately, is away now, and so is not dealt in."""
    out: list[int]
    """Whom somebody has taken out."""
    by: int | None
    """The member who last changed anything."""


class CircleKnock(TypedDict):
    knock: int
    name: str
    look: Look


@documented
class CircleNews(TypedDict):
    deed: Deed
    at: float
    by: int
    by_name: str
    whom: int | None
    whom_name: str | None
    room: str | None
    """Whose invitation was declined."""


@documented
class CircleView(TypedDict):
    id: str
    code: str
    name: str
    locked: bool
    call: str | None
    """The https link of the call that its members are on."""
    me: int
    members: list[CircleMember]
    only_plays: bool
    """Your place is lent on an ordinary member's word, and is good for nothing but playing."""
    kept: bool
    """False if it has no keeper, or none has come for 30 days."""
    knocks: list[CircleKnock]
    """Who asks from one of its tables to come in."""
    awaited: list[str]
    """Until its first game: who has yet to come over from the full lobby that it was made from."""
    news: list[CircleNews]
    """Of the last week, the latest last."""
    carries: list[CarryView]
    tables: list[CircleTable]
    """Those of the latest round, and the latest others that are under way."""
    night: NightView | None
    next_round: NextRound
    rounds: int
    """For `start_round` and `end_night` to repeat."""
    games: int
    time_zone: str | None
    """Null until a keeper has given one."""
    year: int


class Standings(TypedDict):
    standings: list[Standing]
    years: list[int]


class Duel(TypedDict):
    member: int
    name: str
    ahead: int
    level: int
    behind: int


class HeadToHead(TypedDict):
    duels: list[Duel]


class PastSeat(TypedDict):
    name: str
    score: int
    won: bool
    gave_up: bool
    bot: Level | None


@documented
class PastGame(TypedDict):
    number: int
    at: float
    room: str | None
    """None once the room is deleted, and its review with it."""
    game: int
    """Its number in that room."""
    variant: VariantName
    ending: Ending
    counts: bool
    seats: list[PastSeat]


class Results(TypedDict):
    results: list[PastGame]


@documented
class CircleRow(TypedDict):
    id: str
    code: str
    name: str
    invited_by: str | None
    """Who waits for you in one of its lobbies."""
