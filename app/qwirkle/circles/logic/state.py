"""A circle at one version. It is stored as it stands here: a field may be added with a default, none renamed."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone
from typing import Any, Literal
from zoneinfo import ZoneInfo

from qwirkle.circles.logic.plan import HouseRules, Plan
from qwirkle.circles.logic.refusals import Denied
from qwirkle.circles.logic.zones import is_known
from qwirkle.core.logic.times import ONLINE, Presence
from qwirkle.identity.logic.looks import Look, first_look
from qwirkle.identity.logic.model import HELD, Membership
from qwirkle.identity.logic.refusals import NotAMember
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rules.refusal import Refusal
from qwirkle.rules.state import VariantName

MOST_MEMBERS = 500
MOST_CIRCLES = 50
MOST_IN_A_ROUND = 40
NIGHT_LAPSES_AFTER = 8 * 3600

Seating = tuple[tuple[int, ...], ...]
Deed = Literal["let_in", "removed", "left", "keeper", "no_keeper", "renamed", "locked", "unlocked", "link", "declined"]


@dataclass(frozen=True, slots=True)
class Happening:
    """What a member did that concerns the others. Its names are for when those members have gone."""

    deed: Deed
    at: float
    by: int
    by_name: str
    whom: int | None = None
    whom_name: str | None = None
    room: str | None = None


@dataclass(frozen=True, slots=True)
class Knock:
    """Somebody at one of the circle's tables asks to come in."""

    number: int
    person: str
    room: str
    at: float
    refused: bool = False
    screen: bool = False

    def stands(self, now: float) -> bool:
        return now < self.at + NIGHT_LAPSES_AFTER


@dataclass(frozen=True, slots=True)
class Carry:
    """Somebody's word that a newcomer is an earlier member."""

    by: str
    at: float
    vouched: bool = False
    """It was a keeper's word, the owner's, or that member's own. Any other is good only for playing."""


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    guest_of: int | None = None
    screen: bool = False
    """A television: it sees, and is dealt to no table."""
    keeper: bool = False
    left: bool = False
    played: bool = False
    """Some result names them, so they are never forgotten."""
    same_as: int | None = None
    """The member whom they count and act as."""
    carry: Carry | None = None
    look: Look | None = None

    @property
    def own_look(self) -> Look:
        return self.look or first_look(self.name)


@dataclass(frozen=True, slots=True)
class Night:
    """A run of games with no long gap, with or without rounds."""

    number: int = 0
    active_at: float = 0
    ended: bool = True
    round: int = 0
    seatings: tuple[Seating, ...] = ()
    """Who sat with whom in the latest rounds."""
    tables: tuple[str, ...] = ()
    """The rooms of the latest round."""
    round_of: dict[str, int] = field(default_factory=dict)
    """By room, for the latest rounds. A table may play on after the next round has begun."""
    since: float = 0
    """A game that began earlier is left over, and is no part of this night."""
    roster: dict[int, Member] = field(default_factory=dict)
    """Its players, as they were last seen while it was on."""
    by: int | None = None
    """Who started its latest round, or ended it."""
    missed: tuple[int, ...] = ()
    """Who had been there, and was away when that round started."""
    by_places: bool = False
    """Nights used to be won by form, and one that is over keeps its winner."""

    def is_on(self, now: float) -> bool:
        return not self.ended and now < self.active_at + NIGHT_LAPSES_AFTER

    def continued(self, now: float) -> "Night":
        """This night if it is on, or else the next. That takes in the games that have begun lately, after this one."""
        if self.is_on(now):
            return replace(self, active_at=now)
        over_at = self.active_at if self.ended else self.active_at + NIGHT_LAPSES_AFTER
        return Night(self.number + 1, now, ended=False, since=max(over_at, now - NIGHT_LAPSES_AFTER), by_places=True)


@dataclass(frozen=True, slots=True)
class Circle:
    """Its dictionaries are never changed."""

    id: str
    code: str
    """Of its link, which can be replaced."""
    name: str
    utc_offset: int = 0
    """In minutes. It stands in for a time zone that isn't known."""
    members: dict[int, Member] = field(default_factory=dict)
    next_member: int = 0
    locked: bool = False
    holders: dict[str, Membership] = field(default_factory=dict)
    """By person. They are stored in the `memberships` table."""
    former_codes: tuple[str, ...] = ()
    """Of links that a removal has ended. They still lead members in."""
    first_room: str | None = None
    first_players: tuple[int, ...] = ()
    """That room's members who had a seat, or waited for one. They are shown the link, until it is replaced."""
    night: Night = Night()
    rounds: int = 0
    variant: VariantName = "classic"
    rules: HouseRules = field(default_factory=HouseRules)
    """With `variant`, what its rounds are played by."""
    plan: Plan = field(default_factory=Plan)
    news: tuple[Happening, ...] = ()
    knocks: tuple[Knock, ...] = ()
    next_knock: int = 0
    resting: dict[int, float] = field(default_factory=dict)
    """Who has asked not to be dealt in, and when."""
    games: int = 0
    time_zone: str | None = None
    """It says when the circle's months and years begin."""
    call: str | None = None

    def resolve(self, member: int) -> Member:
        found = self.members[member]
        return found if found.same_as is None else self.resolve(found.same_as)

    def persons(self) -> dict[str, int]:
        """Everyone who may see the circle, and whom they act as."""
        held = self.holders.items()
        return {
            person: self.resolve(each.member).id
            for person, each in held
            if each.is_open and each.member in self.members
        }

    def entry_of(self, person: str) -> Member | None:
        return self.members.get(self.holders[person].member) if person in self.holders else None

    def member_of(self, person: str) -> Member:
        if (entry := self.entry_of(person)) is None or not self.holders[person].is_open:
            raise Refusal(NotAMember.NOT_IN_CIRCLE)
        return self.resolve(entry.id)

    def holders_of(self, entry: int) -> list[str]:
        return [person for person, held in self.holders.items() if held.member == entry and held.state in HELD]

    def persons_of(self, member: int | None) -> list[str]:
        return [
            person
            for person, held in self.holders.items()
            if held.member == member and held.state in ("own", "replaced")
        ]

    def carriers_of(self, member: int) -> list[Member]:
        return [each for each in self.members.values() if each.carry and self.resolve(each.id).id == member]

    def require_not_removed(self, person: str) -> None:
        if person in self.holders and self.holders[person].state == "removed":
            raise Refusal(Denied.REMOVED_FROM_CIRCLE, by=self.holders[person].by)

    def only_plays(self, person: str) -> bool:
        """They have a place on an ordinary member's word."""
        entry = self.entry_of(person)
        return bool(entry and entry.carry and not entry.carry.vouched)

    def knock_of(self, person: str, now: float) -> Knock | None:
        return next((each for each in self.knocks if each.person == person and each.stands(now)), None)

    def plan_at(self, now: float) -> Plan:
        return self.plan if now < self.plan.at + NIGHT_LAPSES_AFTER else Plan()

    def people(self) -> list[Member]:
        """Those who play, on a device of their own."""
        return [each for each in self.current() if each.guest_of is None and not each.screen]

    def with_a_device(self, member: int) -> Member:
        if (found := self.present(member)).guest_of is not None or found.screen:
            raise Refusal(Conflict.NO_SUCH_MEMBER)
        return found

    def online(self, seen: Presence) -> set[int]:
        return {self.resolve(each).id for each, at in seen.items() if at == ONLINE and each in self.members}

    def current(self) -> list[Member]:
        return [each for each in self.members.values() if not each.left and each.same_as is None]

    def looks(self) -> list[Look]:
        return [each.own_look for each in self.current() if not each.screen]

    def present(self, member: int) -> Member:
        if (found := self.members.get(member)) is None or found.left or found.same_as is not None:
            raise Refusal(Conflict.NO_SUCH_MEMBER)
        return found

    def played_by(self, member: Member) -> Member:
        return member if member.guest_of is None else self.resolve(member.guest_of)

    def guests_of(self, member: int) -> list[Member]:
        return [each for each in self.current() if each.guest_of is not None and self.played_by(each).id == member]

    def person_to_seat(self, member: int, here: Collection[str]) -> str:
        """Of those who act as one member: whoever is here, then whoever is vouched for, then the latest."""
        if not (persons := [person for person, whom in self.persons().items() if whom == member]):
            raise Refusal(Conflict.NO_SUCH_MEMBER)
        return max(
            persons, key=lambda person: (person in here, not self.only_plays(person), self.holders[person].member)
        )

    def rests(self, member: int, now: float) -> bool:
        return member in self.resting and now < self.resting[member] + NIGHT_LAPSES_AFTER

    def local_time(self, moment: float) -> datetime:
        if self.time_zone and is_known(self.time_zone):
            return datetime.fromtimestamp(moment, ZoneInfo(self.time_zone))
        return datetime.fromtimestamp(moment, timezone(timedelta(minutes=self.utc_offset)))

    def with_roster(self, now: float, players: Collection[int] = ()) -> "Circle":
        """Notes who the night's players are, these among them. A night that is over takes no more notes."""
        if not self.night.is_on(now):
            return self
        roster = {}
        for player in self.members.keys() & {*self.night.roster, *players}:
            whom = self.resolve(player)
            roster[player] = Member(player, whom.name, same_as=whom.id)
            roster[whom.id] = Member(whom.id, whom.name, left=whom.left, look=whom.look)
        return self if roster == self.night.roster else replace(self, night=replace(self.night, roster=roster))

    def as_of_night(self, now: float) -> "Circle":
        """For the night's standings. Once it is over, no new name and no joining of members changes them."""
        return self if self.night.is_on(now) else replace(self, members=self.members | self.night.roster)

    def changing(self, member: int, **fields: Any) -> "Circle":
        return replace(self, members=self.members | {member: replace(self.members[member], **fields)})

    def holding(self, person: str, held: Membership | None) -> "Circle":
        others = {other: theirs for other, theirs in self.holders.items() if other != person}
        return replace(self, holders=others | {person: held} if held else others)

    def adding(self, name: str, person: str | None = None, **fields: Any) -> "Circle":
        member = Member(self.next_member, name, **fields)
        circle = replace(self, members=self.members | {member.id: member}, next_member=member.id + 1)
        return circle.holding(person, Membership(member.id)) if person else circle
