"""The standings. Every figure is a sum or a maximum, so a game adds to them without a look at any earlier one.

The page's order is `place`, that of a medal table: the most wins, then second places, then third places, then the
fewest games. Lists come in the order of `rank`, which is by form. In both, the lead in points breaks a tie.

Form is the share of the other people at the table whom you finished ahead of, averaged over your games. That is 50% for
an average player at a table of any size. Everyone starts with two games of 50%, so one lucky game counts for little.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from qwirkle.circles.logic.results import Result, Score
from qwirkle.circles.logic.schema import Duel, Standing
from qwirkle.circles.logic.state import Circle

ALL_TIME = "all"
EVEN_GAMES = 2
# Halves of a third of a table, and a quarter of its points, are whole numbers of these.
PARTS = 12


@dataclass(frozen=True, slots=True)
class Line:
    """One member's figures in one period. Stored as it stands here."""

    games: int = 0
    wins: int = 0
    ahead: int = 0
    """The sum of the shares of opponents beaten, in parts."""
    lead: int = 0
    """The sum of the points above each table's average, in parts."""
    best_game: int = 0
    best_turn: int = 0
    wins_by_month: tuple[int, ...] = (0,) * 12
    seconds: int = 0
    thirds: int = 0

    def __add__(self, other: "Line") -> "Line":
        return Line(
            self.games + other.games,
            self.wins + other.wins,
            self.ahead + other.ahead,
            self.lead + other.lead,
            max(self.best_game, other.best_game),
            max(self.best_turn, other.best_turn),
            tuple(map(sum, zip(self.wins_by_month, other.wins_by_month, strict=True))),
            self.seconds + other.seconds,
            self.thirds + other.thirds,
        )

    @property
    def form(self) -> Fraction:
        return Fraction(self.ahead + EVEN_GAMES * PARTS // 2, PARTS * (self.games + EVEN_GAMES))

    def merit(self, by_places: bool) -> tuple[Fraction | int, ...]:
        first = (self.wins, self.seconds, self.thirds, -self.games) if by_places else (self.form,)
        return *first, Fraction(self.lead, self.games)


@dataclass(frozen=True, slots=True)
class Duels:
    """How often one member finished ahead of, level with and behind each other one. Stored as it stands here."""

    ahead: Counter[int] = field(default_factory=Counter)
    level: Counter[int] = field(default_factory=Counter)
    behind: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: "Duels") -> "Duels":
        return Duels(self.ahead + other.ahead, self.level + other.level, self.behind + other.behind)


class Entry(NamedTuple):
    member: int
    line: Line
    duels: Duels


def night_period(number: int) -> str:
    return f"night {number}"


def periods_of(circle: Circle, result: Result) -> list[str]:
    """Only the latest night is kept."""
    tonight = [night_period(circle.night.number)] if result.night == circle.night.number else []
    return [ALL_TIME, str(circle.local_time(result.at).year), *tonight]


def entries_of(circle: Circle, result: Result) -> Iterator[Entry]:
    """What the game adds for each member. Bots are no opponents, and their wins are nobody's."""
    people = [each for each in result.scores if not each.bot] if result.counts else []
    month = circle.local_time(result.at).month
    for own in people:
        if own.member is None:
            continue
        others = [each for each in people if each is not own]
        ahead = [each for each in others if _place(own) > _place(each)]
        level = [each for each in others if _place(own) == _place(each)]
        behind = [each for each in others if _place(own) < _place(each)]
        # Whoever is best behind a bot is second, and those who gave up share the last place.
        place = 1 if own.won else len(people) if own.gave_up else max(2, len(behind) + 1)
        line = Line(
            games=1,
            wins=int(own.won),
            ahead=PARTS * (2 * len(ahead) + len(level)) // (2 * len(others)),
            lead=PARTS * _points(own, people) - PARTS * sum(_points(each, people) for each in people) // len(people),
            best_game=own.score,
            best_turn=own.best_turn,
            wins_by_month=tuple(int(own.won and each == month) for each in range(1, 13)),
            seconds=int(place == 2),
            thirds=int(place == 3),
        )
        yield Entry(own.member, line, Duels(_members(ahead), _members(level), _members(behind)))


def _place(score: Score) -> int:
    return -1 if score.gave_up else score.score


def _points(score: Score, table: Iterable[Score]) -> int:
    """Whoever gave up has the table's lowest, so that neither their score nor their bot's counts against the others."""
    return min(each.score for each in table) if score.gave_up else score.score


def _members(scores: Iterable[Score]) -> Counter[int]:
    return Counter(each.member for each in scores if each.member is not None)


def ranked(circle: Circle, lines: Mapping[int, Line], by_places: bool = True) -> list[Standing]:
    merged: dict[int, Line] = {}
    for member, line in lines.items():
        whom = circle.resolve(member).id
        merged[whom] = merged[whom] + line if whom in merged else line
    ranks, places = _ranks(merged, by_places=False), _ranks(merged, by_places)
    order = sorted(sorted(merged), key=ranks.__getitem__)
    return [_standing(circle, member, merged[member], ranks[member], places[member]) for member in order]


def _ranks(lines: Mapping[int, Line], by_places: bool) -> dict[int, int]:
    """Those who are level share theirs."""
    merits = {member: line.merit(by_places) for member, line in lines.items()}
    best_first = sorted(merits.values(), reverse=True)
    ranks = {merit: rank for rank, merit in reversed(list(enumerate(best_first, 1)))}
    return {member: ranks[merit] for member, merit in merits.items()}


def _standing(circle: Circle, member: int, line: Line, rank: int, place: int) -> Standing:
    return {
        "rank": rank,
        "place": place,
        "member": member,
        "name": circle.members[member].name,
        "look": circle.members[member].own_look,
        "left": circle.members[member].left,
        "games": line.games,
        "wins": line.wins,
        "places": [line.wins, line.seconds, line.thirds, line.games - line.wins - line.seconds - line.thirds],
        "form": round(float(line.form), 4),
        "lead": round(line.lead / PARTS / line.games, 1),
        "best_game": line.best_game,
        "best_turn": line.best_turn,
        "wins_by_month": list(line.wins_by_month),
    }


def head_to_head(circle: Circle, member: int, duels: Iterable[Duels]) -> list[Duel]:
    """The most frequent opponent first."""
    total = sum(duels, Duels())
    rows: dict[int, Duel] = {}
    for other in sorted({*total.ahead, *total.level, *total.behind}):
        if (whom := circle.resolve(other)).id != member:
            row = rows.setdefault(whom.id, {"member": whom.id, "name": whom.name, "ahead": 0, "level": 0, "behind": 0})
            row["ahead"] += total.ahead[other]
            row["level"] += total.level[other]
            row["behind"] += total.behind[other]
    return sorted(rows.values(), key=lambda row: -(row["ahead"] + row["level"] + row["behind"]))
