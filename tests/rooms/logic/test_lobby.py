from typing import get_args

import pytest

from qwirkle.rooms.logic.commands import AnyCommand
from qwirkle.rooms.logic.decide import DECIDERS
from qwirkle.rooms.service import seats
from qwirkle.rules.refusal import Refusal
from tests.support.evening import ADA, BEN, CLEO, Evening


def names(evening):
    return [seat["name"] for seat in evening.view()["seats"]]


def test_every_command_has_one_decider():
    assert sorted([*DECIDERS, *seats.COMMANDS], key=str) == sorted(get_args(AnyCommand), key=str)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("rematch", {}),
        ("configure", {"variant": "cubes"}),
        ("add_bot", {"level": "easy"}),
        ("order_seats", {"order": [1, 0, 2]}),
        ("lock", {"locked": True}),
        ("remove", {"member": CLEO}),
        ("stand", {"member": CLEO}),
    ],
)
def test_only_the_host_runs_the_lobby(kind, fields):
    assert Evening("Ben", "Cleo").refused(BEN, kind, **fields) == "not_host"


def test_a_game_needs_two_and_seats_four():
    evening = Evening()
    assert evening.refused(ADA, "start") == "too_few_players"
    for _ in range(3):
        evening.do(ADA, "add_bot", level="greedy")
    assert evening.refused(ADA, "add_bot", level="easy") == "room_full"
    with pytest.raises(Refusal, match="All four seats"):
        evening.join("Ben")


def test_the_host_orders_the_seats():
    evening = Evening("Ben", "Cleo")
    assert evening.refused(ADA, "order_seats", order=[0, 0, 1]) == "bad_order"
    evening.do(ADA, "order_seats", order=[2, 0, 1])
    assert (names(evening), evening.view(ADA)["you"], evening.view()["host"]) == (["Cleo", "Ada", "Ben"], 1, ADA)


def test_house_rules_start_as_published_and_change_one_at_a_time():
    evening = Evening("Ben")
    assert not any(evening.view(BEN)["settings"].values())
    evening.do(ADA, "configure", turn_seconds=60, open_hands=True)
    evening.do(ADA, "configure", short_game=True)
    chosen = {"open_hands": True, "free_opening": False, "short_game": True, "hints": False, "turn_seconds": 60}
    assert evening.view(BEN)["settings"] == chosen
    evening.do(ADA, "configure", turn_seconds=None)
    assert evening.view(BEN)["settings"] == chosen | {"turn_seconds": None}


def test_the_lobby_closes_when_the_game_starts():
    evening = Evening("Ben").start()
    assert evening.refused(ADA, "configure", open_hands=True) == "already_started"
    assert evening.refused(ADA, "add_player", name="Kit") == "already_started"
    assert evening.refused(BEN, "stand", member=BEN) == "already_started"
    assert evening.refused(ADA, "rematch") == "not_finished"


def test_a_player_stands_up_to_watch_and_sits_down_again():
    evening = Evening("Ben", "Cleo")
    evening.do(BEN, "stand", member=BEN)
    assert (names(evening), evening.view(BEN)["you"]) == (["Ada", "Cleo"], None)
    evening.do(BEN, "sit")
    assert names(evening) == ["Ada", "Cleo", "Ben"]
    assert evening.refused(BEN, "sit") == "already_seated"


def test_equal_names_are_kept_as_typed_and_told_apart():
    view = Evening("ADA", "Ben").view()
    assert [(seat["name"], seat["twin"]) for seat in view["seats"]] == [("Ada", 1), ("ADA", 2), ("Ben", 0)]


def test_a_rematch_keeps_the_tally_drops_leavers_seats_waiting_watchers_and_never_reuses_a_turn():
    evening = Evening("Ben", "Cleo").start()
    dev = evening.join("Dev", watch=True)
    evening.do(dev, "sit")
    evening.do(CLEO, "leave")
    evening.finish()
    first, last_turn = evening.room.game, evening.room.turn.number
    evening.do(ADA, "rematch")
    assert (evening.view()["phase"], names(evening)) == ("lobby", ["Ada", "Ben", "Dev"])
    evening.start(variant="cubes")
    assert (evening.view()["game"], evening.view()["turn"]["number"]) == (2, last_turn + 1)
    evening.finish()
    second, tally = evening.room.game, evening.view()["tally"]
    assert [row["points"] for row in tally] == [*(first.scores[s] + second.scores[s] for s in (0, 1)), second.scores[2]]
    assert tally[0]["wins"] == (0 in first.result.winners) + (0 in second.result.winners)
