"""Nothing lasting comes of a place that an ordinary member lent, even if it is a keeper's."""

from typing import get_args

import pytest

from qwirkle.circles.logic.commands import AnyCircleCommand
from tests.support.circles import Fellow, beat, begin, circle_where, club
from tests.support.client import error_of
from tests.support.people import Knock
from tests.support.servers import ThreadServer

PLAYING = {"new_game", "decline", "rest"}
# Whatever any command needs. Each takes its own fields from these.
FIELDS = {"member": 2, "earlier": 1, "keeper": True, "rounds": 0, "players": [1, 2], "name": "Mine", "playing": False}
FIELDS |= {"knock": 0, "agree": True}


@pytest.fixture(scope="module")
def server():
    with ThreadServer() as running:
        yield running


def asking_for(name, member, **fields):
    browser = Fellow(member.url)
    browser.door = member.door
    return Knock(browser, f"/circle-links/{member.view()['code']}", name, **fields)


def borrow(name, lender):
    lender.let_in(asking := asking_for(name, lender))
    return asking.browser


def test_a_keepers_place_that_a_member_lent_is_good_only_for_playing(url):
    ada, ben, cleo = club(url, 3)
    ada.do("add_guest", name="Kid")
    borrower, before = borrow("Ada", ben), ada.view()
    kinds = {get_args(each.model_fields["type"].annotation)[0]: each for each in get_args(AnyCircleCommand)}
    for kind in kinds.keys() - PLAYING:
        fields = {key: value for key, value in FIELDS.items() if key in kinds[kind].model_fields}
        assert error_of(borrower.send(kind, **fields)) == (403, "only_borrowed"), kind
    assert error_of(borrower.send("remove_member", member=3)) == (403, "only_borrowed")
    borrower.post("/me/name", name="Thief")
    assert ada.view() == before and borrower.view()["only_plays"]
    assert begin(borrower, cleo)[0].get()["phase"] == "playing"


def test_it_leaves_the_member_no_new_guest_and_no_other_members_results(url):
    ada, ben, cleo = club(url, 3)
    beat(ben, cleo)
    assert error_of(ben.answer(Knock(cleo, f"/circle-links/{ada.door['code']}", "Ada"))) == (403, "not_keeper")
    borrower = borrow("Ada", ben)
    seat = borrower.at(borrower.do("new_game", players=[]))
    seat.do("add_player", name="Stowaway"), seat.do("start")
    seat.do("resign", game=1, seat=1)
    assert len(ada.results()) == 2 and len(ada.view()["members"]) == 3


def test_it_lends_no_place_and_does_not_count_as_a_keeper_who_is_there(url):
    _, ben, cleo = club(url, 3)
    borrower = borrow("Ada", ben)
    with borrower.follow() as page:
        circle_where(page, lambda circle: circle["members"][0]["here"])
        asking = asking_for("Ben", ben)
        assert error_of(borrower.answer(asking)) == (403, "not_yours")
        cleo.let_in(asking)


def test_no_ordinary_member_can_shut_out_another_by_a_loan(url):
    ada, ben, cleo = club(url, 3)
    assert error_of(ben.answer(asking_for("Ada", ben, lost=True))) == (403, "not_yours")
    vouched_for = borrow("Cleo", ada)
    for _ in range(4):
        borrow("Cleo", ben)
    assert vouched_for.member == cleo.member and not vouched_for.view()["only_plays"]


@pytest.mark.parametrize("way", ["taken back", "given back"])
def test_its_seats_end_with_the_loan(url, way):
    ada, ben = club(url, 2)
    ben.let_in(asking := asking_for("Ada", ben))
    seat, _ = begin(asking.browser, ben)
    if way == "taken back":
        ada.call("DELETE", f"/me/requests/{asking.id}")
    else:
        asking.browser.do("remove_member", member=0)
    assert seat.request("GET").status_code == 401 and ada.view()["members"][0]["keeper"]


def test_a_keepers_place_that_another_keeper_lent_keeps_the_circle(url):
    ada, ben = club(url, 2)
    ada.do("set_keeper", member=1, keeper=True)
    borrow("Ada", ben).do("configure_circle", locked=True)
