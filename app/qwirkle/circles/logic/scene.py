"""A circle with what goes on in it now: its tables, and who is where."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from qwirkle.circles.logic.seating import Tables, next_tables
from qwirkle.circles.logic.state import Circle, Knock
from qwirkle.core.logic.times import Presence
from qwirkle.identity.logic.looks import Look
from qwirkle.rooms.logic.card import Card

MISSED_FOR = 3600
KEEPER_GONE_AFTER = 30 * 86400


class OpenTable(NamedTuple):
    """One of the circle's rooms, as far as it is known without loading it."""

    code: str
    card: Card
    places: dict[str, int]
    """Its persons, and which of its members each is."""
    online: set[int]
    invitations: dict[str, str]
    """Who is invited, and the name of who did it."""

    def gave_way(self, circle: Circle) -> bool:
        return bool(circle.rounds and self.card.get("gave_way_to"))

    def seats(self, person: str) -> bool:
        return self.places.get(person) in self.card["played_by"]

    def keeps_playing(self, person: str) -> bool:
        seats = zip(self.card["seats"], self.card["played_by"], strict=True)
        theirs = [seat for seat, member in seats if member == self.places.get(person)]
        return self.card["phase"] == "playing" and any(not seat.get("resigned") for seat in theirs)

    def persons_online(self) -> set[str]:
        return {person for person, member in self.places.items() if member in self.online}


class Latecomer(NamedTuple):
    knock: Knock
    name: str
    look: Look


class Scene(NamedTuple):
    """What all members' views are made from."""

    circle: Circle
    tables: Sequence[OpenTable]
    visitors: Collection[str]
    seen: Presence
    """When each member last had the circle open."""
    latecomers: Sequence[Latecomer]
    awaited: Sequence[str]

    def here(self) -> set[str]:
        """The first lobby, once left, sends members on. Whoever stays in it has only borrowed a seat."""
        tables = [table for table in self.tables if not table.gave_way(self.circle)]
        return set(self.visitors).union(*(table.persons_online() for table in tables))

    def this_round(self, now: float) -> Sequence[str]:
        return self.circle.night.tables if self.circle.night.is_on(now) else ()

    def members_here(self) -> set[int]:
        here = self.here()
        return {whom for person, whom in self.circle.persons().items() if person in here}

    def busy(self, now: float) -> set[int]:
        persons, this_round = self.circle.persons(), self.this_round(now)
        return {
            persons[person]
            for table in self.tables
            for person in (table.places if table.code in this_round else table.persons_online())
            if person in persons and table.keeps_playing(person)
        }

    def next_tables(self, now: float) -> Tables:
        return next_tables(self.circle, self.members_here() - self.busy(now), now)

    def missing(self, now: float) -> list[int]:
        """Who played the last round or was here lately, and has gone without a word. Their phone may have locked."""
        circle, accounted_for = self.circle, self.members_here() | self.busy(now)
        played = sum(circle.night.seatings[-1], ()) if self.this_round(now) else ()
        lately = {whom for whom, at in self._last_seen().items() if at > now - MISSED_FOR}
        return [
            each.id
            for each in circle.current()
            if (device := circle.played_by(each).id) not in accounted_for
            and (each.id in played or device in lately)
            and not (each.screen or circle.rests(each.id, now) or each.id in circle.plan_at(now).out)
        ]

    def is_kept(self, now: float) -> bool:
        """A keeper who has never had its page open is not known to be gone."""
        seen = self._last_seen()
        return any(each.keeper and seen.get(each.id, now) > now - KEEPER_GONE_AFTER for each in self.circle.current())

    def _last_seen(self) -> dict[int, float]:
        latest_last = sorted(self.seen.items(), key=lambda each: each[1])
        return {self.circle.resolve(entry).id: at for entry, at in latest_last if entry in self.circle.members}
