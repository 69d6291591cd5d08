"""The owner's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE, becomes
from tests.browser.test_circles import faults
from tests.support.circles import Fellow, beat
from tests.support.owners import Owner
from tests.support.people import Browser
from tests.support.tools import wait_for


@pytest.fixture
def family(server):
    """Ada, who is the owner, and three persons who are all Gran."""
    ada = Fellow.found(server.url)
    ada.do("add_guest", name="<b>Kit</b>")
    grans = [ada.bring("Gran") for _ in range(3)]
    for gran in grans:
        beat(gran, ada)
    return Owner.of(server, ada.secret), grans


def at_home(device, person, size, **options):
    screen = device(size, **options)
    screen.context.add_init_script(f"""localStorage["qwirkle:device"] = '"{person.secret}"'""")
    screen.page.goto(screen.url)
    screen.page.locator("a[href*='/r/']").first.wait_for(state="attached")
    return screen


def test_the_owner_merges_duplicates_with_one_tap_and_undoes_it(device, family):
    owner, grans = family
    other = at_home(device, grans[0], LAPTOP)
    other.menu()
    expect(other.button("Add a device")).to_be_visible()
    expect(other.button("Your server")).to_have_count(0)

    ada = at_home(device, owner, SMALL_PHONE)
    ada.menu("Your server", "Possible duplicates (1)")
    ada.press(ada.page.get_by_role("checkbox").last)
    assert faults(ada) == []
    ada.press("Merge these 2")
    ada.is_told("Gran is one person now.")
    assert [len(gran.codes()) for gran in grans] == [2, 2, 1]
    ada.press("Undo")
    ada.press("Undo")
    ada.is_told("two people again")
    assert [len(gran.codes()) for gran in grans] == [1, 1, 1]


def test_the_owner_looks_after_people_and_rooms_and_downloads_a_backup(device, server, family):
    owner, grans = family
    (ben := Browser(server.url)).create("Ben")
    ada = at_home(device, owner, LAPTOP)
    ada.menu("Your server")
    with ada.page.expect_download() as download:
        ada.press("Download a fresh copy")
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
    ada.press(switch := ada.page.get_by_role("switch", name="Open to all"))
    wait_for(lambda: owner.get()["open_to_all"], "the server to open")
    expect(switch).to_be_checked()
    assert faults(ada) == []

    ada.press("People (5)")
    expect(ada.text("Guest: <b>Kit</b>")).to_be_visible()
    ada.page.get_by_role("textbox", name="Find a name").fill("be")
    expect(ada.page.locator(".server-row")).to_have_count(1)
    ada.press(re.compile("^Ben"))
    assert faults(ada) == []
    ada.press("Send a link")
    link = ada.page.get_by_role("textbox", name="Sign-in link").input_value()
    assert Browser(server.url).use(link).codes() == ben.codes()
    ada.press("Close")
    ada.press(ada.button(re.compile("^Sign out:")).first)
    ada.press("Sign out")
    wait_for(lambda: ben.request("GET", "/me").status_code == 401, "the sign-out")
    ada.press("Same person as…")
    ada.press(ada.button(re.compile("^Gran")).first)
    ada.press("Merge into Gran")
    expect(ada.text("Nobody has that name.")).to_be_visible()
    assert sorted(len(gran.codes()) for gran in grans) == [1, 1, 2]

    ada.press("Close")
    ada.press("Rooms (5)")
    ada.press(ada.page.get_by_role("dialog").locator("summary").first)
    expect(ada.button("Send a link: Gran")).to_be_visible()
    assert faults(ada) == []
    ada.press("Delete the room")
    ada.press("Delete the room")
    ada.is_told("The room is deleted.")
    assert [len(gran.codes()) for gran in grans] == [1, 1, 1]


def test_a_second_change_counts_while_the_first_is_not_yet_shown(device, family):
    owner, _ = family
    ada = at_home(device, owner, LAPTOP, routed=True)
    ada.menu("Your server", "Rooms (4)")
    rooms = ada.page.get_by_role("dialog").locator("details")
    expect(rooms).to_have_count(4)
    ada.route(re.compile(r"/server/rooms\?"), lambda route: None)  # Never answered.
    ada.page.evaluate("window.setTimeout = () => 0")  # Nor given up.
    for place, left in enumerate([3, 2]):
        ada.press(rooms.nth(place).locator("summary"))
        ada.press(rooms.nth(place).get_by_role("button", name="Delete the room"))
        ada.press("Delete the room")
        becomes(lambda: owner.get("/rooms")["total"], left)
