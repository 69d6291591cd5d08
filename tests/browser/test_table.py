"""Touching the table: pieces, the camera, and each player's own help."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import ADA, dealt, opened, play
from tests.browser.devices import LAPTOP, PHONE, PLAY, SIDEWAYS, SMALL_PHONE, TABLET, becomes, middle
from tests.browser.tour import advance
from tests.support.client import table
from tests.support.tools import wait_for

COUNT_TUMBLES = """() => {
  window.tumbles = 0;
  addEventListener("animationstart", ({ animationName }) => (tumbles += animationName === "tumble"));
}"""


def path(start, end):
    return [[a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)] for step in range(5)]


def test_a_tap_on_a_wrong_cell_says_why_and_shows_the_conflict(device, server):
    _, ben = opened(server)
    phone = device().sit(ben)
    phone.press(phone.piece("blue circle"))
    expect(phone.page.locator("[data-cell]")).to_have_count(2)
    expect(phone.cell(0, 1)).to_have_accessible_name("2 points; red circle above; column 0, row 1")
    phone.tap(*phone.point(1, 1))
    phone.is_told("A line is all one colour, or all one shape.")
    expect(phone.page.locator(".conflict")).to_have_count(2)
    expect(phone.piece("blue circle")).to_have_attribute("aria-pressed", "true")


def test_a_finger_drags_pieces_along_the_rack_onto_the_board_and_back(device, server):
    _, ben = opened(server)
    phone = device().sit(ben)
    first, *others = phone.rack()
    phone.swipe(path(middle(phone.piece(first)), middle(phone.piece(others[-1]))))
    becomes(phone.rack, [*others, first])
    for start, end in ((middle(phone.piece(first)), (0, 1)), (None, (0, -1))):
        phone.swipe(path(start or phone.point(0, 1), phone.point(*end)))
        expect(phone.page.locator(f'.drafted[data-at="{end[0]},{end[1]}"]')).to_be_visible()
    expect(phone.button(PLAY)).to_have_text("Play 2")
    phone.swipe(path(phone.point(0, -1), middle(phone.piece(others[0]))))
    becomes(phone.rack, [first, *others])


def test_the_opening_can_be_begun_anywhere_and_has_to_be_the_largest_set(device, server):
    ada, _ = dealt(server)
    phone = device().sit(ada)
    expect(phone.page.locator(".advice")).to_contain_text("lay 3")
    phone.press(phone.piece(ADA[0]))
    phone.tap(*phone.point(2, 3))
    expect(phone.page.locator('.drafted[data-at="0,0"]')).to_be_visible()
    expect(phone.button(PLAY)).to_be_disabled()


def test_a_piece_that_leads_the_opening_into_a_dead_end_comes_back(device, server):
    ada, _ = dealt(server, first=[*ADA[:5], "yellow circle"])
    phone = device().sit(ada)
    phone.lay(ada.get(), [[0, 0, "red circle"]])
    phone.press(phone.piece("yellow circle"))
    phone.tap(*phone.point(1, 0))
    phone.is_told("Open with your largest set: 3 pieces")
    expect(phone.page.locator(".drafted")).to_have_count(1)
    expect(phone.page.locator("[data-cell]")).to_have_count(0)


def test_a_player_with_no_play_is_told_to_trade(device, server):
    stuck = ["blue star", "green star", "blue clover", "yellow clover", "purple starburst", "orange starburst"]
    ada, ben = dealt(server, second=stuck)
    play(ada, *([x, 0, piece] for x, piece in enumerate(ADA[:3])))
    phone = device().sit(ben)
    expect(phone.page.locator(".advice")).to_contain_text("None of your tiles fits")
    phone.tap(*middle(phone.button("Play")))
    phone.is_told("None of your tiles fits")
    phone.give_up(stuck[:3])
    expect(phone.page.locator(".status")).to_contain_text("Ada")
    assert phone.rack()[3:] == stuck[3:]
    assert ben.get()["history"][-1]["count"] == 3


def test_rolled_cubes_tumble_for_everyone_unless_motion_is_reduced(device, server):
    players = table(server.url, "cubes")
    view = advance(players, lambda view: view["board"])
    watchers = [device(reduced_motion=motion) for motion in ("no-preference", "reduce")]
    for each in watchers:
        each.sit(players[1]).page.evaluate(COUNT_TUMBLES)
    players[0].do("reroll", turn=view["turn"]["number"], pieces=view["seats"][0]["hand"][:4])
    for each in watchers:
        each.is_told("Ada re-rolled 4 cubes")
        expect(each.page.locator(".hand .rolled")).to_have_count(4)
    becomes(lambda: [each.drawn().evaluate("tumbles") for each in watchers], [4, 0])


def test_the_camera_obeys_fingers_points_to_a_play_out_of_sight_and_fits_again(device, server):
    ada, ben = opened(server)
    phone = device().sit(ada)
    fitted = phone.cell_size()
    phone.swipe(path((160, 300), (110, 300)), path((220, 300), (270, 300)))
    wait_for(lambda: phone.cell_size() > 2 * fitted, "a closer look")
    phone.swipe(path((380, 300), (10, 300)))
    camera = phone.camera()
    play(ben, [0, 1, "blue circle"])
    expect(phone.button("Show the last move")).to_be_visible()
    assert phone.camera() == camera
    phone.press("Show the last move")
    expect(phone.page.locator('.laid[data-at="0,1"]')).to_be_in_viewport(ratio=0.99)
    phone.press("Fit")
    becomes(phone.cell_size, fitted)


def test_board_rack_and_play_share_one_screen_with_four_open_hands(device, server):
    players = table(server.url, "cubes", people=4, hints=True, turn_seconds=300)
    advance(players, lambda view: view["bag"] < 10)
    screen = device().sit(players[0])
    for width, height in (SMALL_PHONE, SMALL_PHONE[::-1], (667, 375), (740, 280), PHONE, SIDEWAYS, TABLET, LAPTOP):
        screen.resize(width, height)
        board = screen.page.locator(".stage").bounding_box()
        assert board["width"] * board["height"] >= 0.6 * width * height, (width, height)
        assert screen.page.locator("[data-piece]").first.bounding_box()["width"] >= 44, (width, height)
        assert screen.overflowing() == [], (width, height)
        for each in (".laid", ".hand .piece"):
            for edge in (screen.page.locator(each).first, screen.page.locator(each).last):
                expect(edge).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("wanted", [True, False])
def test_each_player_chooses_their_help(device, server, wanted):
    _, ben = opened(server)
    phone = device().sit(ben)
    if not wanted:
        phone.menu("Settings")
        for name in ("Light up", "Show the score", "Count unseen"):
            phone.page.get_by_role("switch", name=name).uncheck()
        phone.page.reload()
    phone.press(phone.piece("blue circle"))
    expect(phone.cell(0, 1)).to_have_css("opacity", str(int(wanted)))
    phone.press(phone.cell(0, 1))
    expect(phone.button(PLAY)).to_have_text("Play 2" if wanted else "Play")
    expect(phone.page.locator("button.bag")).to_have_count(int(wanted))
