"""The home page, and one person on two devices."""

import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, becomes
from tests.support.client import play_turn
from tests.support.home import agenda, slow_game
from tests.support.people import Browser, end_now


def group(device, title):
    return device.page.locator(".group", has=device.page.get_by_role("heading", name=title))


def test_the_home_page_says_what_waits_and_what_happened_and_draws_the_boards_without_loading_a_room(device, server):
    ada, ben = Browser(server.url), Browser(server.url)
    slow_game(ada, ben, turn_seconds=3 * 86400)
    end_now(rematch := slow_game(ada, ben))
    rematch[1].do("propose_rematch")
    play_turn(refused := slow_game(ada, ben))
    refused[0].do("ask_take_back")
    refused[1].do("answer_take_back", request=refused[1].get()["take_back"]["request"], agree=False)
    watched, removed = ben.create("Ben"), ben.create("Ben")
    ada.join(watched.code, "Ada", watch=True), ada.join(removed.code, "Ada")
    removed.do("remove", member=1)
    founding = ada.create().code
    ada.post(f"/rooms/{founding}/circle", name="Thursdays")
    server.service.cache.rooms.clear()

    phone = device().be(ada)
    expect(group(phone, "Waiting for you").get_by_role("link")).to_have_text(
        [re.compile("Your turn.*left"), re.compile("Ben wants a rematch")]
    )
    expect(group(phone, "While you were away").get_by_role("listitem")).to_have_text(
        [re.compile("Ben removed you from a game"), re.compile("Ben said no to your take-back")]
    )
    expect(phone.page.locator(f'a[href$="{watched.code}"]')).to_contain_text("You\u2019re watching")
    expect(group(phone, "Your circle")).to_contain_text("Thursdays")
    expect(phone.page.locator(f'a[href$="{founding}"], summary')).to_have_count(0)
    expect(phone.page).to_have_title("(4) Qwirkle")
    pieces = phone.page.locator(f'a[href$="{refused[0].code}"] .small-board path').first.get_attribute("d").count("M")
    assert server.service.cache.rooms == {}
    assert pieces == len(refused[0].get()["board"])
    phone.press("OK")
    expect(phone.page).to_have_title("(3) Qwirkle")


def test_what_was_read_seen_and_chosen_on_the_phone_is_so_on_the_other_device(device, server):
    ada, ben = Browser(server.url), Browser(server.url)
    waiting, (host, guest) = slow_game(ada, ben), slow_game(ada, ben)
    second = ada.another_device()
    play_turn([host])
    host.do("ask_take_back")
    guest.do("answer_take_back", request=guest.get()["take_back"]["request"], agree=False)
    play_turn([host, guest])
    guest.do("say", text="Your go")

    phone = device().sit_as(host)
    phone.is_told("", "replay")
    expect(phone.page.locator(".bar .unread")).to_be_visible()
    phone.press(phone.page.locator(".bar .unread"))
    becomes(lambda: (ada.row(host.code)["unread"], ada.row(host.code)["news"]), (0, None))

    tablet = device().sit_as(second.at(host.code))
    expect(tablet.page.locator(".bar [aria-expanded]")).to_have_accessible_name("Chat")
    guest.do("say", text="Hello?")  # The phone has its chat open.
    tablet.is_told("Hello?")
    expect(tablet.page.locator(".bar .unread")).to_have_count(0)
    assert tablet.flashed("replay") == [] and "said no" not in tablet.page.locator("#app").inner_text()

    end_now([host, guest])
    becomes(lambda: agenda(ada), [("turn", None)])
    tablet.press("Next game")
    tablet.page.wait_for_url(f"**/r/{waiting[0].code}")


def test_a_language_follows_its_person_and_an_error_follows_the_language(device, server):
    ada = Browser(server.url)
    ada.create()
    laptop = device(LAPTOP, routed=True).be(ada)
    laptop.text("Your games").wait_for()
    laptop.route("**/api/rooms", lambda route: route.abort())
    laptop.page.get_by_role("textbox", name="Your name").fill("Ada")
    laptop.press("Create room")
    english = laptop.page.locator(".problem").inner_text()
    laptop.menu("Settings")
    laptop.page.get_by_label("Language").select_option("de")
    expect(laptop.page.locator(".problem")).not_to_have_text(english)
    becomes(lambda: ada.post("/me/choices", choices={})["choices"].get("language"), "de")
    expect(device().be(ada.another_device()).text("Deine Spiele")).to_be_visible()
