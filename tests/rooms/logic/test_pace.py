"""Every wait is counted from when the table began to wait for that person, less rests and downtime."""

import pytest

from qwirkle.core.logic.times import DAY
from qwirkle.rooms.logic.clock import due_at
from tests.support.evening import ADA, BEN, CLEO, Evening


def table(pace=None, **settings):
    evening = Evening("Ben", "Cleo")
    if pace:
        evening.do(ADA, "set_pace", pace=pace)
    return evening.start(**settings)


def waits(evening):
    """From now until help may be given, and until the host's role may be claimed."""
    view = evening.view()
    return [moment and moment - evening.now for moment in (view["turn"]["help_at"], view["host_claim_at"])]


@pytest.mark.parametrize(
    ("chosen", "seconds", "pace"),
    [(None, None, "now"), (None, DAY - 1, "now"), (None, DAY, "now"), ("days", 60, "days"), ("now", DAY, "now")],
)
def test_the_pace_is_never_guessed_from_the_clock(chosen, seconds, pace):
    assert table(chosen, turn_seconds=seconds).view()["pace"] == pace


@pytest.mark.parametrize(
    ("pace", "seconds", "wait"), [("now", None, 60), ("days", None, 3 * DAY), ("days", DAY, DAY), ("now", 600, 600)]
)
def test_being_offline_before_ones_turn_counts_for_nothing(pace, seconds, wait):
    evening = table(pace, turn_seconds=seconds)
    evening.drop_out(BEN)
    evening.now += 26 * 3600
    evening.play()
    assert waits(evening)[0] == wait
    evening.now += wait - 1
    assert evening.refused(ADA, "skip") == "too_soon"


def test_over_days_a_host_with_a_closed_page_keeps_the_role_until_the_table_has_waited_for_them():
    evening = table("days")
    evening.drop_out(ADA)
    evening.now += 10 * DAY
    evening.play()
    assert (waits(evening), evening.view()["host_claim_reason"]) == ([3 * DAY, 6 * DAY], "not_helping")
    evening.play()
    evening.play()
    assert (waits(evening)[1], evening.view()["host_claim_reason"]) == (3 * DAY, "not_moving")


@pytest.mark.parametrize(("rest", "field"), [("pause", "paused"), ("put_off", "put_off")])
def test_nobody_is_hurried_during_a_rest_or_straight_after_it(rest, field):
    evening = table(turn_seconds=600)
    evening.play()
    evening.now += 100
    evening.do(CLEO, rest, **{field: True})
    evening.drop_out(ADA)
    evening.drop_out(BEN)
    evening.now += DAY
    assert (waits(evening), due_at(evening.room, 1)) == ([None, None], None)
    evening.do(CLEO, rest, **{field: False})
    assert (waits(evening), due_at(evening.room, 1)) == ([600, 600], evening.now + 500)


def test_downtime_is_no_part_of_a_wait():
    evening = table("days")
    evening.play()
    began = evening.now
    evening.outages = [(began - 50, began + 10), (began + DAY, began + 2 * DAY), (began + 5 * DAY, began + 6 * DAY)]
    assert waits(evening)[0] == 4 * DAY + 10


@pytest.mark.parametrize("seconds", [None, 60])
def test_a_game_that_was_put_off_goes_on_with_the_next_move(seconds):
    evening = table(turn_seconds=seconds)
    evening.do(BEN, "put_off", put_off=True)
    assert (evening.view()["put_off"], evening.told()) == (True, ("put_off", "Ben"))
    evening.now += DAY
    evening.play()
    assert (evening.view()["put_off"], evening.view()["turn"]["deadline"]) == (False, seconds and evening.now + seconds)


def test_an_evening_that_runs_out_goes_on_over_days_without_its_clock():
    evening = table(turn_seconds=60)
    evening.play()
    evening.do(BEN, "put_off", put_off=True)
    assert evening.refused(BEN, "set_pace", pace="days") == "not_host"
    evening.do(ADA, "set_pace", pace="days")
    view = evening.view()
    assert (view["settings"]["turn_seconds"], view["put_off"], view["chat"][-1]["text"]) == (None, False, "days")
    assert (waits(evening)[0], due_at(evening.room, 1)) == (3 * DAY, None)


def test_a_change_to_now_does_not_let_the_host_skip_at_once():
    evening = table("days")
    evening.play()
    evening.now += DAY
    evening.do(ADA, "set_pace", pace="now")
    assert waits(evening)[0] == 120
