"""Being together from afar: live drafts, pointing, and the call."""

import re

from playwright.sync_api import expect

from tests.browser.deals import opened, play
from tests.browser.devices import LAPTOP, PLAY, KeyboardDevice
from tests.support.circles import club

UNDER = [0, 1, "blue circle"]
CALL = "https://calls.example.org/family"
JOIN = re.compile("^Join the call")


def television(device, player):
    screen = device(LAPTOP)
    screen.context.add_init_script(f"localStorage['qwirkle:tv:{player.code}'] = true")
    return screen.sit(player.invite("TV", watch=True))


def test_an_open_draft_is_seen_live_and_pointing_moves_no_piece(device, server):
    ada, ben = opened(server, open_hands=True)
    child, parent, tv = device().sit(ben), device(LAPTOP, kind=KeyboardDevice).sit(ada), television(device, ada)
    child.lay(ben.get(), [UNDER])
    for each in (parent, tv):
        expect(each.page.get_by_alt_text("Ben is trying: blue circle; column 0, row 1")).to_be_visible()
        expect(each.text("Ben is laying pieces")).to_be_visible()

    parent.press("Point")
    expect(parent.button(re.compile("^Point at: red square"))).to_be_focused()
    for key in ("ArrowLeft", "ArrowUp", "Enter"):
        parent.page.keyboard.press(key)
        parent.drawn()
    said = "Ada points at: an empty place; red circle below; column 0, row -1"
    for each in (child, tv):
        expect(each.page.locator("#announcer")).to_contain_text(said)
        expect(each.page.locator(".point .avatar")).to_have_count(1)
    parent.page.keyboard.press("Escape")
    expect(parent.button("Point")).to_be_focused()

    # With a piece in hand and another on the board: a tap on a lit cell, on the draft, and a drag from it.
    child.press(child.piece("green circle"))
    child.press("Point")
    expect(child.text("Tap any place")).to_be_visible()
    child.swipe([child.point(0, 1), child.point(1, 1), child.point(2, 1)])
    for cell in ((0, 2), (0, 1)):
        child.tap(*child.point(*cell))
        expect(parent.page.locator("#announcer")).to_contain_text("column {}, row {}".format(*cell))
    assert child.page.locator(".drafted").evaluate_all("all => all.map(each => each.dataset.at)") == ["0,1"]
    child.lay(ben.get(), [[0, 2, "green circle"]])  # The rack ends the pointing.
    expect(tv.page.locator(".tried")).to_have_count(2)

    child.press(PLAY)
    expect(tv.page.locator(".laid")).to_have_count(5)
    expect(tv.page.locator(".tried, .point, .laying")).to_have_count(0)
    parent.lay(ada.get(), [[0, -1, "orange circle"]])
    expect(child.page.locator(".tried")).to_have_count(1)
    parent.page.close()
    expect(child.page.locator(".tried, .laying")).to_have_count(0)


def test_a_secret_draft_shows_only_that_there_is_one_and_a_far_point_moves_no_camera(device, server):
    ada, ben = opened(server)
    laptop, phone = device(LAPTOP).sit(ben), device().sit(ada)
    laptop.lay(ben.get(), [UNDER])
    expect(phone.text("Ben is laying pieces")).to_be_visible()
    expect(phone.page.locator(".tried")).to_have_count(0)

    camera = phone.camera()
    laptop.press("Point")
    expect(laptop.button("Done")).to_be_visible()
    laptop.tap(*laptop.point(6, 0))
    expect(phone.button("Look!")).to_be_visible()
    assert phone.camera() == camera
    phone.press("Look!")
    expect(phone.page.locator(".point")).to_be_in_viewport()
    laptop.back()
    expect(laptop.button("Point")).to_be_visible()
    play(ben, UNDER)
    expect(phone.page.locator(".point, .laying")).to_have_count(0)


def paste_call(device, text):
    device.press("Add your call\N{RIGHT SINGLE QUOTATION MARK}s link")
    device.page.get_by_role("dialog").get_by_role("textbox").focus()
    device.page.keyboard.insert_text(text)
    device.press("Show it to everyone here")


def test_a_pasted_invitation_becomes_join_the_call_in_the_lobby_at_the_table_and_in_a_circle(device, server):
    host = device(LAPTOP).create()
    guest = device().join(host.code, "Ben")
    paste_call(host, "http://calls.example.org/family")
    host.is_told("It has to begin with https://")
    host.press("Close")
    paste_call(host, f" <b>Come</b> along!\n{CALL}\nPasscode: 4711 ")
    link = guest.page.get_by_role("link", name=JOIN)
    expect(link).to_have_text("Join the call calls.example.org")
    assert [link.get_attribute(name) for name in ("href", "rel")] == [CALL, "noopener noreferrer"]

    host.press("Start game")
    guest.press(guest.page.locator(".table .call").get_by_role("button", name="Not now"))
    expect(link).to_have_count(0)
    guest.press("Chat")
    expect(link).to_be_visible()
    host.press("Change the call\N{RIGHT SINGLE QUOTATION MARK}s link")
    host.press("Take the link away")
    expect(link).to_have_count(0)

    keeper, member = club(server.url, 2)
    door = f"c/{keeper.view()['code']}"
    laptop, phone = device(LAPTOP).be(keeper, door), device().be(member, door)
    paste_call(laptop, "meet.google.com/abc-defg-hij")
    expect(phone.page.get_by_role("link", name=JOIN)).to_have_text("Join the call meet.google.com")
    keeper.do(keeper.round_for_all())
    expect(phone.page.locator(".table").get_by_role("link", name=JOIN)).to_be_visible()
