"""What matters can be seen and reached, on any screen, and nothing lies over it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.deals import ADA, dealt, opened, play
from tests.browser.devices import LAPTOP, PLAY, SIDEWAYS, SMALL_PHONE, KeyboardDevice, becomes, middle
from tests.browser.tour import advance
from tests.support.client import Player, best_move, laying_order, play_turn, table

COVERED = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ opacityProperty: true })).map((each) => each.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const covers = boxes(".notices > * > *, .board-tools .button, .player .note");
  return boxes(".laid, .target, .hand .piece").filter((box) => covers.some((cover) => overlap(box, cover))).length;
}"""
HOLD_THE_REPLAY = "const later = setTimeout; window.setTimeout = (act, ms) => ms === 500 || later(act, ms)"
CUT = """selector => [...document.querySelectorAll(selector)]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
  .map((each) => each.textContent)"""


def late_game(server, variant="classic", people=2, **house_rules):
    players = table(server.url, variant, people, **house_rules)
    return players, advance(players, lambda view: view["bag"] < 10)


def pick_the_best(device, view):
    x, y, piece = laying_order(view["board"], best_move(view)["placements"])[0]
    device.press(device.piece(piece))
    device.cell(x, y).wait_for()
    return x, y


def test_on_small_cells_a_tap_in_doubt_looks_closer_and_lays_nothing(device, server):
    players, view = late_game(server)
    phone = device(SMALL_PHONE).sit(players[0])
    x, y = pick_the_best(phone, view)
    assert phone.cell_size() < 32
    lit = phone.page.locator("[data-cell]").evaluate_all("all => all.map(each => each.dataset.cell)")
    wrong = next(cell for cell in [(x - 1, y), (x + 1, y), (x, y + 1), (x, y - 1)] if "{},{}".format(*cell) not in lit)
    phone.tap(*phone.point(*wrong))
    expect(phone.button("Fit")).to_be_visible()
    becomes(phone.cell_size, 44)
    assert phone.page.locator(".drafted").count() == 0
    phone.press("Fit")
    phone.press("Look closer")
    becomes(phone.cell_size, 44)
    phone.press("Fit")
    phone.tap(*phone.point(x, y))
    expect(phone.page.locator(".drafted")).to_have_attribute("data-at", f"{x},{y}")


def test_a_question_a_collision_and_a_replay_together_cover_no_piece_on_a_small_phone(device, server):
    players, _view = late_game(server, "cubes", 3)
    play_turn(players)
    phone = device(SMALL_PHONE).sit(players[0])
    phone.page.goto("about:blank")
    play_turn(players), play_turn(players)
    players[2].do("ask_take_back")
    phone.sit(players[0]).button("Allow").wait_for()
    phone.is_told("While you were away")
    assert phone.drawn().evaluate(COVERED) == 0
    pick_the_best(phone, players[0].get())
    assert phone.drawn().evaluate(COVERED) == 0


def test_coming_back_replays_the_missed_play_and_keeps_the_word_of_a_collision(device, server):
    ada, ben = opened(server)
    phone = device().sit(ada)
    phone.lay(ada.get(), [[0, 1, "orange circle"], [-1, 1, "orange star"]])
    room = phone.page.url
    phone.page.goto("about:blank")
    play(ben, [0, 1, "blue circle"], [0, 2, "green circle"])
    phone.page.add_init_script(HOLD_THE_REPLAY)
    phone.page.goto(room)
    expect(phone.page.locator(".awaited")).to_have_count(2)
    expect(phone.text("took a place")).to_be_visible()
    phone.press(phone.page.locator(".status"))
    expect(phone.page.locator(".awaited, .replay")).to_have_count(0)
    phone.press("OK")
    expect(phone.text("took a place")).to_be_hidden()


def test_names_hands_and_the_turn_are_whole_on_the_narrowest_screens(device, server):
    players, _ = late_game(server, "cubes", 4, turn_seconds=300)
    phone = device(locale="de").sit(players[0])
    for width, height in (SMALL_PHONE, SMALL_PHONE[::-1], (740, 280)):
        phone.resize(width, height)
        assert set(phone.drawn().evaluate(CUT, ".name, .status > *")) <= {"Cleo"}, (width, height)
        assert phone.page.evaluate(COVERED) == 0
        expect(phone.page.locator(".hand")).to_have_count(3)
        for hand in phone.page.locator(".hand").all():
            expect(hand).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("locale", ["en", "de", "fr"])
def test_a_small_phone_shows_the_ways_to_start_share_and_learn_and_the_whole_menu(device, server, locale):
    phone = device(SMALL_PHONE, locale=locale)
    phone.page.goto(server.url)
    expect(phone.page.locator(".alone .button").first).to_be_in_viewport(ratio=1)
    expect(phone.page.locator(".learn .button").first).to_be_in_viewport(ratio=1)
    ada, _ = opened(server, turn_seconds=300)
    phone.sit(ada).press(phone.page.locator(".bar .round").last)
    phone.page.locator(".entries").wait_for()
    assert phone.drawn().evaluate(CUT, ".dialog-body, .entries .button") == []


def test_no_button_lies_under_a_notch(device, server):
    phone = device(SIDEWAYS)
    insets = {"insets": {"left": 47, "right": 47}}
    phone.context.new_cdp_session(phone.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    for arrive in (lambda: phone.page.goto(server.url), lambda: phone.sit(Player.create(server.url))):
        arrive()
        box = phone.button("Menu").bounding_box()
        assert box["x"] + box["width"] <= SIDEWAYS[0] - 47


def test_play_is_one_tab_from_the_last_piece_and_a_trade_keeps_the_focus_on_the_rack(device, server):
    _ada, ben = opened(server)
    laptop = device(LAPTOP, kind=KeyboardDevice).sit(ben)
    laptop.lay(ben.get(), [[0, 1, "blue circle"], [0, 2, "green circle"]])
    expect(laptop.button(PLAY)).to_have_text("Play 3")
    laptop.page.keyboard.press("Tab")
    expect(laptop.button(PLAY)).to_be_focused()
    laptop.give_up(["red star"])
    expect(laptop.page.locator(".status")).to_contain_text("Ada")
    expect(laptop.page.locator("[data-rack] :focus")).to_have_count(1)


def test_on_a_laptop_chat_stands_beside_the_board_among_the_turns(device, server):
    ada, ben = opened(server)
    laptop = device(LAPTOP).sit(ada)
    laptop.page.get_by_role("textbox", name="Message").fill("Beat that")
    laptop.page.keyboard.press("Enter")
    laptop.page.locator(".message:not(.unsent)").wait_for()
    play(ben, [0, 1, "blue circle"])
    expect(laptop.page.locator(".messages p")).to_have_text(["You scored 3.", "AdaBeat that", "Ben scored 2."])
    assert middle(laptop.page.locator(".panel"))[0] > sum(
        map(laptop.page.locator(".board").bounding_box().get, ("x", "width"))
    )


def test_a_first_turn_follows_the_hand_and_later_ones_have_none(device, server):
    ada, ben = dealt(server)
    child = device(SMALL_PHONE).sit(ada)
    expect(child.button(re.compile("Learn in a minute"))).to_be_visible()
    for _ in range(2 * len(ADA[:3]) + 1):
        child.press(child.page.locator(".pointed"))
    expect(child.page.locator(".score").first).to_have_text("3")
    child.press("Take back my play")
    child.press("Cancel")
    play_turn([ada, ben])
    expect(child.page.locator(".status")).to_have_text("Your turn")
    expect(child.page.locator(".pointed, .offer")).to_have_count(0)


def test_two_on_one_phone_with_a_child_is_a_few_taps_from_the_home_page(device, server):
    phone = device(SMALL_PHONE)
    phone.page.goto(server.url)
    phone.page.get_by_role("textbox", name="Your name").fill("Ada")
    phone.press("Two on this device")
    phone.page.get_by_role("textbox", name="Their name").fill("Mia")
    phone.press("Add to the table")
    phone.press(phone.page.get_by_role("switch", name="With a child"))
    expect(phone.page.locator(".code")).to_have_attribute("translate", "no")
    phone.press("Start game")
    phone.button("Hint").wait_for()
    settings = phone.arrive().player.get()["settings"]
    assert all(settings[rule] for rule in ("open_hands", "free_opening", "short_game", "hints"))
