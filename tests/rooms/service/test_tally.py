"""A tally belongs to a person, whichever member they are."""

import pytest

from qwirkle.identity.storage.ending import end_membership
from qwirkle.people.service.merging import merge
from tests.support.cluster import play

KIT = 2


def tally(guest):
    return {row["name"]: (row["wins"], row["points"], row["left"]) for row in guest.get()["tally"]}


@pytest.fixture
def players(alone):
    """Ada and Ben, after a game in which they and Ben's guest Kit have scored."""
    ben = (ada := alone.create()).invite("Ben", device="Ben's phone")
    ben.do("add_player", name="Kit")
    ada.do("start")
    play([ada, ben, ben], moves=9)
    for player in ada, ben:
        player.do("propose_end", game=1, ending="agreed")
    assert list(tally(ada)) == ["Ada", "Ben", "Kit"]
    return ada, ben


@pytest.mark.parametrize("in_the_lobby", [False, True])
def test_the_tally_outlasts_a_leaver_and_their_guest_and_is_theirs_again_when_they_come_back(players, in_the_lobby):
    ada, ben = players
    before = tally(ada)
    if in_the_lobby:
        ada.do("rematch")
    ben.do("leave")
    assert tally(ada) == {name: (wins, points, name != "Ada") for name, (wins, points, _) in before.items()}
    if not in_the_lobby:
        ada.do("rematch")
    ada.invite("Ben", device=ben.token).do("add_player", name="Kit")
    assert (tally(ada), len(ada.get()["tally"])) == (before, 3)


def test_a_name_alone_gets_nobody_a_tally(players):
    ada, ben = players
    ada.do("rematch")
    ben.do("leave")
    ada.invite("Ben", device="another phone").do("add_player", name="Kit")
    assert [row["left"] for row in ada.get()["tally"]] == [False, True, True]


def test_a_guest_keeps_their_tally_through_a_new_name_and_a_game_off(players):
    ada, ben = players
    before = tally(ada)
    ada.do("rematch")
    ben.do("rename", member=KIT, name="Kitty")
    ben.do("remove", member=KIT)
    ben.do("add_player", name="KITTY")
    assert (tally(ada)["KITTY"], len(ada.get()["tally"])) == (before["Kit"], 3)


def test_whoever_was_shut_out_of_a_seat_and_comes_again_does_not_get_its_players_tally(alone, players):
    ada, ben = players
    before, stranger = tally(ada), ada.invite("Ben", device="a stranger's phone", seat=1)
    ben.do("answer_seat_request", member=stranger.get()["me"], agree=True)
    alone.run(alone.services[0].database.transact(end_membership, ada.code, stranger.person))
    ada.do("rematch")
    ben.do("remove", member=KIT)
    ada.invite("Eve", device=stranger.token)
    ben.do("leave")
    assert "Eve" not in tally(ada) and tally(ada)["Ben"][:2] == before["Ben"][:2]


@pytest.mark.parametrize("direction", [1, -1])
def test_of_two_joined_persons_the_one_who_plays_keeps_the_place_and_the_role(alone, direction):
    (laptop := alone.create(device="laptop")).invite("Ben")
    laptop.do("stand", member=0)
    phone = laptop.invite("Phone", device="phone")
    laptop.do("start")
    member, (merged, kept) = phone.get()["me"], (laptop, phone)[::direction]
    alone.run(alone.services[0].writes.edit(merge, merged.person, kept.person))
    view = kept.get()
    assert (merged.is_in(), view["me"], view["host"], view["watchers"]) == (False, member, member, [])
