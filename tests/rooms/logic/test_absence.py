from qwirkle.core.logic.times import ONLINE
from qwirkle.rooms.logic.clock import due_at
from qwirkle.rooms.logic.turns import bot_on_turn
from tests.support.evening import ADA, BEN, CLEO, Evening


def bens_turn(**settings):
    evening = Evening("Ben", "Cleo").start(**settings)
    evening.play()
    return evening


def test_nothing_is_ever_due_in_a_room_of_people_without_a_clock():
    evening = bens_turn()
    evening.drop_out(BEN)
    assert due_at(evening.room, 1) is None
    assert [seat["online"] for seat in evening.view()["seats"]] == [True, False, True]


def test_the_host_may_skip_someone_who_has_been_idle_for_two_minutes():
    evening = bens_turn()
    evening.now += 119
    assert evening.refused(ADA, "skip") == "too_soon"
    evening.now += 1
    assert evening.refused(CLEO, "skip") == "not_host"
    evening.do(ADA, "skip")
    assert (evening.view()["turn"]["seat"], evening.view()["history"][-1]["kind"]) == (2, "skip")


def test_a_bot_minds_the_seat_of_someone_gone_for_a_minute_until_they_come_back():
    evening = bens_turn()
    evening.drop_out(BEN)
    evening.now += 59
    assert evening.refused(ADA, "mind") == "too_soon"
    evening.now += 1
    evening.do(ADA, "mind")
    assert (bot_on_turn(evening.room), due_at(evening.room, 2)) == ("greedy", evening.now + 2)
    evening.do(BEN, "come_back")
    assert (bot_on_turn(evening.room), due_at(evening.room, 2)) == (None, None)


def test_making_a_move_is_coming_back():
    evening = bens_turn()
    evening.now += 120
    evening.do(ADA, "mind")
    evening.play()
    assert not evening.view()["seats"][1]["minded"]


def test_a_skipped_opening_is_made_by_a_bot():
    evening = Evening("Ben", variant="cubes")
    evening.do(ADA, "order_seats", order=[1, 0])
    evening.start(free_opening=False).now += 120
    evening.do(ADA, "skip")
    assert len(evening.view()["board"]) >= 2 and evening.view()["turn"]["seat"] == 1


def test_the_host_cannot_skip_their_own_turn():
    evening = bens_turn()
    evening.play()
    evening.play()
    evening.now += 120
    assert evening.refused(ADA, "skip") == "not_yours"


def test_nudges_cannot_be_rattled_off():
    evening = bens_turn()
    evening.do(CLEO, "nudge")
    assert evening.view(BEN)["chat"][-1] | {"number": 0} == {
        "number": 0,
        "kind": "nudge",
        "member": CLEO,
        "name": "Cleo",
        "text": "Ben",
        "to_member": BEN,
        "after": (1, evening.view()["history"][-1]["number"]),
    }
    assert evening.refused(ADA, "nudge") == "too_soon"


def test_a_short_absence_costs_the_host_nothing_and_a_long_one_lets_a_player_claim_the_role():
    evening = bens_turn()
    evening.drop_out(ADA)
    evening.now += 299
    assert evening.refused(BEN, "claim_host") == "too_soon"
    evening.presence[ADA] = ONLINE
    evening.now += 1000
    assert evening.refused(BEN, "claim_host") == "too_soon"
    evening.drop_out(ADA)
    evening.now += 300
    assert evening.refused(evening.join("Dev", watch=True), "claim_host") == "not_seated"
    evening.do(BEN, "claim_host")
    assert evening.view()["host"] == BEN


def test_a_host_who_is_connected_but_never_moves_cannot_hold_up_the_table():
    evening = Evening("Ben").start()
    evening.now += 300
    evening.do(BEN, "claim_host")
    evening.do(BEN, "mind")
    assert bot_on_turn(evening.room) == "greedy"


def test_each_turn_gets_the_whole_clock():
    evening = bens_turn(turn_seconds=30)
    evening.now += 20
    evening.play()
    assert evening.view()["turn"]["deadline"] == due_at(evening.room, 1) == evening.now + 30


def test_a_pause_keeps_the_time_left_and_lasts_across_turns():
    evening = bens_turn(turn_seconds=30)
    evening.now += 10
    evening.do(CLEO, "pause", paused=True)
    assert (evening.view()["turn"]["paused"], due_at(evening.room, 1)) == (20, None)
    evening.now += 500
    evening.play()
    evening.do(BEN, "pause", paused=False)
    assert due_at(evening.room, 1) == evening.now + 30
    assert bens_turn().refused(ADA, "pause", paused=True) == "no_clock"


def test_downtime_during_the_turn_is_given_back_once():
    evening = bens_turn(turn_seconds=60)
    began = evening.now
    outages = [(began - 50, began - 40), (began + 10, began + 110)]
    evening.now += 110
    assert due_at(evening.room, 1, outages) == evening.now + 50
    evening.outages = outages
    for paused in True, False:
        evening.do(CLEO, "pause", paused=paused)
    assert due_at(evening.room, 1, outages) == evening.view()["turn"]["deadline"] == evening.now + 50


def test_after_downtime_there_is_time_to_connect_again():
    evening = bens_turn(turn_seconds=30)
    assert due_at(evening.room, 1, [(evening.now + 29, evening.now + 100)]) == evening.now + 120


def test_with_a_clock_of_days_being_away_for_less_than_a_turn_costs_nothing():
    evening = bens_turn(turn_seconds=3 * 86400)
    evening.drop_out(ADA)
    evening.drop_out(BEN)
    evening.now += 3 * 86400 - 1
    assert {evening.refused(ADA, "skip"), evening.refused(ADA, "mind"), evening.refused(CLEO, "claim_host")} == {
        "too_soon"
    }
    evening.now += 1
    evening.do(ADA, "mind")


def test_a_host_who_left_their_page_open_holds_up_neither_the_game_nor_the_rematch():
    evening = bens_turn()
    evening.drop_out(BEN)
    evening.now += 300
    assert evening.refused(BEN, "claim_host") == "too_soon"
    evening.do(CLEO, "claim_host")
    evening.finish()
    evening.now += 899
    assert evening.refused(ADA, "claim_host") == "too_soon"
    evening.now += 1
    evening.do(ADA, "claim_host")
    evening.do(ADA, "rematch")
