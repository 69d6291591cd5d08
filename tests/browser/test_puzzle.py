"""Today's puzzle, from the home page."""

import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PLAY, SMALL_PHONE
from tests.browser.test_access import axe_findings
from tests.support.circles import club
from tests.support.client import HTTP
from tests.support.puzzles import DAY, plays_of, to_next_monday

CARD = re.compile("^Today.s puzzle")


def puzzle_of(server, weekday):
    to_next_monday(server)
    server.clock.advance(weekday * DAY)
    puzzle = HTTP.get(f"{server.url}/api/puzzle").json()
    return puzzle, *plays_of(puzzle)


def play(player, puzzle, placements, told):
    player.lay(puzzle, placements)
    player.press(PLAY)
    expect(player.page.locator(".puzzle [role=status]")).to_contain_text(told)


def test_a_visitor_has_three_tries_across_a_reload_and_then_sees_the_answer(device, server):
    puzzle, right, wrong = puzzle_of(server, 0)
    visitor, asked = device(SMALL_PHONE), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.page.goto(visitor.url)
    expect(visitor.button(CARD)).to_be_visible()
    assert [url for url in asked if "puzzle" in url] == []
    visitor.press(CARD)
    play(visitor, puzzle, wrong[0], "2 tries left")
    play(visitor, puzzle, wrong[1], "1 try left")
    visitor.page.reload()
    visitor.press(CARD)
    play(visitor, puzzle, wrong[2], "Here is the answer")
    expect(visitor.page.locator(".drafted")).to_have_count(len(right))
    assert (visitor.overflowing(), axe_findings(visitor.page)) == ([], [])


def test_a_solve_is_seen_in_the_circle_and_shared_without_the_answer(device, server):
    puzzle, right, _ = puzzle_of(server, 5)
    (ada, ben), laptop = club(server.url, 2), device(LAPTOP)
    ben.post("/puzzle/attempts", date=puzzle["date"], placements=right)
    laptop.context.add_init_script(
        f"localStorage['qwirkle:device'] = '\"{ada.secret}\"'; localStorage['qwirkle:known'] = true"
    )
    laptop.page.goto(f"{laptop.url}/#puzzle")
    expect(laptop.text("Solved by Ben")).to_be_visible()
    play(laptop, puzzle, right, "Solved!")
    assert ben.call("GET", "/puzzle")["solvers"] == [{"name": "Ada", "tries": 1}]
    laptop.press("Share your result")
    shared = rf"^Qwirkle puzzle, Saturday,? \w+ \w+: 🟩 Solved on try 1\. {re.escape(laptop.url)}/#puzzle$"
    expect(laptop.page.get_by_role("textbox", name="Share your result")).to_have_value(re.compile(shared))
