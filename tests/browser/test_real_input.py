"""Input as people give it: in any order, a little off, and with the focus wherever it was left."""

from math import log2

import pytest
from playwright.sync_api import expect

from tests.browser.deals import dealt, opened, play
from tests.browser.devices import LAPTOP, PLAY, becomes, middle
from tests.support.circles import club
from tests.support.client import Player
from tests.support.tools import wait_for

REDS = ["red star", "red clover", "red starburst", "blue circle", "green circle", "yellow clover"]


def drafted(device):
    return device.drawn().locator(".drafted").evaluate_all("all => all.map(each => each.dataset.at).sort()")


def test_a_line_is_laid_from_its_outer_end_and_play_says_what_is_missing(device, server):
    ada, ben = dealt(server, second=REDS)
    play(ada, [0, 0, "red circle"], [1, 0, "red square"], [2, 0, "red diamond"])
    phone = device().sit(ben)
    phone.press("Zoom out")
    phone.swipe([(300 - 25 * step, 200) for step in range(5)])
    phone.press(phone.piece("red star"))
    expect(phone.cell(3, 0)).to_be_visible()
    expect(phone.cell(5, 0)).to_have_count(0)
    phone.tap(*phone.point(5, 0))
    expect(phone.page.locator(".missing")).to_have_count(2)
    phone.tap(*middle(phone.button(PLAY)))
    phone.is_told("2 pieces are still missing")
    assert phone.page.locator(".conflict").count() == 0
    phone.lay(ben.get(), [[3, 0, "red clover"]])
    expect(phone.page.locator(".advice")).to_have_text("One piece is still missing, in the gap.")
    phone.lay(ben.get(), [[4, 0, "red starburst"]])
    phone.press("Play 12")
    wait_for(lambda: ben.get()["seats"][1]["score"] == 12)


def test_on_small_cells_a_miss_neither_lays_nor_lifts_a_piece(device, server):
    _, ben = opened(server)
    phone = device().sit(ben)

    def shrink():
        phone.page.locator(".board").dispatch_event(
            "wheel", {"deltaY": 400 * log2(phone.cell_size() / 19), "clientX": 195, "clientY": 350}
        )
        becomes(phone.cell_size, pytest.approx(19, abs=0.1))

    phone.press(phone.piece("red star"))
    expect(phone.cell(1, 1)).to_be_visible()
    shrink()
    x, y = phone.point(0, 1)
    phone.tap(x + 10, y)
    assert (drafted(phone), phone.cell_size()) == ([], 44)
    phone.lay(ben.get(), [[0, 1, "blue circle"]])
    shrink()
    x, y = phone.point(0, 1)
    phone.swipe([(x, y), (x + 9, y), (x + 18, y)])
    assert (drafted(phone), phone.cell_size()) == (["0,1"], 44)
    phone.press(phone.piece("green circle"))
    expect(phone.cell(0, 2)).to_be_visible()
    shrink()
    x, y = phone.point(0, 2)
    phone.tap(x, y - 10)
    assert (drafted(phone), phone.cell_size()) == (["0,1"], 44)
    phone.tap(*phone.point(0, 1))
    phone.is_told("Back in your hand: blue circle.")


def test_arrows_add_no_bot_and_a_dialog_outlasts_a_press_that_is_dragged_out_of_it(device, server):
    ada = Player.create(server.url)
    laptop = device(LAPTOP).sit(ada)
    page = laptop.page
    levels = page.get_by_role("combobox", name="Add a bot")
    first = levels.locator("option").nth(1).get_attribute("value")
    levels.focus()
    for key in ("ArrowDown", "ArrowDown", "End", "e", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".people .name")).to_have_count(2)
    laptop.press("Menu")
    page.mouse.move(*middle(page.locator(".dialog h2")))
    page.mouse.down()
    page.mouse.move(5, 400)
    page.mouse.up()
    assert laptop.drawn().get_by_role("dialog").count() == 1
    laptop.tap(5, 400)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [seat["bot"] for seat in ada.get()["seats"]] == [None, first]


def test_a_reply_moves_no_button_of_a_dialog_and_does_not_follow_into_a_question(device, server):
    ada, _ = club(server.url, 2)
    phone = device().be(ada, f"c/{ada.door['code']}")
    phone.menu("Name and link")
    place = middle(phone.button("Replace the link"))
    phone.page.evaluate("window.setTimeout = () => 0")  # So the reply stays.
    phone.press("Save")
    expect(phone.page.locator(".backdrop .notice")).to_be_in_viewport(ratio=1)
    assert middle(phone.button("Replace the link")) == pytest.approx(place, abs=1)
    phone.press("Replace the link")
    expect(phone.page.locator(".notice")).to_have_count(0)


def test_the_board_gets_the_keys_that_the_focus_has_no_use_for(device, server):
    _, ben = opened(server)
    laptop = device(LAPTOP).sit(ben)
    keys, fitted = laptop.page.keyboard, laptop.camera()
    laptop.press(laptop.piece("blue circle"))
    keys.press("-")
    assert laptop.camera() != fitted
    keys.press("0")
    keys.press("ArrowRight")
    assert laptop.camera() == fitted
    laptop.page.get_by_role("textbox", name="Message").press_sequentially("-+-")
    assert laptop.camera() == fitted
    laptop.press("Sort your pieces")
    keys.press("ArrowRight")
    assert laptop.camera() != fitted


def test_a_code_said_aloud_is_found_and_a_word_that_no_code_has_is_named(device, server):
    *words, last = Player.create(server.url).code.split("-")
    phone = device()
    phone.page.goto(f"{server.url}/r/no-such-room-here")
    for word, shown in (("zeppelin", phone.text("the word “zeppelin”")), (last, phone.button("Join"))):
        phone.page.get_by_role("textbox", name="Have a code?").fill(f"{', '.join(words)} and {word}")
        phone.press("Find")
        expect(shown).to_be_visible()
