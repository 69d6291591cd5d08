"""The page in real hands: tapping twice, changing one's mind, and pressing Back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.deals import BEN, OPENING, dealt, opened, play
from tests.browser.devices import LAPTOP, PLAY, becomes, middle
from tests.support.client import Player, best_move, play_to_the_end
from tests.support.tools import wait_for


def names(player):
    return [seat["name"] for seat in player.get()["seats"]]


def lobby_of_three(server):
    ada = Player.create(server.url)
    ada.invite("Ben"), ada.invite("Cleo")
    return ada


def test_two_taps_on_play_show_nobody_the_next_players_tiles_and_a_button_covers_them_again(device, server):
    ada = Player.create(server.url)
    ada.do("add_player", name="Mia")
    ada.do("start")
    phone, show = device().sit(ada), re.compile("^Show .* tiles$")
    phone.double_tap(show)
    expect(phone.page.locator("[data-piece][aria-pressed=false]")).to_have_count(6)
    phone.lay(view := ada.get(), best_move(view)["placements"])
    phone.double_tap(PLAY, between=phone.button(show).wait_for)
    assert phone.rack() == []
    phone.press(show)
    expect(phone.page.locator("[data-rack] [data-piece]")).to_have_count(6)
    phone.press("Hide my tiles")
    assert phone.rack() == []


def test_two_taps_on_a_lobbys_arrow_or_cross_do_one_thing(device, server):
    ada = lobby_of_three(server)
    phone = device().sit(ada)
    seated = phone.page.locator(".people .name")
    phone.double_tap("Move Cleo up", between=lambda: expect(seated).to_have_text(["Ada", "Cleo", "Ben"]))
    ada.do("add_bot", level="easy")
    ada.do("order_seats", order=[0, 1, 3, 2])
    expect(seated).to_have_text(["Ada", "Cleo", "Easy bot", "Ben"])
    phone.double_tap("Remove Easy bot", between=lambda: expect(seated).to_have_count(3))
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    assert names(ada) == ["Ada", "Cleo", "Ben"]


def test_the_second_tap_undoes_neither_a_laid_piece_nor_a_dialog_nor_a_switch_nor_gives_tiles_up(device, server):
    _, ben = opened(server)
    phone = device().sit(ben)
    phone.press(phone.piece("blue circle"))
    phone.double_tap(phone.cell(0, 1))
    expect(phone.button(PLAY)).to_have_text("Play 2")
    phone.double_tap("Menu", between=phone.page.get_by_role("dialog").wait_for)
    marks = phone.page.get_by_role("switch", name="Colour marks")
    phone.double_tap(marks)
    expect(marks).to_be_checked()
    phone.back()
    phone.double_tap(phone.page.locator(".exchange"))
    assert phone.drawn().locator(".notice").count() == 0  # `expect` would wait for a notice to pass.
    phone.press("Cancel")
    phone.press(phone.piece(BEN[1]))
    phone.double_tap(phone.page.locator(".exchange"))
    phone.press(phone.piece(BEN[2]))
    phone.press("Trade 2 ends your turn")
    wait_for(lambda: ben.get()["history"][-1].get("count") == 2)


def test_quick_taps_count_on_a_button_that_stays_what_it_is_and_on_another(device, server):
    _, ben = opened(server)
    phone = device().sit(ben)
    size = phone.cell_size()
    phone.double_tap("Zoom out")
    becomes(phone.cell_size, pytest.approx(size / 1.4**2, 0.01))
    phone.press("Fit")
    phone.press(phone.piece("blue circle"))
    cell = middle(phone.cell(0, 1))
    phone.double_tap(phone.piece("green circle"), second=cell)
    expect(phone.page.locator('.drafted [data-face="green circle"]')).to_be_visible()


def test_a_half_typed_message_outlasts_a_start_a_reaction_a_reload_and_an_end(device, server):
    ada = Player.create(server.url)
    ada.do("configure", short_game=True)
    ben = ada.invite("Ben")
    phone = device().sit(ben)
    box = phone.page.get_by_role("textbox", name="Message")
    phone.press("Chat")
    box.fill("As I was say")
    ada.do("start")
    phone.button(PLAY).wait_for()
    expect(box).to_be_focused()
    phone.press("Applause")
    phone.page.reload()
    phone.press("Chat")
    play_to_the_end([ada, ben])
    phone.page.locator(".result").wait_for()
    expect(box).to_have_value("As I was say")


def test_a_draft_outlasts_a_cancelled_trade_and_a_second_tab(device, server):
    _ada, ben = opened(server)
    phone = device().sit(ben)
    phone.lay(ben.get(), [[0, 1, "blue circle"]])
    phone.press(phone.page.locator(".exchange"))
    phone.press("Cancel")
    expect(phone.button(PLAY)).to_have_text("Play 2")
    second = phone.context.new_page()
    second.goto(phone.page.url)
    expect(second.locator(".drafted")).to_have_count(1)
    phone.lay(ben.get(), [[0, 2, "green circle"]])
    expect(second.locator(".drafted")).to_have_count(2)


def test_escape_in_a_lesson_first_lets_go_and_the_place_is_kept(device):
    laptop = device(LAPTOP)
    laptop.page.goto(laptop.url)
    laptop.press("Learn in a minute")
    for step in (laptop.piece("red clover"), laptop.cell(2, 0), "Play 3", "Next", laptop.piece("yellow star")):
        laptop.press(step)
    laptop.page.keyboard.press("Escape")
    expect(laptop.piece("yellow star")).to_have_attribute("aria-pressed", "false")
    laptop.page.keyboard.press("Escape")
    expect(laptop.page.get_by_role("dialog")).to_have_count(0)
    laptop.page.reload()
    laptop.press("Learn in a minute")
    expect(laptop.text("Or same shape")).to_be_visible()


def test_escape_that_belongs_to_an_input_method_closes_nothing(device, server):
    phone = device().sit(Player.create(server.url))
    phone.press("Chat")
    box = phone.page.get_by_role("textbox", name="Message")
    for composing, left in ((True, 1), (False, 0)):
        box.dispatch_event("keydown", {"key": "Escape", "isComposing": composing})
        assert phone.drawn().locator(".panel").count() == left


def test_back_closes_the_topmost_thing_and_only_then_leaves(device, server):
    _, ben = opened(server)
    phone = device()
    phone.page.goto(server.url)
    phone.sit(ben)
    over = phone.page.locator(".dialog, .panel, .dim, [aria-label=Cancel]")
    ways = {
        ".entries": ["Menu"],
        ".rulebook": ["Help", "Rules"],
        ".panel": ["Chat"],
        "[aria-label=Cancel]": ["Trade ends your turn"],
        ".mark": ["Chat", "Turns", "Ada scored 3."],
    }
    for shown, way in ways.items():
        for name in way:
            phone.press(name)
        phone.page.locator(shown).first.wait_for()
        phone.back()
        expect(over).to_have_count(0)
    phone.press("Chat")
    phone.menu("Settings")
    phone.text("Language").wait_for()
    phone.back()
    expect(over).to_have_class(["panel"])
    phone.press("Close")
    phone.page.wait_for_function("() => !history.state")
    phone.menu()
    phone.page.get_by_role("dialog").wait_for()
    phone.page.reload()
    phone.arrive().page.wait_for_function("() => !history.state")
    phone.page.go_back()
    expect(phone.button("Create room")).to_be_visible()


def test_every_address_has_a_way_on(device, server):
    code = Player.create(server.url).code
    phone = device()
    for path in (f"R/{code}", code.upper(), f"r/{code}%3E", f"r/{code}…", f"r/{code}\N{NO-BREAK SPACE}", f"r/{code}s"):
        phone.page.goto(f"{server.url}/{path}")
        expect(phone.button("Join")).to_be_visible()
    for path, title in (("no/such/page", "Nothing is here"), ("r/no-such-room-here", "No such room")):
        phone.page.goto(f"{server.url}/{path}")
        expect(phone.text(title)).to_be_visible()
    field = phone.page.get_by_role("textbox", name="Have a code?")
    expect(field).to_have_value("no such room here")
    for typed, missing in ((code.rsplit("-", 1)[0], "four words. Is one"), ("1234 5678 901", "twelve digits. Count")):
        field.fill(typed)
        phone.press("Find")
        expect(phone.text(missing)).to_be_visible()
    field.fill(f"{code[:3]} {code[3:]}s".replace("-", ", "))
    phone.press("Find")
    expect(phone.button("Join")).to_be_visible()


@pytest.mark.parametrize("file", ["js/screens-room.js", "js/chunk-*.js", "css/room.css", "words/en/table.json"])
def test_a_file_that_fails_to_load_is_fetched_again(device, server, file):
    _, ben = opened(server)
    phone = device(routed=True)
    phone.route(f"**/{file}", lambda route: route.abort(), times=1)
    phone.page.goto(f"{server.url}/r/{ben.code}#{ben.token}")
    expect(phone.button(PLAY)).to_be_visible()


def test_a_waiting_page_stays_awake_asks_for_a_tap_for_its_sound_and_lights_up_on_its_turn(device, server):
    ada, ben = dealt(server)
    phone = device()
    phone.page.add_init_script(SLEEPY_AND_SILENT)
    phone.sit(ben)
    play(ada, *OPENING)
    lit = "() => getComputedStyle(document.querySelector('main'), '::after').borderTopWidth === '4px'"
    phone.page.wait_for_function(lit)
    play(ben, [0, 1, "blue circle"])
    expect(phone.text("Tap anywhere")).to_be_visible()
    becomes(lambda: (phone.page.evaluate(lit), phone.page.evaluate("locks")), (False, 1))
    phone.press(phone.page.locator(".status"))
    expect(phone.text("Tap anywhere")).to_be_hidden()
    phone.set_hidden(True)
    phone.page.wait_for_function("() => locks === 0")


SLEEPY_AND_SILENT = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
let touched = false;
addEventListener("click", () => (touched = true), true);
window.AudioContext = class extends AudioContext {
  get state() { return touched ? "running" : "suspended" }
  async resume() { this.onstatechange() }
};"""
