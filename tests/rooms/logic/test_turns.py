import json
import re

import pytest

from qwirkle.rooms.logic.history import history
from qwirkle.rooms.logic.turns import game_for_hint
from qwirkle.rules.pieces import NAMES
from qwirkle.rules.refusal import Refusal
from tests.support.client import best_move
from tests.support.evening import ADA, BEN, Evening

PIECE = re.compile("|".join(f"{name}\\b" for name in NAMES))


def test_a_move_needs_the_right_seat_and_the_right_turn():
    evening = Evening("Ben")
    assert evening.refused(ADA, "play", placements=[]) == "not_playing"
    evening.start()
    watcher, placements = evening.join("Cleo", watch=True), best_move(evening.view())["placements"]
    assert evening.refused(BEN, "play", placements=placements) == "not_your_turn"
    assert evening.refused(watcher, "play", placements=placements) == "not_seated"
    assert evening.refused(ADA, "play", placements=placements, turn=0) == "stale_turn"


def test_a_reroll_keeps_the_turns_number():
    evening = Evening("Ben", variant="cubes").start()
    evening.play()
    before = evening.view()
    evening.do(BEN, "reroll", pieces=before["seats"][1]["hand"][:2])
    assert (evening.view()["turn"]["number"], evening.view()["turn"]["rerolled"]) == (before["turn"]["number"], True)


def test_a_shared_device_sees_and_plays_its_own_seats_only():
    evening = Evening("Ben")
    evening.do(ADA, "add_player", name="Kit")
    evening.start()
    assert [seat["hand"] is not None for seat in evening.view(ADA)["seats"]] == [True, False, True]
    for _ in range(3):
        evening.play()
    assert [entry["seat"] for entry in evening.view()["history"]] == [0, 1, 2]


@pytest.mark.parametrize("settings", [{"variant": "cubes"}, {"open_hands": True}])
def test_open_hands_are_open_to_watchers_too(settings):
    evening = Evening("Ben").start(**settings)
    assert [len(seat["hand"]) for seat in evening.view(evening.join("Cleo", watch=True))["seats"]] == [6, 6]


@pytest.mark.parametrize("seed", range(5))
def test_no_view_or_history_names_a_tile_that_is_neither_on_the_board_nor_in_the_viewers_hand(seed):
    evening = Evening("Ben", seed=seed).start()
    watcher = evening.join("Cleo", watch=True)
    while (game := evening.room.game).result is None:
        for member, hand in ((ADA, game.hands[0]), (BEN, game.hands[1]), (watcher, ())):
            shown = PIECE.findall(json.dumps([evening.view(member), history(evening.room)]))
            assert sorted(shown) == sorted(NAMES[piece] for piece in (*game.board.pieces.values(), *hand))
        offer, luck = evening.room.take_back, evening.chance.random()
        if offer and luck < 0.1:
            evening.do(offer.seat, "ask_take_back")
            evening.do(1 - offer.seat, "answer_take_back", request=evening.room.version, agree=True)
        elif game.bag and game.board.pieces and luck < 0.3:
            evening.do(game.seat, "trade", pieces=[NAMES[game.hand[0]]])
        else:
            evening.play()


def test_a_view_holds_only_the_latest_history_and_chat():
    evening = Evening("Ben").start()
    for number in range(12):
        evening.play()
        evening.do(BEN, "say", text=f"<b>{number}</b>")
    view = evening.view()
    assert view["history"] == history(evening.room)[-8:]
    assert [(message["number"], message["text"]) for message in view["chat"]][::5] == [
        (7, "<b>6</b>"),
        (12, "<b>11</b>"),
    ]
    assert [seat["last_play"] for seat in view["seats"]] == [entry["cells"] for entry in view["history"][-2:]]


def test_hints_are_off_between_people_unless_chosen_and_the_table_is_told():
    assert Evening("Ben").start().refused(ADA, "hint") == "hints_off"
    evening = Evening("Ben").start(hints=True)
    with pytest.raises(Refusal, match="Ask for the hint"):
        game_for_hint(evening.room, ADA)
    evening.do(ADA, "hint")
    assert game_for_hint(evening.room, ADA) is evening.room.game
    assert evening.view(BEN)["turn"]["hinted"] and evening.view(BEN)["chat"][-1]["kind"] == "hint"
    with pytest.raises(Refusal, match="not your turn"):
        game_for_hint(evening.room, BEN)


def test_hints_are_on_against_bots():
    evening = Evening()
    evening.do(ADA, "add_bot", level="easy")
    assert evening.start().view()["hints_allowed"]
