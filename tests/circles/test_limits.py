import pytest

from qwirkle.circles.logic import membership
from qwirkle.circles.logic.loans import MOST_CARRIES
from qwirkle.circles.logic.state import MOST_MEMBERS, Circle
from qwirkle.circles.storage import circles
from qwirkle.rules.refusal import Refusal
from tests.support.circles import Fellow, club
from tests.support.client import error_of


def test_a_full_circle_takes_neither_a_member_nor_a_guest():
    circle = Circle("id", "code", "Club")
    for number in range(MOST_MEMBERS):
        circle = membership.join(circle, f"person {number}", f"Player {number}")
    for add in lambda: membership.join(circle, "another", "Zed"), lambda: membership.with_guest(circle, 0, "Zed"):
        with pytest.raises(Refusal) as refused:
            add()
        assert refused.value.reason.code == "circle_full"


def test_a_device_has_three_guests_and_one_who_was_removed_comes_back_as_themselves(url):
    ada, ben = club(url, 2)
    for name in "Kit", "Mia", "Noa":
        ben.do("add_guest", name=name)
    assert error_of(ben.send("add_guest", name="Zed"))[1] == "too_many_guests"
    kit = next(each["member"] for each in ada.view()["members"] if each["name"] == "Kit")
    ben.do("start_round", rounds=0, players=[ben.member, kit])
    ben.table().do("resign", game=1, seat=0)
    ben.do("remove_member", member=kit)
    ben.do("add_guest", name="Kit")
    assert [each["member"] for each in ada.view()["members"] if each["name"] == "Kit"] == [kit]


def test_a_person_is_in_a_limited_number_of_circles(url, monkeypatch):
    monkeypatch.setattr(circles, "MOST_CIRCLES", 1)
    ada, ben = Fellow.found(url), Fellow.found(url, "Ben")
    answer = ben.request("POST", f"/circle-links/{ada.door['code']}", name="Ben", device=ben.secret)
    assert error_of(answer)[1] == "too_many_circles"
    assert len(ada.view()["members"]) == 1


def test_commands_that_name_the_wrong_member_change_nothing(url):
    ada, ben, cleo = club(url, 3)
    television, before = ada.bring("TV", screen=True).member, ada.view()
    for sender, kind, fields, code in [
        (ben, "set_keeper", {"member": cleo.member, "keeper": True}, "not_keeper"),
        (ada, "set_keeper", {"member": television, "keeper": True}, "no_such_member"),
        (ada, "remove_member", {"member": 99}, "no_such_member"),
        (ada, "start_round", {"rounds": 0, "players": [ada.member, television]}, "no_such_member"),
        (ada, "carry_on", {"member": ben.member, "earlier": cleo.member}, "no_such_member"),
        (ada, "undo_carry", {"member": ben.member}, "no_such_request"),
    ]:
        assert error_of(sender.send(kind, **fields))[1] == code
    assert ada.view() == before


def test_only_a_keeper_or_the_two_themselves_undo_a_carry(url):
    ada, ben, cleo, again = club(url, 4)
    newcomer = again.member
    ada.do("carry_on", member=newcomer, earlier=ben.member)
    assert error_of(cleo.send("undo_carry", member=newcomer))[1] == "not_yours"
    assert again.member == ben.member
    ben.do("undo_carry", member=newcomer)
    assert again.member == newcomer


def test_a_new_device_each_week_does_not_fill_the_circle(url):
    ada, ben = club(url, 2)
    devices = [ada.bring("Ben") for _ in range(MOST_CARRIES + 1)]
    for device in devices:
        ada.do("carry_on", member=device.member, earlier=ben.member)
    assert error_of(devices[0].request("GET", ada.path))[1] == "not_in_circle"
    assert {device.member for device in devices[1:]} == {ben.member}
