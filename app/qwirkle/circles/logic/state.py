"""A circle at one version. It is stored as it stands here: a field may be added with a default, none renamed."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone
from typing import Any
from zoneinfo import ZoneInfo

from qwirkle.circles.logic.refusals import Outside
from qwirkle.circles.logic.zones import is_known
from qwirkle.rooms.logic.refusals import Conflict
from qwirkle.rules.refusal import Refusal

MOST_MEMBERS = 500
MOST_CIRCLES = 50
MOST_IN_A_ROUND = 40
NIGHT_LAPSES_AFTER = 8 * 3600

Seating = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class Carry:
    """A keeper's word that a newcomer is an earlier member."""

    by: str
    at: float


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    person: str | None = None
    """None for a guest, and once the person is deleted."""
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
    since: float = 0
    """A game that began earlier is left over, and is no part of this night."""
    roster: dict[int, Member] = field(default_factory=dict)
    """Its players, as they were last seen while it was on."""

    def is_on(self, now: float) -> bool:
        return not self.ended and now < self.active_at + NIGHT_LAPSES_AFTER

    def continued(self, now: float) -> "Night":
        """This night if it is on, or else the next. That takes in the games that have begun lately, after this one."""
        if self.is_on(now):
            return replace(self, active_at=now)
        over_at = self.active_at if self.ended else self.active_at + NIGHT_LAPSES_AFTER
        return Night(self.number + 1, now, ended=False, since=max(over_at, now - NIGHT_LAPSES_AFTER))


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
    barred: tuple[str, ...] = ()
    """The persons who were removed since the link was made."""
    first_room: str | None = None
    """Whoever is in it is shown the link, until that is replaced."""
    night: Night = Night()
    rounds: int = 0
    resting: dict[int, float] = field(default_factory=dict)
    """Who has asked not to be dealt in, and when."""
    games: int = 0
    time_zone: str | None = None
    """It says when the circle's months and years begin."""

    def resolve(self, member: int) -> Member:
        found = self.members[member]
        return found if found.same_as is None else self.resolve(found.same_as)

    def persons(self) -> dict[str, int]:
        """Everyone who may see the circle, and whom they act as."""
        return {
            each.person: self.resolve(each.id).id for each in self.members.values() if each.person and not each.left
        }

    def entry_of(self, person: str) -> Member | None:
        return next((each for each in self.members.values() if each.person == person), None)

    def member_of(self, person: str) -> Member:
        if (entry := self.entry_of(person)) is None or entry.left:
            raise Refusal(Outside.NOT_IN_CIRCLE)
        return self.resolve(entry.id)

    def current(self) -> list[Member]:
        return [each for each in self.members.values() if not each.left and each.same_as is None]

    def present(self, member: int) -> Member:
        if (found := self.members.get(member)) is None or found.left or found.same_as is not None:
            raise Refusal(Conflict.NO_SUCH_MEMBER)
        return found

    def played_by(self, member: Member) -> Member:
        return member if member.guest_of is None else self.resolve(member.guest_of)

    def guests_of(self, member: int) -> list[Member]:
        return [each for each in self.current() if each.guest_of is not None and self.played_by(each).id == member]

    def persons_of(self, member: int) -> list[str]:
        return [person for person, whom in self.persons().items() if whom == member]

    def person_to_seat(self, member: int, here: Collection[str]) -> str:
        """Of those who act as one member: whoever is here, and then the latest."""
        return max(reversed(self.persons_of(member)), key=lambda person: person in here)

    def has_keeper(self) -> bool:
        return any(each.keeper for each in self.current())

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
            roster[whom.id] = Member(whom.id, whom.name, left=whom.left)
        return self if roster == self.night.roster else replace(self, night=replace(self.night, roster=roster))

    def as_of_night(self, now: float) -> "Circle":
        """For the night's standings. Once it is over, no new name and no joining of members changes them."""
        return self if self.night.is_on(now) else replace(self, members=self.members | self.night.roster)

    def changing(self, member: int, **fields: Any) -> "Circle":
        return replace(self, members=self.members | {member: replace(self.members[member], **fields)})

    def adding(self, name: str, **fields: Any) -> "Circle":
        member = Member(self.next_member, name, **fields)
        return replace(self, members=self.members | {member.id: member}, next_member=member.id + 1)
