import csv
import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.test_access import axe_findings
from tests.support.circles import Fellow, beat, begin, circle_where, club, play_briefly, tables_of
from tests.support.client import Program, play_turn
from tests.support.people import end_now
from tests.support.tools import wait_for


def come_in(device, link, name):
    device.page.goto(link)
    device.page.get_by_role("textbox", name="Your name").fill(name)
    device.press("Join")
    return as_fellow(device)


def as_fellow(device):
    """Whoever has a circle's page open, for speaking the public interface as them."""
    device.page.locator(".circle").wait_for()
    fellow = Fellow(device.url, device.page.evaluate("JSON.parse(localStorage['qwirkle:device'])"))
    (fellow.door,) = fellow.home()["circles"]
    return fellow


def open_as(device, fellow):
    device.be(fellow, f"c/{fellow.door['code']}")
    device.page.locator(".circle").wait_for()
    return device


def finish_and_go_back(device, tables):
    """Its own table ends last, or the page might have gone back by itself."""
    play_briefly(sorted(tables, key=lambda players: players[0].code == device.code))
    device.press("To the circle")


def faults(*devices):
    return [fault for each in devices for fault in (*each.overflowing(), *axe_findings(each.page))]


def test_nine_people_get_from_one_link_through_two_rounds_to_the_nights_winner(device, server):
    ada, eva, ivo, television = device().create("Ada"), device(SMALL_PHONE), device(), device(LAPTOP)
    for name in "Ben", "Cleo", "Dev":
        Program(server.url, ada.code, None).invite(name)
    eva.page.clock.install()
    eva.join(ada.code, "Eva")
    expect(eva.text("Ada can open a second table.")).to_be_visible()
    ada.press("Open a second table")
    host = as_fellow(ada)
    eva.press("Join the circle")
    stayers = [host, as_fellow(eva), *map(host.bring, ["Ben", "Cleo", "Dev", "Finn", "Gus"])]
    leaver, link = host.bring("Hana"), ada.page.get_by_role("textbox", name="link").input_value()
    television.page.goto(link)
    television.menu("Use this screen as the TV")

    with ExitStack() as pages:
        for each in *stayers[2:], leaver:
            circle_where(pages.enter_context(each.follow()))
        expect(ada.text("8 players")).to_be_visible()
        assert faults(eva) == []
        ada.button("Start game night").dblclick()  # `double_tap` looks at the page, which may be gone by then.
        for each, fellow in zip((ada, eva), stayers, strict=False):
            assert each.arrive().code == fellow.table().code
    latecomer = come_in(ivo, link, "Ivo")
    expect(ivo.text("2 tables are still playing. Stay here")).to_be_visible()
    first = tables_of([*stayers, leaver])
    server.restart()
    for players in first:
        play_turn(players)
    for each in ada, eva:
        each.sees(each.player.get())
    finish_and_go_back(ada, first)
    eva.page.locator(".result, .circle").wait_for()
    eva.page.clock.run_for(15_000)
    eva.page.wait_for_url(link)

    with ExitStack() as pages:
        for each in stayers[2:]:
            circle_where(pages.enter_context(each.follow()))
        expect(eva.text("so not dealt in: Hana.")).to_be_visible()
        expect(eva.text("8 players")).to_be_visible()
        eva.press("Start round 2")
        for each in ada, eva, ivo:
            each.arrive()
    expect(television.page.locator(".circle-table li")).to_have_count(8)
    finish_and_go_back(ada, tables_of([*stayers, latecomer]))
    ada.press("End the night")
    ada.press(ada.page.get_by_role("dialog").get_by_role("button", name="End the night"))
    ada.page.locator(".circle-winner").wait_for()

    standings = host.standings("night")
    assert {row["name"] for row in standings if row["games"] != 2} == {"Hana", "Ivo"} and len(standings) == 9
    for each in ada, television:
        expect(each.page.locator(".circle-winner")).to_contain_text(standings[0]["name"])
        expect(each.page.locator(".circle-standings tbody .name")).to_have_text([row["name"] for row in standings])
    assert faults(ada, television) == []


def test_an_invitation_needs_no_link_and_any_member_can_review_and_download_the_games(device, server):
    ada, ben, cleo = club(server.url, 3)
    beat(ben, cleo)
    host, guest = open_as(device(LAPTOP, color_scheme="dark"), ada), open_as(device(), ben)
    host.press("Review")
    host.page.locator(".review-chart").wait_for()
    host.back()
    with host.page.expect_download() as download:
        host.press("Download (CSV)")
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [(row["name"], row["won"]) for row in rows] == [("Ben", "1"), ("Cleo", "0")]
    expect(host.page.locator(".circle-chart li")).to_have_text(["Ben1"])
    assert faults(host) == []

    host.press("New game")
    host.press("Invite 1 player")
    expect(host.text("Invited, and not here yet: Ben.")).to_be_visible()
    guest.page.goto(guest.url)
    guest.press(guest.page.get_by_role("link", name="Ada invites you to a game"))
    guest.press(guest.button("Join"))
    assert guest.arrive().code == host.arrive().code
    expect(host.button("Start game")).to_be_enabled()


def test_whoever_put_off_the_invitation_can_still_join_and_the_room_that_they_leave_is_no_table(device, server):
    ada = Fellow(server.url)
    room = ada.create("Ada")
    for name in "Ben", "Cleo", "Dev":
        Program(server.url, room.code, None).invite(name)
    with room.socket():
        finn = device().join(room.code, "Finn")
        ada.door = ada.post(f"/rooms/{room.code}/circle", name="The family")["circle"]
        finn.press("Not now")
        expect(finn.button("Join the circle")).to_be_visible()
        wait_for(lambda: ada.view()["tables"])
    expect(finn.text("Ada isn\u2019t in the room")).to_be_visible()
    wait_for(lambda: not ada.view()["tables"])
    finn.press("Join the circle")
    assert as_fellow(finn).door["id"] == ada.door["id"]
    expect(device().join(room.code, "Gus").text("Ask whoever invited you for the circle")).to_be_visible()


def test_a_game_that_a_bot_wins_for_someone_who_left_has_no_winner(device, server):
    ada, ben, cleo = club(server.url, 3)
    leaver, *stayers = begin(ada, ben, cleo)
    phone = open_as(device(), ben)
    phone.press("Your turn: Qwirkle")
    phone.arrive()
    leaver.do("leave")
    end_now(stayers)
    expect(phone.page.locator(".result")).to_contain_text("No winner")
    expect(phone.page.locator(".result")).to_contain_text("Ada had left")
    phone.page.goto(phone.url)
    expect(phone.page.locator(".my-games").last).to_contain_text("No winner")
    assert ben.record() == {"Ben": (1, 0), "Cleo": (1, 0)}


def test_a_television_that_watches_a_table_comes_back_after_the_game(device, server):
    ada, ben = club(server.url, 2)
    ada.do(ada.round_for_all())
    television, link = device(LAPTOP), f"{server.url}/c/{ada.door['code']}"
    television.page.clock.install()
    television.page.goto(link)
    television.menu("Use this screen as the TV")
    with television.page.expect_response("**/api/rooms/*/circle"):
        television.press("Watch: Table 1")
    (players,) = tables_of([ada, ben])
    players[0].do("resign", game=1, seat=0)
    television.page.locator(".result, .circle").wait_for()
    television.page.clock.run_for(15_000)
    expect(television.page.locator(".circle-table li").first).to_contain_text("resigned")


def test_a_keeper_lends_a_place_takes_it_back_replaces_the_link_and_removes_a_member(device, server):
    ada, ben = club(server.url, 2)
    beat(ben, ada)
    keeper, phone, link = open_as(device(), ada), device(), f"{server.url}/c/{ada.door['code']}"
    phone.knock(f"c/{ada.door['code']}", "Ben")
    keeper.press("Let in")
    expect(phone.page.locator("tr.own td").nth(1)).to_have_text("1")
    keeper.menu("Members", "Change: Ben", "Undo")
    wait_for(lambda: not ada.view()["carries"], "the loan to end")
    expect(phone.page.locator("tr.own")).to_have_count(0)
    keeper.back(), keeper.back()

    phone = open_as(device(), ben)
    keeper.menu("Name and link", "Replace the link")
    keeper.press(keeper.button("Replace the link").last)
    expect(phone.page).not_to_have_url(link)
    phone.page.goto(link)
    phone.page.locator(".circle").wait_for()
    keeper.press("Close")
    keeper.menu("Members")
    keeper.press(keeper.button(re.compile("^Change: Ben")).first)
    keeper.press(remove := re.compile("^Remove Ben"))
    expect(keeper.text("The circle gets a new link")).to_be_visible()
    second_link = keeper.page.url
    keeper.press(keeper.button(remove).last)
    expect(keeper.page).not_to_have_url(second_link)
    expect(phone.text("no longer in this circle")).to_be_visible()
    phone.page.goto(link)
    expect(phone.text("No such circle")).to_be_visible()
    keeper.back()
    keeper.press("Invite friends")
    expect(keeper.page.get_by_role("textbox", name="link")).to_have_value(f"{server.url}/c/{ada.view()['code']}")


def test_a_circle_without_a_time_zone_takes_its_keepers(device, server):
    ada, _ = club(server.url, 2)
    keeper = open_as(device(), ada)
    zone = keeper.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone")
    wait_for(lambda: ada.view()["time_zone"] == zone, "the circle to have a zone")
    assert faults(keeper) == []


def test_a_second_table_keeps_the_rooms_house_rules(device, server):
    ada = device().create("Ada")
    ada.page.get_by_text("With a child").click()
    expect(ada.text("Open hands, Free opening")).to_be_visible()
    for name in "Ben", "Cleo", "Dev":
        Program(server.url, ada.code, None).invite(name)
    device().join(ada.code, "Eva")
    ada.press("Open a second table")
    host = as_fellow(ada)
    with ExitStack() as pages:
        for each in map(host.bring, ["Ben", "Cleo", "Dev", "Finn"]):
            circle_where(pages.enter_context(each.follow()))
        expect(ada.text("Open hands · Free opening · Short game · Hints")).to_be_visible()
        ada.press("Change")
        ada.page.locator(".backdrop summary").click()
        ada.page.get_by_role("switch", name="Short game").click()
        expect(ada.text("Open hands, Free opening, and Hints")).to_be_visible()
        ada.press("Start game night · 5 players")
        settings = ada.arrive().player.get()["settings"]
    assert [rule for rule, on in settings.items() if on is True] == ["open_hands", "free_opening", "hints"]
