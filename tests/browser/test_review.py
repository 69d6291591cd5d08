import pytest
from playwright.sync_api import expect

from qwirkle.review.reading import read_record
from qwirkle.review.remarks import SENTENCES
from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE, KeyboardDevice
from tests.browser.test_access import axe_findings
from tests.support.client import play_to_the_end, table
from tests.support.tools import wait_for


def finished_game(server, variant="classic", people=2):
    players = table(server.url, variant, people, short_game=True)
    play_to_the_end(players)
    return players[0]


def review_of(player):
    return wait_for(lambda: player.get("/games/1/review")["review"], "the review", 120)


def faces(locator):
    return locator.locator("[data-face]").evaluate_all("all => all.map(each => each.dataset.face)")


def marked_cells(page):
    return sorted(page.locator(".review .mark").evaluate_all("all => all.map(each => each.dataset.at)"))


def cells_of(move):
    return sorted(f"{x},{y}" for x, y, _ in move["placements"])


def test_a_miss_is_shown_beside_the_better_play_with_every_hand_and_the_record_downloads(device, server):
    ada = finished_game(server)
    phone = device().sit(ada)
    page = phone.page
    phone.press("Review")
    expect(page.get_by_role("progressbar")).to_be_visible()
    review = review_of(ada)
    expect(page.locator(".review .laid")).to_have_count(len(ada.get()["board"]))
    expect(page.locator(".review-line")).to_have_count(2)

    phone.press(page.get_by_role("button", name="Biggest miss").first)
    turn = review["turns"][review["players"][0]["biggest_miss"]]
    expect(page.get_by_role("heading", name=f"Turn {turn['number']}: Ada")).to_be_visible()
    assert [faces(hand) for hand in page.locator(".review-hands li").all()] == turn["hands"]
    assert marked_cells(page) == cells_of(turn["made"])
    phone.press(page.get_by_role("button", name="Better:"))
    assert marked_cells(page) == cells_of(turn["best"])
    assert faces(page.locator(".review-move[aria-pressed=true]")) == turn["best"]["pieces"]

    with page.expect_download() as download:
        phone.press("Download the record")
    assert read_record(download.value.path().read_bytes())[0] == ["Ada", "Ben"]


def test_the_keyboard_steps_through_every_turn_and_each_has_its_reason(device, server):
    ada = finished_game(server, "cubes")
    turns, laptop = review_of(ada)["turns"], device(LAPTOP, kind=KeyboardDevice).sit(ada)
    page = laptop.page
    laptop.press("Review")
    laptop.press("Next turn")
    for turn in turns:
        reason = turn["reason"]
        expect(page.locator(".review-reason")).to_contain_text(reason["text"])
        assert marked_cells(page) == cells_of(turn["made"])
        page.keyboard.press("ArrowRight")
    page.get_by_role("slider").press("Home")
    expect(page.locator(".review-turn")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(laptop.button("Review")).to_be_focused()


@pytest.mark.parametrize(("size", "scheme", "locale"), [(SMALL_PHONE, "dark", "de"), (LAPTOP, "light", "fr")])
def test_axe_finds_nothing_and_every_reason_is_translated(device, server, size, scheme, locale):
    ada = finished_game(server, people=4)
    review_of(ada)
    screen = device(size, color_scheme=scheme, locale=locale).sit(ada)
    screen.press({"de": "Rückblick", "fr": "Revoir"}[locale])
    screen.press(screen.page.locator(".review-player button").last)
    assert axe_findings(screen.page) + screen.overflowing() == []
    words = screen.page.evaluate(
        "locale => import(new URL(`words/${locale}/review.js`, document.querySelector('script[type=module]').src))"
        ".then(file => Object.keys(file.default))",
        locale,
    )
    assert {f"review.why.{code}" for code in SENTENCES} <= set(words)


def test_a_lost_connection_is_told_and_the_review_comes_when_it_is_back(device, server):
    ada = finished_game(server)
    review_of(ada)
    phone = device(PHONE).sit(ada)
    phone.page.route("**/review", lambda route: route.abort())
    phone.press("Review")
    expect(phone.page.locator(".review-wait [role=alert]")).to_be_visible()
    phone.page.unroute("**/review")
    expect(phone.button("Next turn")).to_be_visible()
