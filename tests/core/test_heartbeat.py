from tests.support.cluster import Follower
from tests.support.databases import all_rows


def test_the_health_probe_leaves_nothing_behind(alone):
    before = all_rows(alone.database)

    async def probe():
        await alone.services[0].health.check()

    alone.run(probe())
    assert all_rows(alone.database) == before


def test_a_service_that_was_given_up_for_dead_reports_its_sockets_again(cluster):
    ada, ben = cluster.table()
    Follower(ben, via=1)
    for _ in range(3):
        assert ada.get()["seats"][1]["online"]
        cluster.now += 5
        cluster.run(cluster.services[0].heartbeat.beat())
    assert not ada.get()["seats"][1]["online"]
    cluster.run(cluster.services[1].heartbeat.beat())
    cluster.report_presence(1)
    assert ada.get()["seats"][1]["online"]


def test_an_outage_that_cut_off_every_service_takes_nobody_offline(cluster):
    ada, ben = cluster.table()
    Follower(ben, via=1)
    cluster.now += 3600
    cluster.run(cluster.services[0].heartbeat.beat())
    assert ada.get()["seats"][1]["online"]
