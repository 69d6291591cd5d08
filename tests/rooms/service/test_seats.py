"""Who holds a seat: leaving, being removed, asking for a seat, and lending it. Nobody is connected unless said."""

import pytest

from qwirkle.core.logic.places import Place
from qwirkle.rooms.logic.door import MAX_WATCHERS, WATCHER_AWAY_SECONDS
from qwirkle.rules.refusal import Refusal
from tests.support.client import last_told
from tests.support.cluster import Follower

ADA, BEN, CLEO = range(3)


def started(cluster, *names):
    ada = cluster.create()
    players = [ada, *map(ada.invite, names)]
    ada.do("configure", free_opening=True)
    ada.do("start")
    return players


def asking(host, seat):
    """A watcher who says that the seat is theirs, and their member."""
    asker = host.invite(host.get()["seats"][seat]["name"], watch=True)
    asker.do("ask_for_seat", seat=seat)
    return asker, asker.get()["me"]


def let_in(approver, seat):
    asker, member = asking(approver, seat)
    approver.do("answer_seat_request", member=member, agree=True)
    return asker


def why_not_in(guest):
    cluster = guest.cluster
    with pytest.raises(Refusal) as caught:
        cluster.run(cluster.services[0].gate.identify(guest.token, Place("room", guest.code)))
    return caught.value


def test_a_removed_player_loses_their_token_and_a_bot_finishes_their_game(alone):
    ada, ben = started(alone, "Ben")
    ada.do("remove", member=BEN)
    assert why_not_in(ben).reason.code == "bad_token"
    assert [seat["left"] for seat in ada.get()["seats"]] == [False, True]
    assert ada.refused("remove", member=BEN) == "no_such_member"


def test_a_removal_names_who_did_it_and_the_players_who_go_with_the_device(alone):
    ben = (ada := alone.create()).invite("Ben")
    ben.do("add_player", name="Kit")
    ada.do("remove", member=BEN)
    assert last_told(ada.get()) == ("removed", "Ben", "Ada", ["Kit"])
    assert str(why_not_in(ben)) == "Ada removed you from this room."


def test_whoever_leaves_was_not_removed(alone):
    ben = (ada := alone.create()).invite("Ben")
    ben.do("leave")
    assert (last_told(ada.get()), why_not_in(ben).reason.cause) == (("left", "Ben"), None)


def test_a_name_alone_never_takes_a_seat(alone):
    ada, *_ = started(alone, "Ben", "Cleo")
    asker, member = asking(ada, BEN)
    assert [seat["hand"] for seat in asker.get()["seats"]] == [None] * 3
    assert asker.refused("answer_seat_request", member=member, agree=True) == "not_yours"


def test_the_host_cannot_give_away_the_seat_of_someone_who_is_connected(cluster):
    ada, ben = started(cluster, "Ben")
    _, member = asking(ada, BEN)
    Follower(ben, via=1)
    assert ada.refused("answer_seat_request", member=member, agree=True) == "not_yours"


def test_the_host_gives_an_absent_players_seat_back_and_everyone_is_told(alone):
    ada, ben, cleo = started(alone, "Ben", "Cleo")
    Follower(ada)
    asker, member = asking(ada, BEN)
    assert cleo.refused("answer_seat_request", member=member, agree=True) == "not_yours"
    ada.do("answer_seat_request", member=member, agree=True)
    assert [each.get()["me"] for each in (ada, ben, cleo, asker)] == [ADA, BEN, CLEO, BEN]
    assert (last_told(cleo.get()), cleo.get()["watchers"]) == (("seat_given", "Ben", "Ada"), [])


def test_any_player_gives_an_absent_host_their_seat_back(alone):
    ada, _, cleo = started(alone, "Ben", "Cleo")
    asker, member = asking(ada, BEN)
    asker.do("ask_for_seat", seat=ADA)
    cleo.do("answer_seat_request", member=member, agree=True)
    assert asker.get()["me"] == asker.get()["host"] == ADA


def test_a_request_that_is_turned_down_or_whose_holder_leaves_is_closed_aloud(alone):
    ada, ben, cleo = started(alone, "Ben", "Cleo")
    asker, member = asking(ada, BEN)
    ada.do("answer_seat_request", member=member, agree=False)
    assert last_told(asker.get()) == ("seat_refused", "Ben", "Ada")
    assert ben.refused("answer_seat_request", member=member, agree=True) == "no_such_request"
    asker.do("ask_for_seat", seat=CLEO)
    cleo.do("leave")
    assert (last_told(asker.get()), asker.get()["chat"][-1]["member"]) == (("seat_request_lapsed", "Ben"), member)
    assert ada.refused("answer_seat_request", member=member, agree=True) == "no_such_request"


def test_a_player_cannot_ask_for_a_second_seat_nor_anyone_for_a_bots(alone):
    (ada := alone.create()).invite("Ben")
    ada.do("add_bot", level="easy")
    assert ada.refused("ask_for_seat", seat=1) == "already_seated"
    assert ada.invite("Cleo", watch=True).refused("ask_for_seat", seat=2) == "no_such_member"


def test_a_child_moves_from_a_shared_device_to_their_own(alone):
    ada = alone.create()
    ada.do("add_player", name="Kit")
    ada.do("start")
    tablet = let_in(ada, seat=1)
    assert (ada.get()["yours"], tablet.get()["yours"]) == ([0], [1])


def test_the_owner_of_a_lent_seat_is_told_and_can_sign_the_other_device_out(alone):
    ada, ben = started(alone, "Ben")
    borrower = let_in(ben, ADA)
    assert [each.get()["loan"] for each in (ada, borrower, ben)] == ["lent", "borrowed", None]
    assert borrower.refused("reclaim") == "not_yours"
    ada.do("reclaim")
    assert (borrower.is_in(), ben.is_in(), ada.get()["loan"]) == (False, True, None)


@pytest.mark.parametrize("way_out", ["leave", "remove"])
def test_a_borrower_who_leaves_does_not_take_the_seat_from_its_owner(alone, way_out):
    ada, ben = started(alone, "Ben")
    (borrower := let_in(ben, ADA)).do(way_out, member=ADA)
    seat = ada.get()["seats"][0]
    assert (borrower.is_in(), ben.is_in(), seat["minded"], seat["left"]) == (False, True, True, False)


@pytest.mark.parametrize("owner_returns", [False, True])
def test_leaving_on_a_replacement_device_is_told_and_frees_the_seat_for_the_next_game(alone, owner_returns):
    ada, ben = started(alone, "Ben")
    let_in(ben, ADA).do("leave")
    assert last_told(ben.get()) == ("borrower_left", "Ada")
    if owner_returns:
        ada.do("come_back")
    ben.do("resign", game=1, seat=1)
    ada.do("rematch")
    assert (ada.get()["you"] is not None) == owner_returns


def test_a_borrower_can_only_lend_and_an_owner_gives(alone):
    ada, ben = started(alone, "Ben")
    borrower = let_in(ben, ADA)
    assert [let_in(approver, ADA).get()["loan"] for approver in (borrower, ada)] == ["borrowed", "lent"]


def test_watchers_who_have_gone_keep_nobody_out_and_those_who_are_here_stay(alone):
    ada, _ = started(alone, "Ben")
    fans = [ada.invite("Fan", watch=True) for _ in range(MAX_WATCHERS)]
    sockets = list(map(Follower, fans))
    for fan in 5, 3:
        sockets[fan].close()
        alone.now += 1

    def gone():
        return [number for number, fan in enumerate(fans) if not fan.is_in()]

    with pytest.raises(Refusal, match="watchers"):
        ada.invite("Cleo", watch=True)
    returning = ada.invite("Ben", seat=1)
    assert (returning.get()["watchers"][-1]["asks_for"], gone()) == (1, [5])
    alone.now += WATCHER_AWAY_SECONDS
    ada.invite("Cleo", watch=True)
    assert gone() == [3, 5]


@pytest.mark.parametrize("how", ["stands", "sits_out"])
def test_a_request_for_a_guests_seat_ends_when_the_guest_gives_it_up(alone, how):
    ada = alone.create()
    ada.do("add_player", name="Kit")
    asker, _ = asking(ada, 1)
    if how == "stands":
        ada.do("stand", member=1)
    else:
        ada.do("start")
        ada.do("propose_end", game=1, ending="abandoned")
        ada.do("sit_out", member=1, out=True)
        ada.do("propose_rematch")
    assert alone.open(ada.code).roster.requests == ()
    assert last_told(asker.get()) == ("seat_request_lapsed", "Kit")
