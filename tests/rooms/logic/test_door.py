import pytest

from qwirkle.rooms.logic.door import MAX_WATCHERS
from qwirkle.rules.refusal import Refusal
from tests.support.evening import ADA, BEN, CLEO, Evening


def test_a_locked_room_lets_nobody_in_not_even_to_watch():
    evening = Evening()
    evening.do(ADA, "lock", locked=True)
    with pytest.raises(Refusal, match="locked"):
        evening.join("Ben", watch=True)
    evening.do(ADA, "lock", locked=False)
    assert evening.join("Ben") == BEN


def test_watchers_are_limited():
    evening = Evening()
    for _ in range(MAX_WATCHERS):
        evening.join("Fan", watch=True)
    with pytest.raises(Refusal, match="watchers"):
        evening.join("Fan", watch=True)


def test_a_removed_player_loses_their_token_and_a_bot_finishes_their_game():
    evening = Evening("Ben").start()
    evening.do(ADA, "remove", member=BEN)
    assert list(evening.room.tokens.values()) == [ADA]
    assert [seat["left"] for seat in evening.view()["seats"]] == [False, True]
    assert evening.refused(ADA, "remove", member=BEN) == "no_such_member"


def test_a_leaver_takes_the_players_of_their_device_along_and_passes_on_the_hosts_role():
    evening = Evening()
    evening.do(ADA, "add_player", name="Kit")
    ben = evening.join("Ben")
    evening.do(ADA, "leave")
    assert ([seat["name"] for seat in evening.view(ben)["seats"]], evening.room.host) == (["Ben"], ben)


def test_whoever_comes_into_an_empty_room_is_its_host():
    evening = Evening()
    evening.do(ADA, "leave")
    assert evening.join("Ben") == evening.room.host


def test_a_later_host_cannot_remove_the_creator():
    evening = Evening("Ben")
    evening.drop_out(ADA)
    evening.now += 300
    evening.do(BEN, "claim_host")
    assert evening.refused(BEN, "remove", member=ADA) == "creator_stays"


def asking_for_bens_seat():
    evening = Evening("Ben", "Cleo").start()
    newcomer = evening.join("Ben", watch=True)
    evening.do(newcomer, "ask_for_seat", seat=1)
    return evening, newcomer


def test_a_name_alone_never_takes_a_seat():
    evening, newcomer = asking_for_bens_seat()
    assert [seat["hand"] for seat in evening.view(newcomer)["seats"]] == [None] * 3
    assert evening.refused(newcomer, "answer_seat_request", member=newcomer, agree=True) == "not_yours"


def test_the_host_cannot_give_away_the_seat_of_someone_who_is_connected():
    evening, newcomer = asking_for_bens_seat()
    assert evening.refused(ADA, "answer_seat_request", member=newcomer, agree=True) == "not_yours"


def test_the_host_gives_an_absent_players_seat_back_and_everyone_is_told():
    evening, newcomer = asking_for_bens_seat()
    evening.drop_out(BEN)
    assert evening.refused(CLEO, "answer_seat_request", member=newcomer, agree=True) == "not_yours"
    evening.do(ADA, "answer_seat_request", member=newcomer, agree=True)
    assert list(evening.room.tokens.values()) == [ADA, BEN, CLEO, BEN]
    assert (evening.view(CLEO)["chat"][-1]["kind"], evening.view()["watchers"]) == ("seat_given", [])


def test_any_player_gives_an_absent_host_their_seat_back():
    evening, newcomer = asking_for_bens_seat()
    evening.do(newcomer, "ask_for_seat", seat=0)
    evening.drop_out(ADA)
    evening.do(CLEO, "answer_seat_request", member=newcomer, agree=True)
    assert evening.room.tokens[f"token {newcomer}"] == evening.room.host == ADA


def test_a_request_that_is_turned_down_or_whose_holder_leaves_is_closed():
    evening, newcomer = asking_for_bens_seat()
    evening.do(BEN, "answer_seat_request", member=newcomer, agree=False)
    assert evening.refused(BEN, "answer_seat_request", member=newcomer, agree=True) == "no_such_request"
    evening.do(newcomer, "ask_for_seat", seat=1)
    evening.do(BEN, "leave")
    assert evening.refused(ADA, "answer_seat_request", member=newcomer, agree=True) == "no_such_request"


def test_a_player_cannot_ask_for_a_second_seat_nor_anyone_for_a_bots():
    evening = Evening("Ben")
    evening.do(ADA, "add_bot", level="easy")
    assert evening.refused(ADA, "ask_for_seat", seat=1) == "already_seated"
    assert evening.refused(evening.join("Cleo", watch=True), "ask_for_seat", seat=2) == "no_such_member"


def test_a_child_moves_from_a_shared_device_to_their_own():
    evening = Evening()
    evening.do(ADA, "add_player", name="Kit")
    evening.start()
    tablet = evening.join("Kit", watch=True)
    evening.do(tablet, "ask_for_seat", seat=1)
    evening.do(ADA, "answer_seat_request", member=tablet, agree=True)
    assert (evening.view(ADA)["yours"], evening.view(evening.room.tokens[f"token {tablet}"])["yours"]) == ([0], [1])


def adas_seat_lent():
    """Ben lets a second device of his own into the seat of Ada, whose phone is locked. Returns that one's token too."""
    evening = Evening("Ben").start()
    stranger = evening.join("Ada", watch=True)
    evening.drop_out(ADA)
    evening.do(stranger, "ask_for_seat", seat=0)
    evening.do(BEN, "answer_seat_request", member=stranger, agree=True)
    return evening, f"token {stranger}"


def test_the_owner_of_a_lent_seat_is_told_and_can_sign_the_other_device_out():
    evening, borrowed = adas_seat_lent()
    assert [evening.view(*each)["loan"] for each in ((ADA,), (ADA, borrowed), (BEN,))] == ["lent", "borrowed", None]
    assert evening.refused(ADA, "reclaim", token=borrowed) == "not_yours"
    evening.do(ADA, "reclaim")
    assert (list(evening.room.tokens), evening.view()["loan"]) == (["Ada's token", "token 1"], None)


@pytest.mark.parametrize("way_out", ["leave", "remove"])
def test_a_borrower_who_leaves_does_not_take_the_seat_from_its_owner(way_out):
    evening, borrowed = adas_seat_lent()
    evening.do(ADA, way_out, token=borrowed, member=ADA)
    seat = evening.view()["seats"][0]
    assert (list(evening.room.tokens), seat["minded"], seat["left"]) == (["Ada's token", "token 1"], True, False)


def test_a_borrower_can_only_lend_and_an_owner_gives():
    evening, borrowed = adas_seat_lent()
    for approver, loan in ((borrowed, "borrowed"), ("Ada's token", "lent")):
        other = evening.join("Ada", watch=True)
        evening.do(other, "ask_for_seat", seat=0)
        evening.do(ADA, "answer_seat_request", token=approver, member=other, agree=True)
        assert evening.view(ADA, f"token {other}")["loan"] == loan


def test_standing_up_is_no_way_around_the_limit_on_watchers():
    evening = Evening("Ben")
    for _ in range(MAX_WATCHERS):
        evening.join("Sam", watch=True)
    assert evening.refused(BEN, "stand", member=BEN) == "too_many_watchers"
