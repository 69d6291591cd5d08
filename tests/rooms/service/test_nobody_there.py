"""A live game is played only while some player is there, and nobody loses a turn to the server's absence."""

import pytest

from tests.support.client import Player, Program, best_move, command, on_turn, play_turn, table
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


@pytest.fixture
def server(database):
    with ThreadServer(database) as running:
        yield running


def witness(server, seconds):
    """So long passes, and then a clock that has run out in a game with players present is seen to act."""
    server.let_pass(seconds)
    players = table(server.url, turn_seconds=30)
    with players[0].socket() as socket:
        server.let_pass(35)
        socket.view_where(lambda view: view["history"])


def moves(player):
    return len(player.get("/history")["entries"])


def time_left(server, view):
    return view["turn"]["deadline"] - server.clock()


def test_the_clock_rests_while_only_a_watcher_is_there_and_goes_on_with_the_time_that_was_left(server):
    players = table(server.url, turn_seconds=300)
    watcher = players[0].invite("Cleo", watch=True)
    with watcher.socket():
        witness(server, 55)  # The server has seen by now that they have gone.
        witness(server, 300)
        assert moves(watcher) == 0
    with players[1].socket() as socket:
        view = socket.view_where(lambda view: view["turn"]["deadline"] and time_left(server, view) > 0)
        assert view["history"] == [] and 150 < time_left(server, view) <= 300
        server.let_pass(305)
        assert socket.view_where(lambda view: view["history"])["history"][0]["stand_in"] == "clock"


def test_a_program_without_a_socket_is_there_while_it_sends_commands(server):
    players = table(server.url, kind=Program, turn_seconds=120)
    watcher = players[0].invite("Cleo", watch=True)
    for _ in range(9):
        players[0].do("react", reaction="think")
        server.let_pass(15)
    wait_for(lambda: moves(watcher), "the clock's move")


def against_bots(server, bots):
    """Ada opens. With a `bot_pace` of 10, each bot waits for 13 seconds."""
    ada = Player.create(server.url)
    for _ in range(bots):
        ada.do("add_bot", level="easy")
    ada.do("configure", free_opening=True)
    ada.do("start")
    return ada


def test_a_stand_in_rests_once_the_last_player_has_gone_and_goes_on_when_one_returns(database):
    with ThreadServer(database, bot_pace=10) as server:
        ada, ben = table(server.url, free_opening=True)
        watcher = ada.invite("Cleo", watch=True)
        ben.do("leave")
        with watcher.socket() as watching:
            with ada.socket() as socket:
                socket.ask(best_move(socket.view))
            watching.view_where(lambda view: view["rests"] == ["away"])
            witness(server, 0)
            assert moves(watcher) == 1
            with ada.socket():
                watching.view_where(lambda view: len(view["history"]) > 1)


def test_no_bot_moves_in_a_game_that_is_put_off(database):
    with ThreadServer(database, bot_pace=10) as server:
        ada = against_bots(server, 1)
        with ada.socket() as socket:
            ada.do(best_move(ada.get()))
            ada.do("put_off", put_off=True)
            witness(server, 0)
            witness(server, 0)
            assert moves(ada) == 1
            ada.do("put_off", put_off=False)
            server.let_pass(15)
            socket.view_where(lambda view: len(view["history"]) > 1)


def test_a_game_over_days_keeps_its_clock_with_nobody_there(server):
    host = Player.create(server.url, pace="days")
    host.invite("Ben")
    host.do("configure", turn_seconds=120)
    host.do("start")
    watcher = host.invite("Cleo", watch=True)
    assert (watcher.get()["pace"], watcher.get()["settings"]["turn_seconds"]) == ("days", 120)
    server.let_pass(125)
    wait_for(lambda: moves(watcher), "the clock's move")


def test_after_a_restart_a_player_has_time_to_come_back_and_move(server):
    players = table(server.url, turn_seconds=60)
    watcher, mover = players[0].invite("Cleo", watch=True), on_turn(players)
    move = best_move(mover.get())
    with mover.socket():
        server.let_pass(45)
    server.restart()
    witness(server, 0)
    assert moves(watcher) == 0
    with mover.socket() as socket:
        view = socket.view_where(lambda view: view["turn"]["deadline"] and time_left(server, view) > 0)
        assert view["history"] == []
        assert socket.ask(move)["type"] == "ack"
    assert "stand_in" not in watcher.get()["history"][0]


def test_whoever_comes_back_has_at_least_ten_seconds(server):
    players = table(server.url, turn_seconds=300)
    with players[0].socket() as socket:
        while (left := time_left(server, socket.view)) > 9.5:
            server.let_pass(min(5, left - 9))
    server.restart()
    witness(server, 0)
    back_at = server.clock()
    with players[0].socket() as socket:
        view = socket.view_where(lambda view: (view["turn"]["deadline"] or 0) > back_at)
        assert view["history"] == [] and view["turn"]["deadline"] >= back_at + 10


@pytest.mark.parametrize(
    ("pace", "proposer", "phase"), [("now", "gone", "lobby"), ("now", "there", "playing"), ("days", "gone", "playing")]
)
def test_a_rematch_with_a_live_clock_starts_only_if_its_proposer_is_still_there(server, pace, proposer, phase):
    ada, ben = players = table(server.url, turn_seconds=300)
    ada.do("set_pace", pace=pace)
    play_turn(players)
    ben.do("resign", game=1, seat=1)
    ada.do("propose_rematch")
    server.let_pass(120)
    with (ada if proposer == "there" else ben).socket():
        ben.do("propose_rematch")
    assert ben.get()["phase"] == phase


@pytest.mark.parametrize("restart", [False, True])
def test_nobody_can_be_skipped_the_moment_that_the_table_meets_again(server, restart):
    ada, _ = players = table(server.url, free_opening=True)
    play_turn(players)
    server.let_pass(600)
    if restart:
        server.restart()
    with ada.socket() as socket:
        skip = command("skip", turn=socket.view["turn"]["number"])
        assert socket.ask(skip)["error"]["code"] == "too_soon"
        server.let_pass(61)
    with ada.socket() as socket:  # A reload is no new meeting.
        assert socket.ask(skip)["type"] == "ack"
