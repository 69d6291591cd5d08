import pytest

from qwirkle.core.logic.times import DAY
from qwirkle.rooms.service.cache import IDLE_SECONDS
from qwirkle.rooms.storage import deleting
from qwirkle.rules.refusal import Refusal
from tests.support.cluster import Cluster, Follower
from tests.support.databases import all_rows, sql


def left_after(cluster, days):
    cluster.now += days * DAY
    cluster.run(cluster.services[0].expiry.sweep())
    return {code for (code,) in sql(cluster.database, "SELECT code FROM rooms")}


def test_a_lobby_that_never_started_expires_and_a_game_is_kept(cluster):
    forgotten, revisited, (playing, _) = cluster.create(), cluster.create(), cluster.table()
    forgotten.get(via=1)
    assert left_after(cluster, 6) == {forgotten.code, revisited.code, playing.code}
    revisited.invite("Ben")
    assert left_after(cluster, 2) == {revisited.code, playing.code}
    with pytest.raises(Refusal, match="not used for a long time"):
        forgotten.do("say", via=1, text="Hello?")
    assert left_after(cluster, 3650) == {playing.code}


def test_with_keep_days_a_quiet_game_expires_unless_its_clock_is_running(database):
    with Cluster(database, keep_days=3) as cluster:
        (quiet, _), (clocked, _) = cluster.table(), cluster.table(turn_seconds=7 * DAY)
        quiet.do("say", text="Until next time")
        assert left_after(cluster, 2) == {quiet.code, clocked.code}
        assert left_after(cluster, 2) == {clocked.code}
        assert quiet.code not in str(all_rows(database))


def test_a_room_that_comes_back_to_life_at_the_last_moment_is_spared(alone):
    ada, database = alone.create(), alone.services[0].database
    alone.now += 8 * DAY
    limits = alone.now - 7 * DAY, None
    assert alone.run(database.read(deleting.expired_rooms, *limits)) == [ada.code]
    ada.invite("Ben")
    alone.run(database.transact(deleting.expire, [ada.code], *limits))
    assert ada.get()["version"] == 2


def test_an_idle_room_leaves_memory_and_a_followed_one_stays(alone):
    idle, followed, cache = alone.create(), alone.create(), alone.services[0].cache
    Follower(followed, via=0)
    alone.now += IDLE_SECONDS + 1
    alone.run(cache.drop_idle())
    assert list(cache.rooms) == [followed.code]
    assert idle.do("say", text="Back again") == 2
