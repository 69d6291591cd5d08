import pytest

from qwirkle.rooms.logic.door import MAX_WATCHERS
from tests.support.evening import ADA, BEN, CLEO, DEV, Evening


def finished(*guests):
    evening = Evening(*guests).start()
    evening.finish()
    return evening


def names(evening):
    return [seat["name"] for seat in evening.view()["seats"]]


def with_a_queue():
    """They came in the order of their names, and asked in the other."""
    evening = finished("Ben", "Cleo", "Dev")
    watchers = [evening.join(name, watch=True) for name in ("Eve", "Finn", "Gus")]
    for watcher in reversed(watchers):
        evening.do(watcher, "sit")
    assert evening.view()["queue"] == watchers[::-1]
    return evening


def test_anyone_proposes_a_rematch_and_it_starts_when_all_have_agreed():
    evening = finished("Ben", "Cleo")
    evening.do(BEN, "propose_rematch")
    evening.do(BEN, "propose_rematch")
    assert evening.view()["rematch"] == {"agreed": [BEN], "waiting_for": [ADA, CLEO], "go_on_at": evening.now + 120}
    assert evening.told() == ("rematch_proposed", "Ben")
    evening.do(ADA, "propose_rematch")
    evening.do(CLEO, "propose_rematch")
    assert (evening.view()["phase"], evening.view()["game"], evening.view()["rematch"]) == ("playing", 2, None)
    assert evening.refused(BEN, "propose_rematch") == "not_finished"


def test_a_watcher_who_proposes_it_plays_in_it_and_nobody_waits_for_a_leaver():
    evening = finished("Ben")
    evening.do(evening.join("Cleo", watch=True), "propose_rematch")
    evening.do(ADA, "propose_rematch")
    evening.do(BEN, "leave")
    assert (evening.view()["phase"], names(evening)) == ("playing", ["Ada", "Cleo"])


def test_with_too_few_left_it_leads_to_the_lobby():
    evening = finished("Ben")
    evening.do(ADA, "propose_rematch")
    evening.do(BEN, "leave")
    assert (evening.view()["phase"], names(evening)) == ("lobby", ["Ada"])


@pytest.mark.parametrize(("member", "name"), [(ADA, "Ada"), (BEN, "Ben")])
def test_if_it_cannot_do_without_the_one_who_sits_out_the_result_stays_and_anyone_can_ask_again(member, name):
    evening = finished("Ben")
    evening.do(ADA, "propose_rematch")
    evening.do(member, "sit_out", member=member, out=True)
    assert (evening.view()["phase"], evening.view()["rematch"]) == ("finished", None)
    assert evening.told() == ("rematch_refused", name)
    evening.do(BEN, "propose_rematch")
    evening.do(ADA, "propose_rematch")
    assert (evening.view()["phase"], names(evening)) == ("playing", ["Ada", "Ben"])


def test_those_who_asked_get_seats_in_their_order_as_others_sit_out():
    evening = with_a_queue()
    assert evening.refused(ADA, "sit_out", member=BEN, out=True) == "not_yours"
    for member, out in ((BEN, True), (CLEO, True), (CLEO, False)):
        evening.do(member, "sit_out", member=member, out=out)
    evening.do(ADA, "rematch")
    assert names(evening) == ["Ada", "Cleo", "Dev", "Gus"]
    evening.do(ADA, "stand", member=DEV)
    assert evening.told() == ("stood_up", "Dev", "Ada")
    evening.do(DEV, "sit", wait=True)
    evening.do(CLEO, "leave")
    assert (names(evening), evening.view()["queue"]) == (["Ada", "Gus", "Finn", "Eve"], [DEV])


def test_while_someone_would_get_no_seat_an_agreed_rematch_waits_in_the_lobby():
    evening = with_a_queue()
    for member in ADA, BEN, CLEO, DEV:
        evening.do(member, "propose_rematch")
    assert (evening.view()["phase"], len(evening.view()["queue"])) == ("lobby", 3)


def test_a_child_on_a_shared_device_sits_out_while_the_parent_plays_on():
    evening = Evening("Ben")
    evening.do(ADA, "add_player", name="Kit")
    evening.start().do(ADA, "sit_out", member=2, out=True)
    evening.finish()
    evening.do(ADA, "propose_rematch")
    evening.do(BEN, "propose_rematch")
    assert (evening.view()["phase"], names(evening), evening.view()["watchers"]) == ("playing", ["Ada", "Ben"], [])


def test_sitting_out_is_no_way_around_the_limit_on_watchers():
    evening = finished("Ben")
    for _ in range(MAX_WATCHERS):
        evening.join("Fan", watch=True)
    assert evening.refused(BEN, "sit_out", member=BEN, out=True) == "too_many_watchers"


def test_the_host_shuffles_the_seats_into_any_order():
    evening, orders = Evening("Ben", "Cleo"), set()
    assert evening.refused(BEN, "shuffle_seats") == "not_host"
    for _ in range(40):
        evening.do(ADA, "shuffle_seats")
        orders.add(evening.room.seats)
    assert (len(orders), evening.told()) == (6, ("shuffled", "Ada"))


def test_a_later_host_stands_a_vanished_creator_up():
    evening = Evening("Ben")
    evening.drop_out(ADA)
    evening.now += 300
    evening.do(BEN, "claim_host")
    evening.do(BEN, "stand", member=ADA)
    assert (names(evening), evening.view()["watchers"][0]["name"]) == (["Ben"], "Ada")


@pytest.mark.parametrize(
    ("pace", "away", "phase"), [("now", 299, "playing"), ("now", 301, "lobby"), ("days", 9000, "playing")]
)
def test_no_live_game_is_dealt_to_someone_who_proposed_it_and_went_to_bed(pace, away, phase):
    evening = finished("Ben", "Cleo")
    evening.do(ADA, "set_pace", pace=pace)
    evening.do(ADA, "propose_rematch")
    evening.drop_out(ADA)
    evening.now += away
    evening.do(BEN, "propose_rematch")
    evening.do(CLEO, "propose_rematch")
    assert evening.view()["phase"] == phase
    if phase == "lobby":
        evening.do(BEN, "claim_host")
        evening.do(BEN, "stand", member=ADA)
        evening.do(BEN, "start")
        assert names(evening) == ["Ben", "Cleo"]


def test_someone_who_has_gone_and_sits_out_holds_up_no_rematch():
    evening = finished("Ben", "Cleo")
    evening.do(CLEO, "propose_rematch")
    evening.do(CLEO, "sit_out", member=CLEO, out=True)
    evening.drop_out(CLEO)
    evening.now += 3600
    evening.do(ADA, "propose_rematch")
    evening.do(BEN, "propose_rematch")
    assert (evening.view()["phase"], names(evening)) == ("playing", ["Ada", "Ben"])
