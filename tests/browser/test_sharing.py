"""The invite link: how far it reaches, and what becomes of it when a tunnel's address changes."""

import re

from playwright.sync_api import expect

from qwirkle.core.logic.addresses import SiteAddress
from qwirkle.core.storage.announcements import announce
from tests.browser.devices import LAPTOP
from tests.support.databases import transaction
from tests.support.people import Browser
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for
from tests.support.tunnels import SharedServer, StandIns


def link_box(device):
    return device.page.get_by_role("textbox", name="Invite link")


def test_without_sharing_the_lobby_says_how_to_let_friends_in(device):
    options = device().create().text("only on this computer").locator("code")
    expect(options).to_have_text(["--share", "--host 0.0.0.0"])
    assert options.evaluate_all("all => all.map(each => each.getClientRects().length)") == [1, 1]


def test_an_open_lobby_follows_the_address_and_says_what_kind_it_is(device):
    def open_tunnel(root, lasting=False):
        with transaction(server.database) as connection:
            announce(connection, "tunnel", root and SiteAddress(root, lasting), 0)

    with ThreadServer(share=True) as server:
        open_tunnel("https://first.test/")
        host = device(url=server.url).create()
        expect(link_box(host)).to_have_value(f"https://first.test/r/{host.code}")
        expect(host.text("works until the server is stopped")).to_be_visible()

        open_tunnel(None)
        expect(host.text("A new link is on its way")).to_be_visible()
        expect(link_box(host)).to_have_count(0)

        open_tunnel("https://second.test/")
        expect(link_box(host)).to_have_value(f"https://second.test/r/{host.code}")
        expect(host.text("the old one no longer works")).to_be_visible()

        server.kill()
        open_tunnel("https://lasting.test/", lasting=True)
        server.start()
        expect(link_box(host)).to_have_value(f"https://lasting.test/r/{host.code}")
        host.page.reload()
        expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
        expect(host.page.locator(".invitation .caution")).to_have_count(0)


def test_at_a_new_address_the_home_page_offers_last_times_link_and_says_that_it_will_not_last(device):
    def open_tunnel(root):
        with transaction(server.database) as connection:
            announce(connection, "tunnel", SiteAddress(root, False), 0)

    with ThreadServer(share=True) as server:
        open_tunnel("https://first.test/")
        host = device(url=server.url).create()
        host.press(host.text("House rules"))
        expect(host.text("a game over days needs a new link")).to_be_visible()
        host.player.invite("Ben")
        host.page.goto(server.url)
        expect(host.text("a game over days needs a new link")).to_be_visible()
        todays_link = host.page.get_by_role("textbox", name=re.compile("^Today.s link"))
        expect(todays_link).to_have_count(0)

        open_tunnel("https://second.test/")
        expect(todays_link).to_have_value(f"https://second.test/r/{host.code}")
        expect(host.text("Play again with Ben")).to_be_visible()

        keeper = Browser(server.url, host.player.token)
        code = keeper.post(f"/rooms/{host.code}/circle", name="The family")["circle"]["code"]
        host.page.goto(f"{server.url}/c/{code}")
        expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
        host.page.goto(server.url)
        open_tunnel("https://third.test/")
        expect(todays_link).to_have_value(f"https://third.test/c/{code}")


def test_two_friends_play_through_the_tunnel_and_the_host_is_told_when_they_need_a_new_link(device, tmp_path):
    with SharedServer(stand_ins := StandIns(tmp_path, proxy=True)) as server:
        host = device(LAPTOP, server.url).create()
        (root,) = wait_for(server.links, "the link")
        expect(link_box(host)).to_have_value(f"{root}/r/{host.code}")
        friends = [device(url=root, ignore_https_errors=True).join(host.code, name) for name in ("Ben", "Cleo")]
        host.press("Start game")
        for friend in friends:
            expect(friend.page.locator("[data-rack] [data-piece]")).to_have_count(6)

        stand_ins.kill_latest()
        expect(host.text("Your friends need a new link")).to_be_visible()
        host.menu("Invite friends")
        (new,) = wait_for(lambda: server.links()[1:], "the new link")
        expect(link_box(host)).to_have_value(re.compile(f"^{re.escape(new)}/r/"))

        table = host.page.url
        host.page.goto("about:blank")
        stand_ins.kill_latest()
        wait_for(lambda: server.links()[2:], "a third link")
        host.page.goto(table)
        expect(host.text("Your friends need a new link")).to_be_visible()
