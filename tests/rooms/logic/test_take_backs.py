import pytest

from tests.support.evening import ADA, BEN, CLEO, Evening


def ask(evening, member):
    evening.do(member, "ask_take_back")
    return evening.view()["take_back"]["request"]


def against_a_bot(variant="classic"):
    evening = Evening(variant=variant)
    evening.do(ADA, "add_bot", level="greedy")
    return evening.start()


def reroll(evening, member):
    evening.do(member, "reroll", pieces=evening.view()["seats"][member]["hand"][:1])


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_the_opening_is_taken_back_once_all_the_others_agree(variant):
    evening = Evening("Ben", "Cleo", variant=variant).start(free_opening=variant == "classic")
    before = evening.room.game
    evening.play()
    played = evening.view()
    request = ask(evening, ADA)
    assert evening.view(BEN)["take_back"] == {
        "seat": 0,
        "drawn": len(played["board"]),
        "request": request,
        "waiting_for": [BEN, CLEO],
    }
    assert evening.refused(ADA, "answer_take_back", request=request, agree=True) == "not_yours"
    evening.do(BEN, "answer_take_back", request=request, agree=True)
    assert evening.view()["board"] == played["board"]
    evening.do(CLEO, "answer_take_back", request=request, agree=True)
    view = evening.view()
    assert evening.room.game == before
    assert view["turn"]["number"] > played["turn"]["number"]
    assert ([entry["kind"] for entry in view["history"]], view["seats"][0]["last_play"]) == (["play", "take_back"], [])


def test_one_no_ends_it_for_that_play():
    evening = Evening("Ben").start()
    evening.play()
    evening.do(BEN, "answer_take_back", request=ask(evening, ADA), agree=False)
    assert evening.view()["board"] and evening.refused(ADA, "ask_take_back") == "nothing_to_take_back"


def test_an_answer_to_an_old_request_does_not_count_for_a_new_one():
    evening = Evening("Ben").start()
    evening.play()
    old = ask(evening, ADA)
    evening.do(BEN, "answer_take_back", request=old, agree=True)
    evening.play()
    ask(evening, ADA)
    assert evening.refused(BEN, "answer_take_back", request=old, agree=True) == "no_such_request"


def test_it_is_too_late_once_another_person_has_acted():
    evening = Evening("Ben", variant="cubes").start()
    evening.play()
    assert evening.refused(BEN, "ask_take_back") == "nothing_to_take_back"
    request = ask(evening, ADA)
    reroll(evening, BEN)
    assert evening.refused(BEN, "answer_take_back", request=request, agree=True) == "no_such_request"


def test_bots_agree_at_once_and_their_replies_are_unwound():
    evening = against_a_bot()
    before = evening.room.game
    evening.play()
    evening.bot_moves()
    evening.do(ADA, "ask_take_back")
    assert evening.room.game == before


def test_a_reroll_before_the_play_stays_made_and_spent():
    evening = against_a_bot("cubes")
    evening.play()
    while evening.room.game.seat == 1:
        evening.bot_moves()
    reroll(evening, ADA)
    assert evening.refused(ADA, "ask_take_back") == "nothing_to_take_back"
    rolled = evening.room.game
    evening.play()
    evening.do(ADA, "ask_take_back")
    assert evening.room.game == rolled and evening.view()["turn"]["rerolled"]


def test_a_play_that_ended_the_game_stands():
    evening = Evening("Ben").start()
    while evening.room.phase == "playing":
        last = evening.room.game.seat
        evening.play()
    assert evening.refused(last, "ask_take_back") == "nothing_to_take_back"


def test_a_request_does_not_hang_on_someone_who_has_left():
    evening = Evening("Ben").start()
    evening.play()
    ask(evening, ADA)
    evening.do(BEN, "leave")
    evening.do(ADA, "ask_take_back")
    assert evening.view()["board"] == []


def test_a_stand_ins_reply_is_not_unwound_since_its_player_cannot_be_asked():
    evening = Evening("Ben").start()
    evening.play()
    evening.now += 120
    evening.do(ADA, "mind")
    evening.bot_moves()
    assert evening.refused(ADA, "ask_take_back") == "nothing_to_take_back"
