from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from qwirkle.circles.logic.dealing import deal
from qwirkle.circles.logic.refusals import Obstacle
from qwirkle.rules.refusal import Refusal


def parties_of(sizes):
    players = iter(range(sum(sizes)))
    return [tuple(next(players) for _ in range(size)) for size in sizes]


def seating(tables):
    return tuple(tuple(player for party in table for player in party) for table in tables)


@cache
def best_possible(sizes):
    """By trying everything: the fewest tables, then the least sum of squares. None if someone would sit alone."""
    if not sizes:
        return 0, 0
    first, rest = sizes[0], sizes[1:]
    found = []
    for company in {each for count in range(4) for each in combinations(rest, count)}:
        left = tuple(sorted((Counter(rest) - Counter(company)).elements(), reverse=True))
        if 2 <= (size := first + sum(company)) <= 4 and (others := best_possible(left)):
            found.append((others[0] + 1, others[1] + size * size))
    return min(found, default=None)


@settings(max_examples=150)
@given(st.lists(st.sampled_from([1, 1, 1, 2, 2, 3, 4]), min_size=1, max_size=22), st.integers(0, 999))
@example([4, 1], 0)
@example([3, 3, 1], 0)
@example([2, 2, 2], 0)
@example([3, 2, 2], 0)
def test_parties_stay_together_at_tables_as_even_as_they_allow(sizes, seed):
    while sum(sizes) > 30:
        sizes = sizes[:-1]
    parties, best, earlier = parties_of(sizes), best_possible(tuple(sorted(sizes, reverse=True))), []
    if best is None:
        with pytest.raises(Refusal) as refused:
            deal(parties, earlier, Random(seed))
        assert refused.value.reason is Obstacle.LONE_PLAYER
        assert sorted(sizes) == [1] + [4] * (len(sizes) - 1)
        return
    for _ in range(2):
        tables = deal(parties, earlier, Random(seed))
        earlier.append(seated := seating(tables))
        assert sorted(party for table in tables for party in table) == parties
        assert all(2 <= len(table) <= 4 for table in seated)
        assert (len(seated), sum(len(table) ** 2 for table in seated)) == best


def repeated_meetings(seatings):
    met = Counter(pair for tables in seatings for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


@pytest.mark.parametrize("people", range(2, 31))
def test_rounds_are_even_and_from_eight_people_up_repeat_fewer_meetings_than_chance(people):
    chance, seatings = Random(people), []
    for _ in range(4):
        seatings.append(seating(deal(parties_of([1] * people), seatings, chance)))
        sizes = [len(table) for table in seatings[-1]]
        assert len(sizes) == -(-people // 4) and min(sizes) >= max(2, max(sizes) - 1)

    def by_chance():
        players = iter(chance.sample(range(people), people))
        return [[next(players) for _ in range(size)] for size in sizes]

    expected = sum(repeated_meetings([by_chance() for _ in seatings]) for _ in range(50)) / 50
    assert people < 8 or repeated_meetings(seatings) < expected
    assert people < 9 or people in range(10, 16) or repeated_meetings(seatings[:2]) == 0
