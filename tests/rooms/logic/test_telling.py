"""Everyone concerned is told what happened, and by whom, and every request gets an answer."""

import pytest

from qwirkle.core.logic.times import ONLINE
from qwirkle.rooms.logic import door
from qwirkle.rooms.logic.card import card_of
from qwirkle.rooms.logic.practice import continuation
from qwirkle.rooms.logic.state import Context
from qwirkle.rooms.logic.view import summary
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


def last(evening):
    message = evening.view()["chat"][-1]
    return message["kind"], message["member"], message.get("by_member"), message.get("to_member")


def test_each_thing_that_people_do_to_each_other_names_them_all():
    evening = Evening("Ben", "Cleo").start(turn_seconds=60)
    evening.play()

    def answer(member, question):
        request = evening.view()[{"take_back": "take_back", "end": "end_proposal"}[question]]["request"]
        evening.do(member, f"answer_{question}", request=request, agree=False)
        return last(evening)

    evening.do(CLEO, "propose_end", game=1, ending="agreed")
    assert answer(BEN, "end") == ("end_refused", BEN, None, CLEO)
    evening.do(ADA, "ask_take_back")
    assert answer(CLEO, "take_back") == ("take_back_refused", CLEO, None, ADA)
    evening.play()
    evening.do(BEN, "ask_take_back")
    assert answer(BEN, "take_back") == ("take_back_withdrawn", BEN, None, None)
    evening.now += 120
    for member, kind, fields, told in [
        (ADA, "mind", {}, ("minded", CLEO, ADA, None)),
        (CLEO, "come_back", {}, ("back", CLEO, None, None)),
        (BEN, "nudge", {}, ("nudge", BEN, None, CLEO)),
        (BEN, "pause", {"paused": True}, ("paused", BEN, None, None)),
        (CLEO, "pause", {"paused": False}, ("resumed", CLEO, None, None)),
        (ADA, "lock", {"locked": True}, ("locked", ADA, None, None)),
        (ADA, "lock", {"locked": False}, ("unlocked", ADA, None, None)),
        (ADA, "remove", {"member": CLEO}, ("removed", CLEO, ADA, None)),
    ]:
        evening.do(member, kind, **fields)
        assert last(evening) == told
    for member in BEN, ADA:
        evening.do(member, "propose_end", game=1, ending="abandoned")
    assert last(evening) == ("ended", BEN, None, None)


@pytest.mark.parametrize(("kind", "field"), [("pause", "paused"), ("put_off", "put_off")])
def test_a_rest_names_who_chose_it_for_as_long_as_it_lasts(kind, field):
    evening = Evening("Ben").start(turn_seconds=60)
    evening.do(BEN, kind, **{field: True})
    for _ in range(10):
        evening.do(ADA, "say", text="Well?")
    assert evening.view()["rested_by"] == BEN
    evening.do(ADA, kind, **{field: False})
    assert evening.view()["rested_by"] is None


def test_a_move_that_ends_a_rest_says_so():
    evening = Evening("Ben").start()
    evening.do(BEN, "put_off", put_off=True)
    evening.play()
    assert evening.told() == ("resumed", "Ada")


@pytest.mark.parametrize("by", ["Ada", "Kim", None])
def test_whoever_was_removed_is_nowhere_said_to_have_left_and_never_wins(by):
    evening = Evening("Ben").start()
    if by == "Ada":
        evening.do(ADA, "remove", member=BEN)
    else:  # Kim keeps the room's circle, and is not in the room.
        evening.happen(door.leave(Context(evening.room, BEN, evening.now, evening.chance, {}), removed_by=by))
    assert evening.told() == (("removed", "Ben", by) if by else ("left", "Ben"))
    evening.room = evening.room._replace(game=evening.room.game._replace(scores=(0, 999)))
    evening.finish()
    view, card = evening.view(), card_of(evening.room, 0)
    shown = view["seats"][1], view["result"]["players"][1], card["seats"][1]
    assert {each.get("removed", False) for each in shown} == {bool(summary(evening.room)["removed"])} == {bool(by)}
    assert view["result"]["winners"] == card["winners"] == []


def test_namesakes_and_two_bots_of_one_level_are_told_apart_wherever_they_are_named():
    evening = Evening("Ada")
    for _ in range(2):
        evening.do(ADA, "add_bot", level="easy")
    evening.do(ADA, "order_seats", order=[1, 0, 2, 3])
    for step in evening.start, evening.finish:
        step()
        for seats in evening.view()["seats"], card_of(evening.room, 0)["seats"]:
            assert [seat["twin"] for seat in seats] == [2, 1, 1, 2]
    watcher = evening.join("Cleo", watch=True)
    evening.do(BEN, "leave")
    assert evening.view()["chat"][-1]["twin"] == 2
    evening.do(ADA, "leave")
    assert sorted(row["twin"] for row in evening.view(watcher)["tally"] if row["left"]) == [1, 2]


def test_a_game_that_continues_another_says_so_and_its_rematch_does_not():
    (earlier := Evening("Ben").start()).finish()
    evening = Evening()
    evening.happen(continuation(earlier.room.log, 4, "easy", evening.chance))
    assert evening.view()["practice"] and card_of(evening.room, 0)["practice"]
    evening.finish()
    evening.do(ADA, "propose_rematch")
    assert (evening.view()["phase"], evening.view()["practice"]) == ("playing", False)
