"""The strategy lessons, from the rules page."""

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PLAY, SMALL_PHONE, KeyboardDevice
from tests.browser.test_access import axe_findings


def in_lesson(person, lesson, variant="classic", rules="Rules"):
    person.page.goto(person.url)
    person.page.locator(f"input[value={variant}]").check()
    person.press(rules)
    person.press(person.page.locator(f"[data-lesson={lesson}]"))
    return person.page.locator(".exercise .lesson-words")


def play(person, x, y, piece):
    person.press(person.piece(piece))
    person.press(person.cell(x, y))
    person.press(PLAY)


def test_a_wrong_move_is_shown_what_it_leaves_and_the_right_one_ends_the_lesson(device):
    reader = device(SMALL_PHONE)
    words = in_lesson(reader, "line_of_five")
    play(reader, 1, 5, "purple circle")
    expect(words).to_contain_text("Only two orange circles")
    expect(reader.page.locator(".imagined")).to_have_attribute("data-at", "1,6")
    assert (reader.overflowing(), axe_findings(reader.page)) == ([], [])
    reader.press("Try again")
    expect(reader.page.locator(".imagined, .drafted")).to_have_count(0)
    play(reader, 5, 1, "red clover")
    expect(words).to_contain_text("Nobody can finish it")
    reader.press("OK")
    expect(reader.page.locator("[data-lesson=line_of_five]")).to_be_focused()


def test_a_lesson_of_two_positions_is_finished_by_keyboard(device):
    typist = device(LAPTOP, kind=KeyboardDevice)
    words = in_lesson(typist, "risk_or_trade")
    typist.give_up(["yellow square"])
    expect(words).to_contain_text("That scores 0 points")
    typist.press("Show me")
    expect(words).to_contain_text("1 time in 15")
    expect(typist.button("Next")).to_be_focused()
    typist.press("Next")
    typist.give_up(["green circle", "blue starburst", "purple star"])
    expect(words).to_contain_text("rid of your twins")
    expect(typist.button("OK")).to_be_focused()


def test_the_lesson_for_cubes_fits_a_small_phone_in_german(device):
    reader = device(SMALL_PHONE, locale="de")
    words = in_lesson(reader, "reroll", "cubes", "Regeln")
    reader.give_up(["red diamond"])
    expect(words).to_contain_text("Nur ein roter Würfel")
    assert reader.overflowing() == []
