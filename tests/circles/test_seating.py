from dataclasses import replace
from itertools import chain
from random import Random

from qwirkle.circles.logic.plan import HouseRules, Plan, PlannedTable
from qwirkle.circles.logic.seating import mark_of, next_tables
from qwirkle.circles.logic.state import NIGHT_LAPSES_AFTER, Circle

HELP = HouseRules(hints=True)


def circle_of(size, *tables):
    circle = Circle("id", "code", "Club", plan=Plan(tables=tables))
    for member in range(size):
        circle = circle.adding(f"Player {member}", f"person {member}")
    return circle


def seated(circle, free, now=0):
    return [sorted(table.players) for table in next_tables(circle, free, now)]


def test_a_newcomer_takes_a_free_seat_and_spares_a_table_with_its_own_rules():
    circle = circle_of(6, PlannedTable((0, 1), HELP), PlannedTable((2, 3, 4)))
    assert seated(circle, range(6)) == [[0, 1], [2, 3, 4, 5]]


def test_a_newcomer_to_full_tables_gets_company():
    circle = circle_of(7, PlannedTable((0, 1), HELP), PlannedTable((2, 3, 4, 5)))
    assert seated(circle, range(7)) == [[0, 1], [2, 3, 4], [5, 6]]


def test_whoever_is_left_alone_is_dealt_anew_and_has_their_table_again_when_the_other_is_back():
    circle = circle_of(4, PlannedTable((0, 1), HELP), PlannedTable((2, 3)))
    assert seated(circle, {1, 2, 3}) == [[1, 2, 3]]
    assert seated(circle, range(4)) == [[0, 1], [2, 3]]
    assert seated(circle, range(4), NIGHT_LAPSES_AFTER) == [[0, 1, 2, 3]]


def test_the_mark_changes_with_anything_that_would_start():
    circle = circle_of(4, PlannedTable((0, 1)), PlannedTable((2, 3)))
    others = [
        replace(circle, variant="cubes"),
        replace(circle, rules=HouseRules(turn_seconds=60)),
        circle_of(4, PlannedTable((0, 1), HELP), PlannedTable((2, 3))),
        circle_of(4, PlannedTable((0, 2)), PlannedTable((1, 3))),
    ]
    assert len({mark_of(each, next_tables(each, range(4), 0)) for each in (circle, *others)}) == 5


def test_whoever_comes_and_goes_each_player_has_one_seat_beside_their_device():
    chance = Random(1)
    for _ in range(300):
        circle = circle_of(size := chance.randint(1, 9))
        for owner in chance.sample(range(size), min(size, 2)) * chance.randint(0, 3):
            circle = circle.adding("Kid", guest_of=owner)
        before, free = (chance.sample(range(size), chance.randint(1, size)) for _ in range(2))
        circle = replace(circle, plan=Plan(tables=tuple(next_tables(circle, before, 0))))
        tables = seated(circle, free)
        devices = [{circle.played_by(circle.members[player]).id for player in table} for table in tables]
        assert sorted(chain(*tables)) == [each.id for each in circle.current() if circle.played_by(each).id in free]
        assert sum(map(len, devices)) == len(free) and max(map(len, tables)) <= 4
