"""What Postgres says is lost on the way."""

import pytest

from qwirkle.core.service import feed
from qwirkle.core.storage import notifications
from qwirkle.rooms.service.feed import RoomFeed
from tests.support.client import Player, Program, best_move, error_of, on_turn, play_turn, sockets, table
from tests.support.databases import sql
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


async def no_news(_):
    pass


def test_a_move_whose_commit_loses_its_answer_is_acknowledged_and_counts_once(relay):
    with ThreadServer(relay.database) as server:
        players = table(server.url, "cubes")
        before = players[0].get()["version"]
        with sockets(players) as open_sockets:
            relay.lose_answer_to_commit_of('"moved"')
            assert play_turn(players) == before + 1
            assert relay.lost_answers == 1
            assert all(socket.reach(before + 1)["board"] for socket in open_sockets)
        assert sql(relay.database, "SELECT max(version) FROM changes") == [(before + 1,)]


def test_a_move_that_was_stored_despite_its_error_reaches_everyone_and_counts_once(relay, monkeypatch):
    monkeypatch.setattr(feed, "ALONE_SECONDS", 0.1)
    with ThreadServer(relay.database) as server:
        players = table(server.url)
        mover = on_turn(players)
        before = mover.get()
        move = best_move(before)
        with sockets(players) as open_sockets:
            relay.lose_answer_to_commit_of('"moved"', then_refuse=True)
            assert error_of(mover.send(move)) == (503, "database_unavailable")
            relay.refusing = False
            assert all(socket.reach(before["version"] + 1)["board"] for socket in open_sockets)
        assert mover.do(move) == mover.get()["version"] == before["version"] + 1


@pytest.mark.parametrize("kind", [Player, Program])
def test_a_create_and_a_join_whose_commits_lose_their_answers_leave_no_ghosts(relay, kind):
    with ThreadServer(relay.database) as server:
        relay.lose_answer_to_commit_of('"joined"')
        ada = kind.create(server.url)
        relay.lose_answer_to_commit_of('"joined"')
        ben = ada.invite("Ben")
        assert relay.lost_answers == 2
        assert [seat["name"] for seat in ben.get()["seats"]] == ["Ada", "Ben"]
        assert sql(relay.database, "SELECT code FROM rooms") == [(ada.code,)]


def test_a_lost_notification_only_delays_a_change(relay):
    relay.loses_notifications = True
    with ThreadServer(relay.database) as one, ThreadServer(relay.database, seed=1) as other:
        ada = Player.create(one.url)
        with ada.through(other.url).socket() as socket:
            wait_for(lambda: ada.do("react", reaction="wow") and relay.lost_notifications, "a lost notification")
            assert socket.reach(ada.do("say", text="Hello"))["chat"][-1]["text"] == "Hello"


def test_notifications_alone_carry_changes_also_after_their_connection_was_cut(postgres, monkeypatch):
    monkeypatch.setattr(feed.Feed, "catch_up", no_news)
    database = postgres.new_database()
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%' AND state = 'idle'"
    with ThreadServer(database) as one, ThreadServer(database, seed=1) as other:
        ada = Player.create(one.url)
        with ada.through(other.url).socket() as socket:
            for text in ("Before", "After"):
                wait_for(lambda: len(sql(database, f"SELECT pid {listeners}")) == 2, "both servers to listen")
                wait_for(lambda: one.service.database.has_peers, "the servers to meet")
                assert socket.reach(ada.do("say", text=text))["chat"][-1]["text"] == text
                sql(database, f"SELECT pg_terminate_backend(pid, 30000) {listeners}")


def test_a_server_hears_only_of_rooms_that_it_has_sockets_for_and_reads_none_of_it_back(postgres, monkeypatch):
    database, heard, hear, advance = postgres.new_database(), [], feed.Feed._hear, RoomFeed._advance
    enough = {}

    def note_outcome(self, live, news):
        enough[news.partition(" ")[0]] = outcome = advance(self, live, news)
        return outcome

    monkeypatch.setattr(feed.Feed, "catch_up", no_news)
    monkeypatch.setattr(feed.Feed, "_hear", lambda self, topic, news: (heard.append(topic), hear(self, topic, news)))
    monkeypatch.setattr(RoomFeed, "_advance", note_outcome)
    with ThreadServer(database) as one, ThreadServer(database, seed=1) as other:
        ada, stranger = Player.create(one.url), Player.create(one.url)
        stranger.through(other.url).get()
        wait_for(lambda: one.service.database.has_peers, "the servers to meet")
        with ada.through(other.url).socket() as socket:
            wait_for(lambda: ada.code in heard, "the other server to listen")
            stranger.do("say", text="Elsewhere")
            version = ada.do("say", text="a b 🎲")
            assert socket.reach(version)["chat"][-1]["text"] == "a b 🎲"
            wait_for(lambda: enough.get(str(version)), "the change itself to arrive")
            monkeypatch.setattr(notifications, "LARGEST_NEWS", 10)
            assert socket.reach(ada.do("say", text="Too long"))["chat"][-1]["text"] == "Too long"
    assert stranger.code not in heard
