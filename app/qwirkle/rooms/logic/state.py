"""A room at one version."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from qwirkle.bots import Level
from qwirkle.core.logic.texts import look_of
from qwirkle.core.logic.times import Outages, Presence
from qwirkle.identity.logic.looks import Look
from qwirkle.rooms.logic.refusals import Conflict, Forbidden
from qwirkle.rooms.logic.schema import MessageView, Pace, Phase, Rest, StandIn
from qwirkle.rules.log import Log
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import AgreedEnding, Game, Ruleset


class Member(NamedTuple):
    id: int
    name: str
    played_by: int
    """The member at whose screen they play: themselves, unless they share one."""
    joined_at: float
    bot: Level | None = None
    minded: bool = False
    left: bool = False
    sits_out: bool = False
    wins: int = 0
    points: int = 0
    look: Look | None = None
    """Without one, they have the look that their name picks."""
    removed: bool = False

    @property
    def plays_in_person(self) -> bool:
        return not (self.bot or self.minded or self.left)

    @property
    def guest_of(self) -> int | None:
        return None if self.played_by == self.id else self.played_by


class Leaver(NamedTuple):
    """What the tally keeps of someone who has gone."""

    id: int
    name: str
    guest_of: int | None
    wins: int
    points: int
    left: bool = True


class Turn(NamedTuple):
    number: int = 0
    since: float = 0
    """The last move, or whatever else gave the seat on turn a fresh start."""
    deadline: float | None = None
    paused: float | None = None
    """The seconds left, in place of a deadline, while the game rests."""
    clock_since: float = 0
    hinted: bool = False
    nudged_at: float | None = None


class TakeBack(NamedTuple):
    """The play that could be taken back."""

    seat: int
    events: int
    """How many events would be undone, from that play on."""
    drawn: int
    request: int | None = None
    agreed: tuple[int, ...] = ()


class EndProposal(NamedTuple):
    request: int
    ending: AgreedEnding
    agreed: tuple[int, ...]
    """Its proposer comes first."""


class Finish(NamedTuple):
    """A game's players as they were at its end. Its result is told from these, whatever becomes of them."""

    at: float
    players: tuple[Member, ...]
    winners: tuple[int, ...]


class Room(NamedTuple):
    """Who holds its members is not part of it: see `Roster`. Its dictionaries are never changed."""

    code: str
    members: dict[int, Member]
    version: int = 0
    seats: tuple[int, ...] = ()
    host: int = 0
    next_member: int = 0
    locked: bool = False
    rules: Ruleset = Ruleset()
    hints: bool = False
    turn_seconds: int | None = None
    games: int = 0
    log: Log = ()
    game: Game | None = None
    began_at: float = 0
    finish: Finish | None = None
    turn: Turn = Turn()
    take_back: TakeBack | None = None
    chat: tuple[MessageView, ...] = ()
    """Only the last few messages."""
    pace: Pace = "now"
    rests: tuple[Rest, ...] = ()
    """Why the game rests. Its clock runs only while there is no reason."""
    resumed_at: float = 0
    """The end of the last rest that somebody chose, or the last change of pace. No wait is counted from before it."""
    stand_ins: tuple[tuple[int, StandIn], ...] = ()
    """The places in the log at which a move was made for a person, and why."""
    end_proposal: EndProposal | None = None
    want_rematch: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()
    """The watchers who want a seat, in the order of their asking."""
    leavers: tuple[Leaver, ...] = ()
    same_as: dict[int, int] = {}  # noqa: RUF012
    """For members who have gone: the later one who is the same person."""
    texts: int = 0
    """How many chat messages people have typed."""
    circle: str | None = None
    rested_by: int | None = None
    """Who last chose a rest."""
    hosted_at: float = 0
    """When the host last changed, or the lobby did. No wait for the host is counted from before it."""
    rematch_since: float = 0
    call: str | None = None
    changed_at: float = 0
    founded_circle: bool = False
    """The circle was made here, and didn't open this room."""

    @property
    def phase(self) -> Phase:
        return "lobby" if self.game is None else "finished" if self.game.result else "playing"

    @property
    def put_off(self) -> bool:
        return "put_off" in self.rests

    @property
    def rests_by_choice(self) -> bool:
        return self.put_off or "paused" in self.rests

    @property
    def is_founding_lobby(self) -> bool:
        """A circle was made here before any game."""
        return self.founded_circle and not self.games

    @property
    def messages(self) -> int:
        return self.chat[-1]["number"] if self.chat else 0

    def at_seat(self, seat: int) -> Member:
        return self.members[self.seats[seat]]

    def players(self) -> list[Member]:
        return [self.members[member] for member in self.seats]

    def watchers(self) -> list[Member]:
        return [member for member in self.members.values() if member.id not in self.seats]

    def seats_of(self, member: int) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if self.members[player].played_by == member]

    def people(self) -> list[Member]:
        """Those who are here with a device of their own."""
        return [each for each in self.members.values() if each.played_by == each.id and not (each.bot or each.left)]

    def same_member(self, member: int) -> int:
        while member in self.same_as:
            member = self.same_as[member]
        return member

    def guests_of(self, member: int) -> tuple[int, ...]:
        return tuple([other.id for other in self.members.values() if other.played_by == member != other.id])

    def playing_members(self) -> list[int]:
        """Who plays for the people that have a seat and haven't left it."""
        return list(dict.fromkeys(player.played_by for player in self.players() if not (player.bot or player.left)))

    def person_on_turn(self) -> Member | None:
        if self.game is None or self.game.result:
            return None
        player = self.at_seat(self.game.seat)
        return player if player.plays_in_person else None

    def contenders(self) -> list[int]:
        """Who plays for the people that are still in this game themselves."""
        resigned = self.game.resigned if self.game else ()
        players = [player for seat, player in enumerate(self.players()) if seat not in resigned]
        return list(dict.fromkeys(player.played_by for player in players if player.plays_in_person))

    def winners_of(self, game: Game) -> tuple[int, ...]:
        """Seats. What a bot wins for someone who has left is nobody's."""
        return tuple(seat for seat in game.result.winners if not self.at_seat(seat).left) if game.result else ()

    def running_game(self) -> Game:
        if self.game is None or self.game.result:
            raise Refusal(Conflict.NOT_PLAYING)
        return self.game

    def game_at(self, turn: int) -> Game:
        game = self.running_game()
        if turn != self.turn.number:
            raise Refusal(Conflict.STALE_TURN)
        return game

    def present(self, member: int) -> Member:
        if member not in self.members or self.members[member].left:
            raise Refusal(Conflict.NO_SUCH_MEMBER)
        return self.members[member]


CREATOR = 0


def empty_room(code: str) -> Room:
    return Room(code, {})


def twins(members: Iterable[Member | Leaver]) -> dict[int, int]:
    """For those whose name somebody else has too: 1, 2, … in the order of their coming."""
    bearers: dict[str, list[int]] = {}
    for member in members:
        bearers.setdefault(look_of(member.name), []).append(member.id)
    alike = [sorted(each) for each in bearers.values() if len(each) > 1]
    return {member: place for each in alike for place, member in enumerate(each, 1)}


def last_seen(room: Room, member: Member, presence: Presence) -> float:
    return presence.get(member.played_by, room.members[member.played_by].joined_at)


class Context(NamedTuple):
    """Who sends a command to which room, and all that a decision may know of the world."""

    room: Room
    sender: int
    now: float
    chance: Random
    presence: Presence
    outages: Outages = ()
    back_at: float = 0
    """When a player last came to a table at which there was none."""

    def require_host(self) -> None:
        if self.sender != self.room.host:
            raise Refusal(Forbidden.NOT_HOST)

    def require_player(self) -> None:
        if not self.room.seats_of(self.sender):
            raise Refusal(Forbidden.NOT_SEATED)

    def require_lobby(self) -> None:
        if self.room.game:
            raise Refusal(Conflict.ALREADY_STARTED)
