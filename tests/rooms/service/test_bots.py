import pytest

from qwirkle.rooms.logic.absence import IDLE_SECONDS
from qwirkle.rules.notation import write_placements
from qwirkle.services import BOT_PAUSE_SECONDS
from tests.support.client import Player, best_move
from tests.support.cluster import SOMEONE, Follower
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


def bot_opens(ada, level="greedy"):
    ada.do("add_bot", level=level)
    ada.do("order_seats", order=[1, 0])
    ada.do("configure", free_opening=True)
    return ada.do("start")


def turns(view):
    return [(entry["seat"], entry["kind"]) for entry in view["history"]]


def while_it_thinks(cluster, interruption):
    """Service 0 attends to what is due, and the interruption comes between its choice and its commit."""
    thinkers = cluster.services[0].thinkers

    async def think(work, *args):
        await interruption()
        return work(*args)

    thinkers.run = think
    assert cluster.attend()
    assert thinkers.fallbacks == 0


def test_a_bot_pauses_before_it_moves(alone):
    bot_opens(ada := alone.create())
    alone.let_pass(BOT_PAUSE_SECONDS - 0.1)
    alone.run(alone.services[0].timers.attend(ada.code))
    assert turns(ada.get()) == []
    alone.let_pass(0.2)
    alone.attend()
    assert turns(ada.get()) == [(0, "play")]
    assert alone.attend() == []


def test_a_bot_carries_on_after_a_restart(database):
    with ThreadServer(database, bot_pace=10) as server:
        started = bot_opens(ada := Player.create(server.url))
        server.kill()
        server.clock.advance(60)
        server.start()
        with ada.socket() as socket:
            assert turns(socket.reach(started + 1)) == [(0, "play")]


def test_a_bot_moves_once_when_two_services_think_for_it(cluster):
    started = bot_opens(ada := cluster.create())
    cluster.let_pass(5)
    while_it_thinks(cluster, lambda: cluster.services[1].timers.attend(ada.code))
    assert (ada.get()["version"], turns(ada.get())) == (started + 1, [(0, "play")])


def test_chat_while_a_bot_thinks_does_not_cost_it_its_move(cluster):
    bot_opens(ada := cluster.create())
    cluster.let_pass(5)
    while_it_thinks(cluster, lambda: ada.sending("say", via=1, text="Well?"))
    assert turns(ada.get()) == [(0, "play")]


def test_a_take_back_while_a_bot_thinks_voids_its_move(cluster):
    ada = cluster.create()
    ada.do("add_bot", level="greedy")
    ada.do("configure", free_opening=True)
    ada.do("start")
    ada.move()
    cluster.let_pass(5)
    while_it_thinks(cluster, lambda: ada.sending("ask_take_back", via=1))
    assert turns(ada.get()) == [(0, "play"), (0, "take_back")]


def test_a_stand_in_plays_across_a_restart_until_its_player_is_back(cluster):
    ada, ben = cluster.table(free_opening=True)
    ada.move()
    cluster.let_pass(IDLE_SECONDS)
    ada.do("mind", turn=ada.get()["turn"]["number"])
    cluster.restart(0, down_for=5)
    Follower(ada)
    cluster.attend()
    assert [seat for seat, _ in turns(ada.get())] == [0, 1]
    ada.move()
    cluster.let_pass(5)
    while_it_thinks(cluster, lambda: ben.sending("come_back", via=1))
    assert ben.get()["turn"]["seat"] == 1
    assert cluster.attend() == []


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_a_bot_finishes_the_game_for_someone_who_left(variant):
    with ThreadServer() as server:
        ada = Player.create(server.url, variant=variant)
        ben = ada.invite("Ben")
        ada.do("configure", short_game=True)
        ada.do("start")
        ben.do("leave")
        with ada.socket() as socket:
            while socket.view_where(lambda view: not view["turn"] or view["turn"]["seat"] == 0)["turn"]:
                socket.reach(ada.do(best_move(ada.get())))
        assert wait_for(lambda: ada.get("/games")["games"])[0]["scores"][1] > 0
        assert server.service.thinkers.fallbacks == 0


def test_a_hint_is_a_move_that_can_be_made_and_changes_nothing(cluster):
    ada, _ = cluster.table(free_opening=True, hints=True)
    version = ada.do("hint", turn=1)
    hint = cluster.run(cluster.services[1].hints.give(cluster.open(ada.code, via=1), 0, SOMEONE))
    assert cluster.services[1].thinkers.fallbacks == 0
    assert ada.do("play", turn=1, placements=write_placements(hint.move.placements)) == version + 1
