"""Each service decides on what it has in memory, which may be behind."""

from tests.support.client import best_move, command


def test_a_service_that_is_behind_neither_refuses_a_good_command_nor_takes_a_bad_one(cluster):
    ada = cluster.create()
    ada.get(via=1)
    ada.invite("Ben")
    assert ada.do("start", via=1) == 3
    assert ada.refused("add_bot", via=0, level="easy") == "already_started"


def test_a_repeat_gets_its_first_answer_whenever_and_wherever_it_arrives(cluster):
    players = cluster.table(free_opening=True)
    version = players[0].do(move := best_move(players[0].get()))
    players[1].move()
    cluster.restart(0)
    assert [players[0].do(move, via) for via in (0, 1)] == [version, version]
    assert players[0].get()["version"] == version + 1


def test_an_id_is_its_sender_s_own_and_good_for_one_command(cluster):
    ada, ben = cluster.table()
    version = ada.do(hello := command("say", text="Hello"))
    assert ada.refused(hello | {"text": "Goodbye"}, via=1) == "id_reused"
    assert ben.do(hello) == version + 1


def test_a_refused_command_leaves_its_id_free(cluster):
    ada = cluster.create()
    assert ada.refused(start := command("start")) == "too_few_players"
    ada.invite("Ben")
    assert ada.do(start) == 3


def test_a_repeat_is_known_after_its_sender_got_a_seat_back(cluster):
    ada, _ = cluster.table()
    phone = ada.invite("Ben", watch=True)
    sent = [command("say", text="It's me"), command("ask_for_seat", seat=1)]
    versions = [phone.do(each) for each in sent]
    ada.do("answer_seat_request", member=2, agree=True)
    assert [phone.do(each) for each in sent] == versions


def test_a_take_back_is_asked_and_granted_across_restarts_and_services(cluster):
    ada, ben = cluster.table(free_opening=True)
    before = ada.get()
    ada.move()
    ada.do("ask_take_back")
    cluster.restart(0)
    ben.do("answer_take_back", via=1, request=ben.get(via=1)["take_back"]["request"], agree=True)
    cluster.restart(1)
    for via in 0, 1:
        after = ada.get(via)
        assert (after["board"], after["bag"], after["seats"]) == ([], before["bag"], before["seats"])
        assert [entry["kind"] for entry in after["history"]] == ["play", "take_back"]
    assert ada.refused(best_move(before)) == "stale_turn"
    ada.move()
