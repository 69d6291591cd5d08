"""Every wait for somebody has a way on for those who are there."""

import pytest

from qwirkle.core.logic.times import DAY
from tests.support.evening import ADA, BEN, CLEO, Evening


def finished(*guests):
    evening = Evening(*guests).start()
    evening.finish()
    return evening


def names(evening):
    return [seat["name"] for seat in evening.view()["seats"]]


def with_bots(count, *guests):
    evening = Evening(*guests)
    for level in ("easy", "even", "expert")[:count]:
        evening.do(ADA, "add_bot", level=level)
    return evening


@pytest.mark.parametrize(("pace", "gone", "wait"), [("now", True, 60), ("now", False, 120), ("days", True, 3 * DAY)])
def test_a_rematch_goes_on_without_someone_who_has_gone_or_never_answers(pace, gone, wait):
    evening = finished("Ben", "Cleo")
    evening.do(ADA, "set_pace", pace=pace)
    if gone:
        evening.drop_out(CLEO)
    evening.do(ADA, "propose_rematch")
    evening.do(BEN, "propose_rematch")
    assert evening.view()["rematch"]["go_on_at"] == evening.now + wait
    evening.now += wait - 1
    assert evening.refused(BEN, "rematch_without") == "too_soon"
    evening.now += 1
    assert evening.refused(CLEO, "rematch_without") == "no_such_request"
    evening.do(BEN, "rematch_without")
    assert (evening.view()["phase"], names(evening), evening.view(CLEO)["you"]) == ("playing", ["Ada", "Ben"], None)
    assert evening.told() == ("left_out", "Cleo", "Ben")


def test_one_who_is_there_keeps_their_time_to_answer_though_another_has_long_gone():
    evening = finished("Ben", "Cleo")
    evening.drop_out(CLEO)
    evening.now += 3600
    evening.do(ADA, "propose_rematch")
    assert evening.refused(ADA, "rematch_without") == "too_soon"
    evening.do(BEN, "propose_rematch")
    evening.do(ADA, "rematch_without")


def test_whoever_goes_on_without_the_host_can_set_up_the_next_game():
    evening = Evening("Ben")
    evening.do(ADA, "add_player", name="Kit")
    evening.start().finish()
    evening.drop_out(ADA)
    evening.now += 60
    evening.do(BEN, "propose_rematch")
    evening.do(BEN, "rematch_without")
    assert (evening.view()["phase"], names(evening)) == ("lobby", ["Ben"])
    evening.do(BEN, "add_bot", level="easy")
    evening.do(BEN, "start")


@pytest.mark.parametrize("wait", [True, False])
def test_a_friend_at_a_lobby_full_of_bots_gets_the_last_bots_seat(wait):
    evening = with_bots(3)
    evening.do(ADA, "order_seats", order=[1, 2, 3, 0])
    evening.do(evening.join("Ben", watch=True), "sit", wait=wait)
    assert (names(evening), evening.view()["watchers"]) == (["Easy bot", "Even bot", "Ben", "Ada"], [])
    assert evening.told() == ("bot_gave_way", "Ben")


def test_friends_who_come_during_a_game_get_the_bots_seats_in_the_next():
    evening = with_bots(3).start()
    for name in "Ben", "Cleo":
        evening.do(evening.join(name, watch=True), "sit")
    assert len(evening.view()["queue"]) == 2
    evening.finish()
    evening.do(ADA, "propose_rematch")
    assert (evening.view()["phase"], names(evening)) == ("playing", ["Ada", "Easy bot", "Cleo", "Ben"])


def test_no_bot_gives_way_while_a_seat_is_free():
    evening = with_bots(2).start()
    evening.do(evening.join("Ben", watch=True), "sit")
    evening.finish()
    evening.do(ADA, "rematch")
    assert names(evening) == ["Ada", "Easy bot", "Even bot", "Ben"]


def test_a_host_whose_page_is_open_but_who_never_starts_can_be_replaced():
    evening = Evening("Ben")
    evening.now += 899
    evening.join("Cleo")
    evening.now += 899
    assert evening.refused(BEN, "claim_host") == "too_soon"
    evening.now += 1
    assert evening.view()["host_claim_reason"] == "not_starting"
    evening.do(BEN, "claim_host")


@pytest.mark.parametrize("phase", ["lobby", "playing", "finished"])
def test_a_new_host_gets_their_time_before_the_role_is_on_offer_again(phase):
    evening = Evening("Ben", "Cleo")
    if phase != "lobby":
        evening.start().drop_out(ADA)
    if phase == "finished":
        evening.finish()
    evening.now += 900
    evening.do(BEN, "claim_host")
    assert evening.view()["host_claim_at"] >= evening.now + 300
    assert evening.refused(CLEO, "claim_host") == "too_soon"
    assert evening.view()["chat"][-1]["to_member"] == ADA


def test_the_time_in_which_nobody_was_at_a_live_game_is_no_waiting():
    evening = Evening("Ben", "Cleo").start()
    evening.play()
    evening.drop_out(ADA)
    evening.now += DAY
    evening.back_at = evening.now
    view = evening.view()
    assert (view["turn"]["help_at"] - evening.now, view["host_claim_at"] - evening.now) == (120, 60)


def test_friends_who_meet_again_in_yesterdays_lobby_are_not_offered_each_others_role():
    evening = Evening("Ben")
    evening.back_at = evening.now = evening.now + DAY
    assert evening.refused(BEN, "claim_host") == "too_soon"


def test_a_game_that_rests_goes_on_for_its_watchers_when_its_last_player_leaves():
    evening = with_bots(1).start()
    watcher = evening.join("Sam", watch=True)
    evening.do(ADA, "put_off", put_off=True)
    evening.do(ADA, "leave")
    assert evening.view(watcher)["rests"] == []
