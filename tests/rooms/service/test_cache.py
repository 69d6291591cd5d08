import asyncio
import threading

from qwirkle.identity.storage.ending import end_membership
from qwirkle.rooms.service.entering import Arrival
from qwirkle.rooms.storage.loading import catch_up
from tests.support.cluster import Follower
from tests.support.databases import sql


def test_players_who_come_back_together_share_one_read(cluster, monkeypatch):
    code, all_asked, reads = cluster.create().code, threading.Event(), []

    def queued(*args):
        all_asked.wait()
        reads.append(args)
        return catch_up(*args)

    async def come_back():
        players = [asyncio.create_task(cluster.services[1].cache.open(code)) for _ in range(4)]
        await asyncio.sleep(0)
        all_asked.set()
        return await asyncio.gather(*players)

    monkeypatch.setattr("qwirkle.rooms.service.loader.catch_up", queued)
    assert [live.room.version for live in cluster.run(come_back())] == [1] * 4
    assert len(reads) == 1


def test_a_read_that_began_before_a_player_came_is_not_trusted_for_them(cluster, monkeypatch):
    code, has_read, may_answer = cluster.create().code, threading.Event(), threading.Event()
    home, away = cluster.services

    def slow_to_answer(connection, wanted, process, most_changes):
        latest = catch_up(connection, wanted, process, most_changes)
        if process == away.database.process:
            has_read.set()
            may_answer.wait()
        return latest

    async def join_meanwhile():
        early = asyncio.create_task(away.cache.open(code))
        await asyncio.to_thread(has_read.wait)
        await home.rooms.join(home.cache.rooms[code], Arrival("Ben"))
        late = asyncio.create_task(away.cache.open(code))
        await asyncio.sleep(0)
        may_answer.set()
        await early
        return await late

    monkeypatch.setattr("qwirkle.rooms.service.loader.catch_up", slow_to_answer)
    assert cluster.run(join_meanwhile()).room.version == 2


def test_guests_who_have_left_leave_no_trace_of_their_presence(cluster):
    ada = cluster.create()
    Follower(ada)
    for via in (0, 1) * 3:
        guest = ada.invite("Guest", watch=True, via=via)
        socket = Follower(guest, via)
        guest.do("leave", via)
        socket.close()
    assert sql(cluster.database, "SELECT member FROM presence") == [(0,)]
    assert list(cluster.open(ada.code, via=1)._seen_here) == []


def test_news_of_a_change_is_not_shown_to_someone_who_lost_their_place_just_before_it(cluster):
    (ada, ben), (home, away), news = cluster.table(), cluster.services, {}
    socket = Follower(ben, via=1)
    cluster.run(home.database.transact(end_membership, ada.code, ben.person))
    home.database.can_notify, home.database.tell_peers = True, lambda _, told: news.update(told)
    ada.do("say", text="Now that he has gone")

    async def hear():
        away.feed._hear(ada.code, news[ada.code])
        assert socket.view["chat"] == []
        await away.feed.catch_up()

    cluster.run(hear())
    assert socket.view is None
