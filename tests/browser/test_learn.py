"""The introduction and the rules page."""

import re

import pytest
from playwright.sync_api import expect

from qwirkle.rooms.routes.messages import Exercise
from qwirkle.rooms.routes.verdicts import judge_exercise
from tests.browser.deals import OPENING, dealt, opened, play
from tests.browser.devices import LAPTOP, PLAY, SMALL_PHONE, KeyboardDevice, middle
from tests.browser.sources import with_sources
from tests.browser.test_access import axe_findings

INTRODUCTION = "Learn in a minute"
SOLUTIONS = [
    ([(2, 0, "red clover")], "3 points"),
    ([(-1, 0, "yellow star")], "3 points"),
    ([(3, 0, "green starburst")], "4 points"),
    ([(2, 0, "purple star"), (-1, 0, "purple clover"), (3, 0, "purple diamond")], "5 points"),
    ([(2, 0, "yellow star")], "3 + 3 = 6 points"),
    ([(5, 0, "purple clover")], "6 + 6 = 12 points"),
]
MATERIAL = """async () => {
  const load = (name) => import(`/sources/features/learn/${name}.js`);
  const [{ LESSONS }, { FIGURES }] = await Promise.all([load("lessons"), load("figures")]);
  const lessons = Object.values(LESSONS).flat().map(({ replace, ...lesson }) => ({
    ...lesson,
    firstDraws: replace ? lesson.hand.map((piece) => replace(piece, 0)) : [],
  }));
  return { lessons, figures: FIGURES };
}"""


def at_home(person, button, variant="classic"):
    person.page.goto(person.url)
    person.page.locator(f"input[value={variant}]").check()
    person.press(button)
    return person


def headline(person):
    return person.page.locator(".lesson h3")


def solve(person, placements, outcome):
    for x, y, piece in placements:
        # The lit cells, and so the keyboard's way to them, come with the server's answer.
        person.page.locator(".outlined").wait_for()
        person.press(person.piece(piece))
        person.press(person.cell(x, y))
        expect(person.page.locator(".lesson-go")).to_have_text(re.compile(r"Play \d+"))
    person.press(PLAY)
    expect(headline(person)).to_have_text(outcome)
    person.press("Next")


def judge(board, hand, placements):
    return judge_exercise(Exercise(board=board, hand=hand, placements=placements))


def test_the_classic_introduction_is_finished_by_touch_on_a_small_phone(device):
    child = at_home(device(SMALL_PHONE), INTRODUCTION)
    for solution in SOLUTIONS:
        solve(child, *solution)
    assert child.overflowing() == []
    child.give_up(["blue star", "purple square"])
    expect(headline(child)).to_have_text("New tiles!")
    assert child.rack()[:3] == ["yellow star", "green clover", "orange clover"]
    child.press("Next")
    assert axe_findings(child.page) == []
    child.press("Let\N{RIGHT SINGLE QUOTATION MARK}s play")
    expect(child.page.get_by_role("dialog")).to_have_count(0)


def test_the_cubes_introduction_is_finished_by_keyboard(device):
    typist = at_home(device(LAPTOP, kind=KeyboardDevice, color_scheme="dark"), INTRODUCTION, "cubes")
    typist.page.locator(".outlined").wait_for()
    typist.press(typist.piece("blue star"))
    expect(typist.page.get_by_role("alert")).to_have_text("A line is all one colour, or all one shape.")
    for solution in SOLUTIONS:
        solve(typist, *solution)
    typist.give_up(["blue star"])
    assert axe_findings(typist.page) == []
    solve(typist, [(3, 0, "blue circle")], "4 points")
    expect(typist.page.locator(".lesson-end .lesson-go")).to_be_focused()


def test_a_wrong_try_comes_back_with_its_reason_and_a_hand_shows_the_way(device):
    child = at_home(device(), INTRODUCTION)
    reason, hand = child.page.get_by_role("alert"), child.page.locator(".pointed")
    expect(hand).to_have_attribute("data-piece", "red clover")
    child.swipe([middle(child.piece("red clover")), child.point(0, 2), child.point(0, 1)])
    expect(reason).to_contain_text("allowed too")
    child.swipe([middle(child.piece("red clover")), child.point(2, 1), child.point(2, 0)])
    expect(hand).to_have_text("Play 3")
    child.press(PLAY)
    child.press("Next")

    child.press(child.piece("red square"))
    child.tap(*child.point(2, 0))
    expect(reason).to_have_text("A line is all one colour, or all one shape.")
    expect(child.page.locator(".drafted")).to_have_count(0)
    expect(hand).to_have_attribute("data-piece", "yellow star")
    assert axe_findings(child.page) == []
    child.press(hand)
    expect(hand).to_have_attribute("data-cell", "2,0")


def test_a_lesson_says_when_the_server_is_out_of_reach_and_goes_on_when_it_is_back(device):
    child = device(routed=True)
    child.route("**/api/judge", lambda route: route.abort())
    at_home(child, INTRODUCTION)
    expect(child.page.get_by_role("alert")).to_contain_text("be reached")
    child.page.unroute("**/api/judge")
    child.press(child.piece("red clover"))
    child.press(child.cell(2, 0))
    expect(child.button("Play 3")).to_be_enabled()


def test_someone_in_a_lesson_is_told_when_their_turn_comes(device, server):
    ada, seat = dealt(server)
    ben = device().sit(seat)
    ben.menu(INTRODUCTION)
    ben.page.locator(".lesson").wait_for()
    expect(ben.button("Your turn")).to_have_count(0)
    play(ada, *OPENING)
    ben.press("Your turn")
    expect(ben.page.locator(".lesson")).to_have_count(0)


def test_leaving_a_lesson_halfway_leaves_a_running_game_as_it_was(device, server):
    _, seat = opened(server)
    ben = device().sit(seat)
    ben.press("Not now")
    ben.lay(seat.get(), [[3, 0, "red star"]])
    ben.press(ben.piece("blue circle"))
    expect(ben.button("Play 4")).to_be_enabled()
    table = ben.page.locator("#app .stage .board, #app .dock")
    before = table.evaluate_all("all => all.map(each => each.outerHTML)"), seat.get()["version"]

    ben.menu(INTRODUCTION)
    ben.press(ben.piece("red clover"))
    ben.press(ben.page.locator('.lesson [data-cell="2,0"]'))
    expect(ben.button("Play 3")).to_be_enabled()
    while ben.drawn().locator(".backdrop").count():
        ben.page.keyboard.press("Escape")
    assert (table.evaluate_all("all => all.map(each => each.outerHTML)"), seat.get()["version"]) == before


@pytest.mark.parametrize(("locale", "scheme", "button"), [("de", "light", "Regeln"), ("fr", "dark", "Règles")])
def test_the_rules_of_both_games_are_in_words_fit_a_small_phone_and_pass_axe(device, locale, scheme, button):
    reader = at_home(device(SMALL_PHONE, locale=locale, color_scheme=scheme), button)
    book = reader.page.locator(".rulebook")
    for game, pieces in (("Qwirkle", "108"), ("Qwirkle Cubes", "90")):
        reader.press(game)
        expect(book).to_contain_text(pieces)
        assert "book." not in book.inner_text()
        assert reader.overflowing() == []
    assert axe_findings(reader.page) == []


def dead_ends(board, hand, goals, draft=()):
    """The drafts, reached by lit cells alone, from which no cell is lit."""
    if len(draft) == len(goals):
        return []
    ways = judge(board, hand, draft)["next"]
    lit = [(x, y, piece) for piece, cells in ways.items() for x, y, score in cells if score == goals[len(draft)]]
    return [end for step in lit for end in dead_ends(board, hand, goals, (*draft, step))] if lit else [draft]


def test_the_engine_agrees_with_every_lesson_and_every_picture(device):
    visitor = device()
    visitor.page.goto(visitor.url)
    material = with_sources(visitor.page).evaluate(MATERIAL)
    assert material["lessons"]
    assert material["figures"]

    for lesson in material["lessons"]:
        board, hand, draws = lesson["board"], lesson["hand"], lesson["firstDraws"]
        if draws:
            assert not any(judge(board, hand, [])["next"].values()), "the lesson says that nothing fits"
        for held in [[drawn] for drawn in draws] or [hand]:
            assert dead_ends(board, held, lesson["goals"]) == [], lesson["name"]

    for name, figure in material["figures"].items():
        verdict = judge(figure["board"], [piece for _, _, piece in figure["play"]], figure["play"])
        parts, lengths = figure.get("sum", []), [len(line) for line in verdict["lines"]]
        assert (verdict["error"] or {}).get("code") == figure.get("refusal"), name
        assert (verdict["score"] or 0, sorted(lengths)) == (sum(parts), sorted(parts[: len(lengths)])), name
