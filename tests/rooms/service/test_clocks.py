import pytest

from qwirkle.rooms.service import timers
from qwirkle.rules.refusal import Refusal
from tests.support.client import Player, play_turn, table
from tests.support.cluster import Follower
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


def seconds_left(cluster, guest):
    return guest.get()["turn"]["deadline"] - cluster.now


def clocked(cluster, variant="classic"):
    """Ada has opened, and is connected to the last service. Ben has used 20 of his 60 seconds."""
    ada, ben = cluster.table(variant, free_opening=True, turn_seconds=60)
    Follower(ada, via=len(cluster.services) - 1)
    ada.move()
    cluster.let_pass(20)
    return ada, ben


def test_without_a_clock_nothing_ever_falls_due(alone):
    alone.table()
    alone.restart(down_for=365 * 24 * 3600)
    assert alone.attend() == []


def test_when_time_runs_out_the_easy_bot_makes_that_one_move(alone, monkeypatch):
    levels, think = [], timers.Thinkers.move
    monkeypatch.setattr(timers.Thinkers, "move", lambda *args: levels.append(args[1]) or think(*args))
    ada, _ = clocked(alone)
    alone.let_pass(39)
    assert alone.attend() == []
    alone.let_pass(1)
    assert alone.attend() == [ada.code]
    view = ada.get()
    assert levels == ["easy"]
    assert (view["history"][-1]["seat"], view["turn"]["seat"], view["seats"][1]["minded"]) == (1, 0, False)
    assert seconds_left(alone, ada) == 60
    assert (view["history"][-1]["stand_in"], view["chat"][-1]["kind"], view["chat"][-1]["name"]) == (
        "clock",
        "expired",
        "Ben",
    )


@pytest.mark.parametrize("restart", [True, False])
def test_nobody_can_be_skipped_for_the_time_in_which_the_server_was_down(alone, restart):
    ada, _ = alone.table(free_opening=True)
    ada.move()
    alone.let_pass(20)
    if restart:
        alone.restart(down_for=3600)
    else:
        alone.now += 3600  # Its database was away.
    with pytest.raises(Refusal, match="more time"):
        ada.do("skip", turn=2)
    assert ada.get()["turn"]["help_at"] == alone.now + 40


def test_a_bot_does_not_wait_for_a_clock_that_was_set_back():
    with ThreadServer(bot_pace=0.2) as server:
        ada = Player.create(server.url)
        ada.do("configure", free_opening=True)
        ada.do("add_bot", level="easy")
        ada.do("start")
        play_turn([ada])
        server.clock.advance(-3600)
        wait_for(lambda: ada.get()["turn"]["seat"] == 0, "the bot's move")


def test_a_paused_clock_keeps_its_time_through_a_restart(alone):
    ada, ben = clocked(alone)
    ada.do("pause", paused=True)
    alone.let_pass(100)
    alone.restart(down_for=1000)
    assert alone.attend() == []
    ben.do("pause", paused=False)
    assert seconds_left(alone, ben) == 40


def test_downtime_is_given_back_once(alone):
    _, ben = clocked(alone)
    for left in 40, 30:
        alone.restart(down_for=3600)
        Follower(ben)
        alone.attend()
        alone.run(alone.services[0].timers.after_outage())
        assert seconds_left(alone, ben) == left
        alone.let_pass(10)


def test_an_outage_of_the_database_is_given_back_once_whichever_service_sees_it(cluster):
    _, ben = clocked(cluster)
    cluster.now += 3600  # With no heartbeat.
    cluster.attend(via=1)
    cluster.let_pass(10)
    Follower(ben)
    cluster.run(cluster.services[0].timers.after_outage())
    assert seconds_left(cluster, ben) == 30


def test_the_clock_runs_on_while_any_service_is_up(cluster):
    _, ben = clocked(cluster)
    for _ in range(3):
        cluster.now += 5
        cluster.run(cluster.services[1].heartbeat.beat())
    cluster.restart(0)
    cluster.run(cluster.services[0].timers.after_outage())
    assert seconds_left(cluster, ben) == 25


def test_a_reroll_that_arrives_first_after_an_outage_does_not_forfeit_the_lost_time(alone):
    _, ben = clocked(alone, "cubes")
    alone.now += 3600
    ben.do("reroll", turn=ben.get()["turn"]["number"], pieces=ben.get()["seats"][1]["hand"][:1])
    alone.attend()
    assert (ben.get()["turn"]["seat"], seconds_left(alone, ben)) == (1, 40)


def test_a_pause_that_arrives_first_after_a_restart_does_not_forfeit_the_lost_time(alone):
    ada, _ = clocked(alone)
    alone.restart(down_for=3600)
    ada.do("pause", paused=True)
    assert ada.get()["turn"]["paused"] == 40


def test_a_running_server_puts_back_its_downtime_and_then_keeps_the_clock_by_itself():
    with ThreadServer() as server:
        ada, _ = table(server.url, turn_seconds=300)
        deadline = ada.get()["turn"]["deadline"]
        server.kill()
        server.clock.advance(3600)
        server.start()
        with ada.socket() as socket:
            view = socket.view_where(lambda view: (view["turn"]["deadline"] or 0) > deadline)
            assert view["turn"]["deadline"] == pytest.approx(deadline + 3600, abs=100)
            assert view["board"] == []
            server.let_pass(310)
            socket.view_where(lambda view: view["board"])
