"""Everyone concerned is told what happened, and by whom, and every request gets an answer."""

import pytest

from qwirkle.core.logic.times import ONLINE
from tests.rooms.logic.test_door import adas_seat_lent, asking_for_bens_seat
from tests.support.evening import ADA, BEN, CLEO, Evening


def test_a_removal_names_who_did_it_and_the_players_who_go_with_the_device():
    evening = Evening("Ben")
    evening.do(BEN, "add_player", name="Kit")
    evening.do(ADA, "remove", member=BEN)
    assert evening.told() == ("removed", "Ben", "Ada", ["Kit"])
    assert str(evening.room.why_not_in("token 1")) == "Ada removed you from this room."


def test_whoever_leaves_was_not_removed():
    evening = Evening("Ben")
    evening.do(BEN, "leave")
    assert (evening.told(), evening.room.why_not_in("token 1").reason.cause) == (("left", "Ben"), None)


def test_moves_that_were_made_for_someone_are_marked():
    evening = Evening("Ben")
    evening.do(ADA, "order_seats", order=[1, 0])
    evening.start().now += 120
    evening.do(ADA, "skip")
    assert evening.told() == ("skipped", "Ben", "Ada")
    evening.play()
    evening.now += 120
    evening.do(ADA, "mind")
    assert evening.told() == ("minded", "Ben", "Ada")
    evening.bot_moves()
    assert [entry.get("stand_in") for entry in evening.view()["history"]] == ["skip", None, "bot"]


def test_a_seat_request_is_refused_by_someone_or_lapses_aloud():
    evening, newcomer = asking_for_bens_seat()
    evening.drop_out(BEN)
    evening.do(ADA, "answer_seat_request", member=newcomer, agree=False)
    assert evening.told() == ("seat_refused", "Ben", "Ada")
    evening.do(newcomer, "ask_for_seat", seat=2)
    evening.do(CLEO, "leave")
    assert (evening.told(), evening.view()["chat"][-1]["member"]) == (("seat_request_lapsed", "Ben"), newcomer)


@pytest.mark.parametrize(
    "overtake",
    [
        Evening.play,
        lambda evening: evening.do(CLEO, "leave"),
        lambda evening: evening.do(CLEO, "resign", game=1, seat=2),
    ],
)
def test_a_take_back_that_is_overtaken_says_so(overtake):
    evening = Evening("Ben", "Cleo").start()
    evening.play()
    evening.do(ADA, "ask_take_back")
    overtake(evening)
    assert evening.told() == ("take_back_lapsed", "Ada")


def test_the_reason_for_claiming_the_hosts_role_is_the_true_one():
    evening, reasons = Evening("Ben").start(), []
    for happening in (
        lambda: None,
        evening.play,
        lambda: evening.drop_out(BEN),
        lambda: (evening.drop_out(ADA), evening.presence.update({BEN: ONLINE})),
        lambda: (evening.finish(), evening.presence.update({ADA: ONLINE})),
    ):
        happening()
        reasons.append(evening.view()["host_claim_reason"])
    assert reasons == ["not_moving", None, "not_helping", "away", "no_rematch"]


def test_the_hosts_role_passes_to_someone_who_is_here():
    evening = Evening("Ben", "Cleo").start()
    evening.drop_out(BEN)
    evening.do(ADA, "leave")
    assert evening.room.host == CLEO


def test_a_watcher_who_is_here_inherits_a_lobby_but_not_a_running_game():
    for started, heir in ((False, CLEO), (True, BEN)):
        evening = Evening("Ben").start() if started else Evening("Ben")
        evening.join("Cleo", watch=True)
        evening.drop_out(BEN)
        evening.do(ADA, "leave")
        assert evening.room.host == heir


@pytest.mark.parametrize("owner_returns", [False, True])
def test_leaving_on_a_replacement_device_is_told_and_frees_the_seat_for_the_next_game(owner_returns):
    evening, borrowed = adas_seat_lent()
    evening.do(ADA, "leave", token=borrowed)
    assert evening.told() == ("borrower_left", "Ada")
    if owner_returns:
        evening.do(ADA, "come_back")
    evening.finish()
    evening.do(ADA, "rematch")
    assert (ADA in evening.room.seats) == owner_returns


@pytest.mark.parametrize(
    "name", ["A\u200bda", "Ada\u2060", "\ufeffada", "Ada\u3164", "A\u00add\u034fa\ufe0f", "Ada \u200b"]
)
def test_names_that_differ_only_by_what_draws_nothing_are_twins(name):
    assert [seat["twin"] for seat in Evening(name, "Adá", "A da").view()["seats"]] == [1, 2, 0, 0]
