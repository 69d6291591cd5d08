"""A person keeps their games, whatever becomes of their devices or of the server's address."""

import re

from playwright.sync_api import expect

from tests.browser.deals import opened, play
from tests.browser.devices import LAPTOP, PLAIN_HOST, PLAY
from tests.support.client import HTTP, Player, play_turn
from tests.support.databases import FIXTURES, expected_of, load_fixture
from tests.support.people import Browser, end_now
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for


def sees_games(device, codes):
    rows = device.page.locator(".my-games > .group", has_not_text="Played lately")
    for code in codes:
        expect(rows.locator(f'a[href$="/{code}"]')).to_be_visible()
    expect(rows.locator('a[href*="/r/"]')).to_have_count(len(codes))


def device_link(device):
    device.menu("Add a device")
    return device.page.locator("[data-device-link]").get_attribute("data-device-link")


def enter_code(device, typed):
    device.page.goto(device.url)
    device.page.get_by_role("textbox", name="Have a code?").fill(typed)
    device.press("Find")


def test_five_games_outlast_a_second_device_a_lost_phone_a_new_address_and_an_empty_database(device, server):
    phone = device().create("Ada")
    codes = [phone.code]
    for name in ("Ben", "Cleo", "Dev", "Eve"):
        friend = Player.create(server.url, name)
        codes.append(phone.join(friend.code, "Ada").code)
        friend.do("start")
    phone.page.goto(server.url)
    sees_games(phone, codes)

    laptop = device(LAPTOP)
    laptop.page.goto(device_link(phone))
    laptop.press("Continue")
    sees_games(laptop, codes)
    expect(phone.text("A device has been added")).to_be_visible()
    assert laptop.page.url == f"{server.url}/"

    # The phone is lost, with a game open on it.
    phone.page.goto(f"{server.url}/r/{friend.code}")
    lost = phone.arrive().player
    laptop.menu("You and your devices", re.compile("^Sign out: .*added"), "Sign out")
    expect(phone.text("has been signed out")).to_be_visible()
    assert lost.request("GET").status_code == 401
    laptop.press("Recovery link")
    recovery = laptop.page.get_by_role("textbox", name="Recovery link").input_value()

    elsewhere = device(url=server.url.replace("127.0.0.1", PLAIN_HOST))
    enter_code(elsewhere, f"My link: {recovery} ")
    sees_games(elsewhere, codes)
    elsewhere.page.goto(f"{elsewhere.url}/r/{friend.code}")
    rack = elsewhere.arrive().rack()

    right = server.database
    server.move_to(f"sqlite:///{server.folder / 'empty.db'}")
    expect(elsewhere.text("another database")).to_be_visible()
    laptop.page.goto(server.url)
    expect(laptop.text("another database")).to_be_visible()
    sees_games(laptop, codes)
    server.move_to(right)
    for each in (elsewhere, laptop):
        each.set_hidden(False)
    expect(elsewhere.button(PLAY)).to_be_visible()
    expect(laptop.text("another database")).to_be_hidden()
    assert elsewhere.rack() == rack != []


def test_a_browser_of_the_first_release_brings_its_seats_from_storage_and_cookie(device, database, tmp_path):
    load_fixture(FIXTURES[0], database, tmp_path)
    playing = [room for room in expected_of(FIXTURES[0]) if room["people"][0]["view"]["phase"] != "finished"]
    (stored, stored_token), (baked, baked_token) = [(room["code"], room["people"][0]["token"]) for room in playing[:2]]
    with ThreadServer(database) as upgraded:
        phone = device(url=upgraded.url)
        cookie = {"name": "qwirkle_seats", "value": f"{baked}.{baked_token}", "domain": "127.0.0.1"}
        phone.context.add_cookies([cookie | {"path": "/api/seats"}])
        phone.page.goto(f"{upgraded.url}/healthz")
        phone.page.evaluate(
            "([key, token]) => (localStorage[key] = token)", [f"qwirkle:seat:{stored}", f'"{stored_token}"']
        )
        phone.page.goto(f"{upgraded.url}/r/{stored}")
        assert phone.arrive().player.get()["me"] == Player(upgraded.url, stored, stored_token).get()["me"]
        phone.page.goto(upgraded.url)
        sees_games(phone, [stored, baked])


def test_the_list_of_games_is_live_has_no_limit_and_folds_away_what_is_over(device, server):
    ada, ben = opened(server)
    phone = device().sit(ada)
    person = Browser(server.url, phone.player.token)
    codes = [ada.code, *(person.create().code for _ in range(21))]
    phone.page.goto(server.url)
    sees_games(phone, codes)
    play(ben, [0, 1, "blue circle"])
    ben.do("say", text="Your go")
    first = phone.page.locator(".box a").first
    expect(first).to_have_text(re.compile(r"1 unread Your turn Ada you 3 Ben 2"))
    phone.press("Hide: Ada and Ben")
    sees_games(phone, codes[1:])
    phone.press(phone.page.locator("summary", has_text="Hidden"))
    phone.press("Bring back: Ada and Ben")
    sees_games(phone, codes)
    end_now([ada, ben])
    phone.press(phone.page.locator(".calls a", has_text="You won!"))
    phone.arrive()
    wait_for(lambda: not person.row(ada.code)["news"], "the result to count as seen")
    phone.page.goto(server.url)
    expect(phone.page.locator(".group", has_text="Played lately").locator("a")).to_have_text(
        re.compile(r"You won! .* \d+ \w+ \d{4}")
    )


def test_a_browser_with_games_asks_before_a_code_and_joining_needs_both_sides(device, server):
    phone, laptop = device().create("Ada"), device(LAPTOP).create("Ada at work")
    laptop.page.goto(used := device_link(phone))
    laptop.press("Switch to Ada")
    sees_games(laptop, [phone.code])
    laptop.menu("You and your devices", "Switch to Ada at work")
    sees_games(laptop, [laptop.code])
    phone.press("Make another")
    enter_code(laptop, phone.page.locator(f'[data-device-link]:not([data-device-link="{used}"]) .code').inner_text())
    laptop.press(re.compile("^Join the two"))
    expect(laptop.text("on a device where you already play")).to_be_visible()
    expect(phone.page.locator(".pictures")).to_have_js_property(
        "innerHTML", laptop.page.locator(".pictures").inner_html()
    )
    assert Browser(server.url, laptop.player.token).codes() == {laptop.code}
    phone.press("Let in")
    sees_games(laptop, [phone.code, laptop.code])


def test_a_person_changes_their_name_here_and_everywhere_and_deletes_themselves(device, server):
    ada, ben = opened(server)
    phone = device().sit_as(ben)
    phone.menu("Add a device", "You and your devices", "Your name and animal")
    name = phone.page.get_by_role("textbox", name="Name")
    expect(name).to_have_value("Ben")
    name.fill("Benno")
    phone.press("Save")
    expect(phone.page.locator(".player .name").last).to_have_text("Benno")
    expect(name).to_have_count(0)
    phone.back(), phone.back()
    phone.menu("Who is here", "Your name and animal")
    name.fill("Papa")
    phone.press("Save")
    expect(phone.page.locator(".player .name").last).to_have_text("Papa")
    expect(name).to_have_count(0)
    phone.page.goto(server.url)
    phone.menu("You and your devices", "Delete me")
    phone.text("be undone").wait_for()
    phone.press("Delete me")
    expect(phone.text("Match colours")).to_be_visible()
    assert [(seat["name"], seat["left"]) for seat in ada.get()["seats"]] == [("Ada", False), ("Papa", True)]


def test_alone_against_a_bot_a_new_phone_is_told_the_ways_back(device, server):
    ada = Player.create(server.url)
    ada.do("add_bot", level="easy")
    ada.do("start")
    expect(device().knock(f"r/{ada.code}", "Ada").text("recovery link")).to_be_visible()


def test_a_player_whose_turn_was_skipped_while_their_page_was_closed_is_told_by_whom(device, server):
    ada, ben = opened(server)
    phone = device().sit(ben)
    room = phone.page.url
    phone.page.goto("about:blank")
    server.let_pass(130)
    ada.do("skip", turn=ada.get()["turn"]["number"])
    play_turn([ada, ben])
    phone.page.goto(room)
    expect(phone.page.locator(".prompt")).to_contain_text("Ada skipped your turn")


def test_a_host_may_delete_a_room_whose_creator_has_gone_and_is_told_that_leaving_last_deletes_it(device, server):
    ada = Player.create(server.url)
    phone = device().join(ada.code, "Ben")
    phone.menu("Who is here")
    expect(phone.button("Delete the room")).to_have_count(0)
    ada.do("leave")
    expect(phone.button("Delete the room")).to_be_visible()
    phone.back()
    phone.menu("Leave for good")
    expect(phone.text("so the room is deleted")).to_be_visible()
    phone.press("Leave for good")
    wait_for(lambda: HTTP.get(f"{server.url}/api/rooms/{ada.code}/door").status_code == 404, "the room to go")
