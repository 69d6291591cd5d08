"""Who sits with whom. A party is the players on one device, and stays together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from random import Random

from qwirkle.circles.logic.refusals import Obstacle
from qwirkle.circles.logic.state import Seating
from qwirkle.rules.refusal import Refusal

Party = tuple[int, ...]
Table = list[Party]
Meetings = Counter[tuple[int, int]]

FRESH_STARTS = 12
MET_AT_ALL = 100


def deal(parties: Sequence[Party], earlier: Iterable[Seating], chance: Random) -> list[Table]:
    """The fewest tables of two to four, as even as the parties allow, with few people who have met before."""
    sizes = next((sizes for sizes in _layouts(sum(map(len, parties))) if _fill(sizes, parties, chance)), None)
    if sizes is None:
        raise Refusal(Obstacle.LONE_PLAYER)
    met = Counter(pair for seating in earlier for table in seating for pair in permutations(table, 2))
    deals = []
    for _ in range(FRESH_STARTS):
        tables = _fill(sizes, parties, chance)
        _mix(tables, met)
        repeats = sum(_repeats(party, table, party, met) for table in tables for party in table)
        deals.append((repeats, tables))
        if not repeats:
            break
    return [chance.sample(table, len(table)) for table in min(deals, key=lambda each: each[0])[1]]


def _layouts(players: int) -> list[list[int]]:
    """Every way to seat that many, the best first."""
    layouts = [
        [4] * fours + [3] * threes + [2] * (rest // 2)
        for fours in range(players // 4 + 1)
        for threes in range(players // 3 + 1)
        if (rest := players - 4 * fours - 3 * threes) >= 0 and rest % 2 == 0
    ]
    return sorted(layouts, key=lambda sizes: (len(sizes), sum(size * size for size in sizes)))


def _fill(sizes: Sequence[int], parties: Sequence[Party], chance: Random) -> list[Table]:
    """Empty if they don't fit. Large parties go first, and a three to a table of three, to leave space for pairs."""
    tables: list[Table] = [[] for _ in sizes]
    free = list(sizes)
    for party in sorted(chance.sample(parties, len(parties)), key=len, reverse=True):
        fitting = [table for table, seats in enumerate(free) if seats >= len(party)]
        if not fitting:
            return []
        table = min(fitting, key=free.__getitem__) if len(party) == 3 else chance.choice(fitting)
        tables[table].append(party)
        free[table] -= len(party)
    return tables


def _mix(tables: list[Table], met: Meetings) -> None:
    """Swaps parties of one size for as long as that helps."""
    places = [(table, place) for table in tables for place in range(len(table))]
    improved = bool(met)
    while improved:
        improved = False
        for (here, first), (there, second) in combinations(places, 2):
            one, other = here[first], there[second]
            if here is there or len(one) != len(other):
                continue
            now = _repeats(one, here, one, met) + _repeats(other, there, other, met)
            if now and _repeats(other, here, one, met) + _repeats(one, there, other, met) < now:
                here[first], there[second], improved = other, one, True


def _repeats(party: Party, table: Table, in_place_of: Party, met: Meetings) -> int:
    """What counts first is whether two have met at all, and only then how often."""
    others = [player for each in table if each is not in_place_of for player in each]
    return sum(MET_AT_ALL + times for player in party for other in others if (times := met.get((player, other))))
