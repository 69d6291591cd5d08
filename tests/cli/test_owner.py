"""The links that make an owner: from the start, and from `qwirkle owner`."""

import re
from datetime import date

from qwirkle.hosting.backup import back_up_if_due
from tests.cli.test_people import run
from tests.support.client import error_of
from tests.support.people import Browser
from tests.support.servers import Server, ThreadServer
from tests.support.tools import wait_for
from tests.support.tunnels import SharedServer, StandIns


def links_in(text):
    return re.findall(r"http\S+#owner=\S+", text)


def is_dead(server, link):
    stranger = Browser(server.url)
    return error_of(stranger.request("POST", "/codes/use", code=link, device=stranger.secret)) == (404, "bad_code")


def test_the_link_in_a_servers_log_ends_once_there_is_an_owner_and_no_later_start_prints_one(database):
    with Server(database) as server:
        (logged,) = links_in(server.log())
        assert Browser(server.url).post("/codes/look", code=logged)["kind"] == "owner"
        (link,) = links_in(run(database, "owner")[1])
        assert link.startswith(f"{server.url}/#owner=")
        (ada := Browser(server.url)).create("Ada")
        assert ada.use(link).home()["me"]["owner"]
        assert is_dead(server, logged) and is_dead(server, link)
        server.restart()
        assert links_in(server.log()) == [logged]


def test_a_shared_start_opens_an_owners_link_each_time_and_the_command_names_both_addresses(tmp_path):
    with SharedServer(StandIns(tmp_path)) as server:
        wait_for(server.opened, "the browser")
        assert server.opened() == [f"{link}&now" for link in links_in(server.log())]
        room = Browser(server.url).use(server.opened()[0]).create("Ada")
        server.restart()
        wait_for(lambda: len(server.opened()) == 2, "the browser")
        assert len(links_in(server.log())) == 1
        assert Browser(server.url).use(server.opened()[1]).codes() == {room.code}

        said = run(server.database, "owner")[1]
        assert [link.partition("/#")[0] for link in links_in(said)] == [server.links()[-1], server.url]
        assert "█" in said and "becomes Ada" in said


def test_an_owners_link_does_not_make_an_empty_database_worth_a_backup():
    """Or a server that has lost its database would go on to delete the backups of it."""
    with ThreadServer() as server:
        assert links_in(run(server.database, "owner")[1])
        back_up_if_due(server.folder / "games.db", 5, date.today())
        assert list(server.folder.glob("*-backups/*")) == []


def test_an_owners_link_runs_out_after_fifteen_minutes():
    with ThreadServer() as server:
        (link,) = links_in(run(server.database, "owner")[1])
        server.clock.advance(16 * 60)
        assert is_dead(server, link)
