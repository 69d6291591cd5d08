import pytest

from qwirkle.rooms.logic.door import MAX_WATCHERS
from qwirkle.rules.refusal import Refusal
from tests.support.evening import ADA, BEN, Evening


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


def test_a_leaver_takes_the_players_of_their_device_along_and_passes_on_the_hosts_role():
    evening = Evening()
    evening.do(ADA, "add_player", name="Kit")
    ben = evening.join("Ben")
    evening.do(ADA, "leave")
    assert ([seat["name"] for seat in evening.view(ben)["seats"]], evening.room.host) == (["Ben"], ben)


def test_a_later_host_cannot_remove_the_creator():
    evening = Evening("Ben")
    evening.drop_out(ADA)
    evening.now += 300
    evening.do(BEN, "claim_host")
    assert evening.refused(BEN, "remove", member=ADA) == "creator_stays"


def test_standing_up_is_no_way_around_the_limit_on_watchers():
    evening = Evening("Ben")
    for _ in range(MAX_WATCHERS):
        evening.join("Sam", watch=True)
    assert evening.refused(BEN, "stand", member=BEN) == "too_many_watchers"
