"""Everyone concerned is told what happened, and by whom, and every request gets an answer."""

import pytest

from qwirkle.core.logic.times import ONLINE
from tests.support.evening import ADA, BEN, CLEO, Evening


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


@pytest.mark.parametrize(
    "name", ["A\u200bda", "Ada\u2060", "\ufeffada", "Ada\u3164", "A\u00add\u034fa\ufe0f", "Ada \u200b"]
)
def test_names_that_differ_only_by_what_draws_nothing_are_twins(name):
    assert [seat["twin"] for seat in Evening(name, "Adá", "A da").view()["seats"]] == [1, 2, 0, 0]


def test_only_its_bearer_changes_a_name_and_everyone_is_told():
    evening = Evening("Ben")
    assert evening.refused(ADA, "rename", member=BEN, name="Loser") == "not_yours"
    evening.do(BEN, "rename", member=BEN, name="Benjamin")
    told = evening.view()["chat"][-1]
    assert (told["kind"], told["name"], told["text"]) == ("renamed", "Benjamin", "Ben")
