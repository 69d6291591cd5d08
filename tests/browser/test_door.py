"""The door of rooms and circles: "That's me", "Let in", and the owner's link."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.deals import opened
from tests.browser.devices import LAPTOP, PLAY, SMALL_PHONE, becomes
from tests.browser.test_circles import faults, open_as
from tests.browser.test_people import sees_games
from tests.cli.test_people import run
from tests.support.circles import beat, begin, club
from tests.support.people import Browser, game_of_two, make_owner
from tests.support.servers import ThreadServer

NOT_ME = re.compile("^That.s not me")


def owners_link(server):
    return re.findall(r"#owner=\S+", run(server.database, "owner")[1])[0]


def pictures(device):
    return device.drawn().locator(".pictures img").evaluate_all("all => all.map(each => each.alt)")


def test_the_owner_lets_two_friends_in_with_one_tap_and_each_has_every_game(device, server):
    ada, ben, cleo = club(server.url, 3)
    make_owner(server, ada)
    games = [begin(ben, cleo)[0].code, ben.create("Ben").code]
    host, door = device(SMALL_PHONE).be(ada), f"c/{ada.door['code']}"
    host.text("Your circle").wait_for()
    assert not host.page.evaluate("performance.getEntries().some(({name}) => name.includes('requests'))")

    phones = [device(SMALL_PHONE).knock(door, "Ben"), device().knock(door, "Cleo")]
    phones[0].page.reload()
    expect(phones[0].text("Nobody who can let you in has this link open")).to_be_visible()
    becomes(lambda: pictures(host), pictures(phones[0]) + pictures(phones[1]))
    expect(host.page.locator(".knock li")).to_contain_text(["Gets all their games"] * 2)
    expect(host.button("Let in")).to_be_enabled()
    assert faults(host, phones[0]) == []
    host.press("Let in")
    for phone in phones:
        phone.page.locator(".circle").wait_for()
    expect(host.page.locator(".knock")).to_have_count(0)
    phones[0].page.goto(server.url)
    sees_games(phones[0], games)
    expect(phones[0].page.get_by_role("textbox", name="Your name")).to_have_value("Ben")

    host.menu("You and your devices")
    host.press(host.page.locator("li", has_text="as Cleo").get_by_role("button"))
    host.press(host.button("Undo").last)
    expect(phones[1].text("has been signed out")).to_be_visible()
    assert len(cleo.home()["me"]["devices"]) == 1


def test_the_faces_come_without_moving_the_form_and_a_name_needs_none_of_them(device, server):
    code = Browser(server.url).create("Ada").code
    for size in SMALL_PHONE, LAPTOP:
        phone, held = device(size, routed=True), []
        phone.route("**/faces", held.append)
        phone.page.goto(f"{server.url}/r/{code}", wait_until="commit")
        before = phone.button("Join").bounding_box()
        phone.page.unroute("**/faces")
        expect(phone.face("Ada")).to_be_in_viewport()
        assert phone.button("Join").bounding_box() == before
        assert phone.face("Ada").bounding_box()["y"] < before["y"]
        expect(phone.page.get_by_role("heading", name="Ada invites you")).to_be_visible()
    hasty = device(routed=True)
    hasty.route("**/faces", lambda route: None)  # Never answered.
    hasty.page.goto(f"{server.url}/r/{code}", wait_until="commit")
    hasty.page.get_by_role("textbox", name="Your name").fill("Ben")
    hasty.press("Join")
    assert hasty.arrive().player.get()["you"] == 1


def test_a_name_alone_takes_no_seat_and_the_host_lends_just_that_one(device, server):
    _, ben, (ada, seat) = game_of_two(server.url)
    other = ben.create("Ben")
    host, phone = device(LAPTOP).sit_as(ada), device().knock(f"r/{ada.code}", "Ben")
    expect(phone.text("Ada is here, and can let you in")).to_be_visible()
    expect(host.text("Gets this one place")).to_be_visible()
    board, notice = (host.drawn().locator(each).bounding_box() for each in (".stage > :first-child", ".knock"))
    assert board["y"] + board["height"] <= notice["y"]
    host.press("No: Ben")
    expect(phone.text("Ada said no")).to_be_visible()
    phone.press("Go back")
    phone.press(phone.face("Ben"))
    host.press("Let in")
    phone.arrive().holds(seat.get()["seats"][1]["hand"])
    assert Browser(server.url, phone.player.token).codes() == {ada.code} != {other.code}

    # Ben himself hears of it once, and can still take the seat back afterwards.
    own = device().be(ben)
    expect(own.text("Ada let another device in as you")).to_be_visible()
    own.page.goto(f"{server.url}/r/{ada.code}")
    own.arrive().menu("Who is here", "Take it back")
    expect(phone.text("no longer in this room")).to_be_visible()
    expect(own.page.locator(".knock")).to_have_count(0)


def test_a_wrong_face_is_taken_back_before_or_after_the_answer_and_renames_nobody(device, server):
    ada, ben, cleo = club(server.url, 3)
    make_owner(server, ada)
    host, phone = open_as(device(), ada), device().knock(f"c/{ada.door['code']}", "Ben")
    expect(host.button("Let in")).to_be_visible()
    phone.press(re.compile("^I.m not Ben"))
    expect(host.button("Let in")).to_have_count(0)
    phone.press(phone.face("Ben"))
    host.press("Let in")
    phone.press(NOT_ME)
    expect(phone.page.get_by_role("textbox", name="Your name")).to_have_value("")
    phone.press(phone.face("Cleo"))
    host.press("Let in")
    expect(phone.text("Welcome back, Cleo")).to_be_visible()
    assert [(me["name"], len(me["devices"])) for me in (ben.home()["me"], cleo.home()["me"])] == [
        ("Ben", 1),
        ("Cleo", 2),
    ]


def test_two_who_tap_one_face_are_answered_one_by_one_also_over_a_review(device, server):
    ada, ben = club(server.url, 2)
    beat(ben, ada)
    host, door = open_as(device(), ada), f"c/{ada.door['code']}"
    host.press("Review")
    host.page.locator(".review-chart").wait_for()
    first, second = device().knock(door, "Ben"), device().knock(door, "Ben")
    expect(host.text("More than one device")).to_be_visible()
    becomes(lambda: pictures(host), pictures(first))
    host.press("Let in")
    first.page.locator(".circle").wait_for()
    becomes(lambda: pictures(host), pictures(second))
    expect(host.text("More than one device")).to_be_visible()
    host.press("No: Ben")
    expect(second.text("Ada said no")).to_be_visible()


def test_a_phone_that_was_said_to_be_lost_is_told_so_and_can_ask_its_way_back(device, server):
    _, _, (ada, ben) = game_of_two(server.url)
    host, old = device(LAPTOP).sit_as(ada), device().sit_as(ben)
    new = device().knock(f"r/{ada.code}", "Ben")
    expect(old.text("Is that you, on another device?")).to_be_visible()
    old.page.goto(f"{server.url}/healthz")
    new.press("My old phone is lost")
    expect(host.text("Says the old phone is lost")).to_be_visible()
    host.press("Let in")
    expect(new.button(PLAY)).to_be_visible()
    old.page.goto(new.page.url)
    expect(old.text("reported lost. If you still have it, tap")).to_be_visible()
    old.press(old.face("Ben"))
    new.press("Let in")
    expect(old.button(PLAY)).to_be_visible()


def test_an_answer_waits_for_a_closed_page_and_a_television_is_not_asked(device, server):
    _, _, (ada, _) = game_of_two(server.url)
    host = device(LAPTOP).sit_as(ada)
    host.menu("Settings")
    (television := host.page.get_by_role("switch", name="Big-screen view")).check()
    with host.page.expect_response("**/requests.css"):
        phone = device().knock(f"r/{ada.code}", "Ben")
    phone.page.goto("about:blank")
    expect(host.drawn().locator(".knock")).to_have_count(0)
    television.uncheck()
    host.press("Let in")
    host.is_told("Ben is in")
    phone.page.goto(f"{server.url}/r/{ada.code}")
    expect(phone.button(NOT_ME)).to_be_visible()
    expect(phone.button(PLAY)).to_be_visible()


def test_whoever_gets_no_answer_is_told_the_other_ways_and_when_the_request_has_lapsed(device, server):
    _, _, (ada, ben) = game_of_two(server.url)
    phone = device()
    phone.page.clock.install()
    phone.knock(f"r/{ada.code}", "Ben")
    expect(phone.text("recovery link")).to_have_count(0)
    phone.page.clock.fast_forward(60_000)
    expect(phone.text("Nobody has answered yet")).to_be_visible()
    expect(phone.text("recovery link")).to_be_visible()
    ben.do("leave")
    expect(phone.text("no longer open")).to_be_visible()
    phone.press("Go back")
    expect(phone.page.locator("[data-known]")).to_have_count(1)


def test_a_recovery_link_ends_the_wait(device, server):
    _, ben, (ada, _) = game_of_two(server.url)
    phone = device()
    phone.page.clock.install()
    phone.knock(f"r/{ada.code}", "Ben").page.clock.fast_forward(60_000)
    phone.press("Have a code?")
    phone.page.get_by_role("textbox", name="Have a code?").fill(ben.post("/me/recovery")["url"])
    phone.press("Find")
    expect(phone.button(PLAY)).to_be_visible()


@pytest.mark.parametrize("is_ben", [True, False])
def test_someone_who_types_an_absent_players_name_is_asked_once(device, server, is_ben):
    ada, _ = opened(server)
    phone = device()
    phone.page.goto(f"{server.url}/r/{ada.code}")
    phone.page.get_by_role("textbox", name="Your name").fill("ben")
    phone.press("Join")
    expect(phone.text("We have a Ben already")).to_be_visible()
    phone.press(re.compile("^That.s me" if is_ben else "^No, I.m new"))
    expect(phone.text("Hello, Ben!" if is_ben else "You are watching")).to_be_visible()
    assert len(ada.get()["watchers"]) == (not is_ben)


def test_a_circles_table_sends_a_stranger_for_the_circles_link_and_tells_whoever_was_removed(device, server):
    ada, ben, cleo = club(server.url, 3)
    table = f"r/{begin(ada, ben)[0].code}"
    ada.do("remove_member", member=cleo.member)
    stranger = device()
    stranger.page.goto(f"{server.url}/{table}")
    for each, text in (stranger, "belongs to a circle"), (device().be(cleo, table), "A keeper removed you"):
        expect(each.text(text)).to_be_visible()
        expect(each.button("Join")).to_have_count(0)
        expect(each.button("Have a code?")).to_be_visible()


def test_an_owners_link_takes_a_tap_except_from_the_start_and_keeps_whoever_the_browser_is(device, server):
    def is_owner(each):
        secret = each.page.evaluate("JSON.parse(localStorage['qwirkle:device'] ?? 'null')")
        return Browser(server.url, secret).request("GET", "/me").json().get("me", {}).get("owner")

    laptop = device(LAPTOP).create("Ada")
    laptop.page.goto(f"{server.url}/{owners_link(server)}")
    expect(laptop.button("Continue")).to_be_visible()
    assert not is_owner(laptop)
    with laptop.page.expect_navigation(wait_until="load"):
        laptop.press("Continue")
    sees_games(laptop, [laptop.code])
    assert is_owner(laptop)

    afar = device(url=server.url.replace("127.0.0.1", "table.test"))
    afar.page.goto(f"{afar.url}/{(link := owners_link(server))}&now")
    expect(afar.button("Continue")).to_be_visible()
    near = device()
    near.page.goto(f"{server.url}/{link}&now")
    sees_games(near, [laptop.code])
    becomes(lambda: near.page.url, f"{server.url}/")


def test_a_private_server_offers_a_stranger_no_form_until_they_have_the_owners_link(device):
    with ThreadServer(public_url="https://games.example.org/") as server:
        make_owner(server, Browser(server.url))
        phone = device(SMALL_PHONE, server.url)
        phone.page.goto(server.url)
        expect(phone.text("Ask someone who plays here for an invite")).to_be_visible()
        expect(phone.button("Create room")).to_have_count(0)
        assert faults(phone) == []
        phone.page.get_by_role("textbox", name="Have a code?").fill(owners_link(server))
        phone.press("Find")
        expect(phone.button("Create room")).to_be_visible()
        expect(phone.text("Your games")).to_have_count(0)


def test_a_face_is_changed_by_a_tap_and_a_name_holds_wherever_it_is_changed(device, server):
    ada = Browser(server.url)
    room = ada.create()
    room.do("add_player", name="Mia")
    room.do("add_player", name="Kit")
    Browser(server.url).join(room.code, "Ben")
    Browser(server.url).join(room.code, "Eve", watch=True)
    laptop, phone = device(LAPTOP).sit_as(room), device(SMALL_PHONE).be(ada)
    name, box = laptop.page.get_by_role("textbox", name="Name"), phone.page.get_by_role("textbox", name="Your name")
    foot = laptop.drawn().locator(".lobby-foot").bounding_box()["y"]
    assert [each.bounding_box()["y"] < foot - 40 for each in laptop.page.locator(".person .name").all()] == [True] * 5
    expect(laptop.page.locator(".invitation")).to_be_in_viewport(ratio=1)
    assert laptop.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    laptop.press("Mia: name and animal")
    name.fill("Mimi")
    laptop.press("Close")
    laptop.press("Kit: name and animal")
    expect(name).to_have_value("Kit")
    laptop.press("Close")
    laptop.press("Your name and animal")
    name.fill("Mum")
    for choice in "Crab", "Lilac":
        laptop.press(laptop.page.get_by_role("radio", name=choice))
    assert faults(laptop) == []
    laptop.press("Save")
    expect(laptop.page.locator('.own-face [data-colour="lilac"] [src$="crab.svg"]')).to_be_visible()

    phone.page.goto(f"{server.url}/r/{Browser(server.url).create('Sam').code}")
    expect(box).to_have_value("Mum")
    box.fill("Adele")
    expect(phone.text("Mum gets this name in every game")).to_be_visible()
    phone.press("Join")
    expect(laptop.page.locator(".person .name").first).to_have_text("Adele")
    assert (ada.home()["me"]["name"], ada.home()["me"]["look"]) == ("Adele", {"animal": "crab", "colour": "lilac"})

    child = laptop.page.get_by_role("switch", name="With a child")
    laptop.press(child)
    laptop.press(laptop.text("House rules"))
    expect(child).to_be_checked()
    laptop.press(laptop.page.get_by_role("switch", name=re.compile("^Short game")))
    expect(child).not_to_be_checked()
