import json
import re

import pytest
from playwright.sync_api import expect

from qwirkle.review.logic.reading import read_record
from qwirkle.review.logic.remarks import SENTENCES
from tests.browser.deals import start_a_thinker
from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE, KeyboardDevice, becomes
from tests.browser.test_access import axe_findings
from tests.browser.test_circles import open_as
from tests.support.circles import beat, club
from tests.support.client import Player, best_move, laying_order, on_turn, play_to_the_end, play_turn, table
from tests.support.people import end_now
from tests.support.tools import wait_for


def finished_game(server, variant="classic", people=2):
    players = table(server.url, variant, people, short_game=True)
    play_to_the_end(players)
    return players[0]


def review_of(player):
    return wait_for(lambda: player.get("/games/1/review")["review"], "the review", 120)


def faces(locator):
    return locator.locator("[data-face]").evaluate_all("all => all.map(each => each.dataset.face)")


def cells(device, selector):
    return sorted(device.drawn().locator(f".review {selector}").evaluate_all("all => all.map(each => each.dataset.at)"))


def cell_size(device):
    return device.drawn().locator(".review .world").bounding_box()["width"]


def cells_of(placements):
    return sorted({f"{x},{y}" for x, y, _ in placements})


def mistakes(review):
    return [turn for turn in review["turns"] if turn["grade"] in ("slip", "miss")]


def go_to(device, review, turn):
    device.page.get_by_role("slider").fill(str(review["turns"].index(turn) + 1))
    device.drawn()


def test_a_miss_is_shown_with_its_evidence_beside_the_better_play_and_the_record_downloads(device, server):
    ada = finished_game(server)
    phone = device(SMALL_PHONE).sit(ada)
    page = phone.page
    phone.press("Review")
    review = review_of(ada)
    expect(page.locator(".review .laid")).to_have_count(len(ada.get()["board"]))
    expect(page.locator(".review-mistake")).to_have_count(len(mistakes(review)))
    with page.expect_download() as download:
        phone.press("Download the record")
    assert [each["name"] for each in read_record(download.value.path().read_bytes()).players] == ["Ada", "Ben"]

    whole_board = cell_size(phone)
    turn = [turn for turn in review["turns"] if turn["best"] and turn["made"]["outlook"]["threats"]][-1]
    go_to(phone, review, turn)
    expect(page.locator(".review-reason")).to_contain_text(turn["reason"]["text"])
    assert [faces(hand) for hand in page.locator(".review-hands li").all()] == turn["hands"]
    assert cells(phone, ".mark") == cells_of(turn["made"]["placements"])
    assert set(cells(phone, "[data-kind=threat]")) >= set(cells_of(turn["made"]["outlook"]["threats"]))
    for spot in page.locator(".review :is(.mark, .imagined)").all():
        expect(spot).to_be_in_viewport(ratio=1)
    wait_for(lambda: cell_size(phone) > whole_board, "a closer look")
    phone.press(page.get_by_role("button", name="Better"))
    assert cells(phone, ".mark") == cells_of(turn["best"]["placements"])
    assert faces(page.locator(".review-move[aria-pressed=true]")) == turn["best"]["pieces"]
    assert review["went_out"] is not None
    go_to(phone, review, review["turns"][-1])
    expect(page.locator(".review-hands b")).to_have_text([str(player["score"]) for player in review["players"]])


def test_a_mistake_is_tried_again_without_its_answer_and_the_game_continued_from_there(device, server):
    ada = finished_game(server)
    review, laptop = review_of(ada), device(LAPTOP).sit(ada)
    page, turn = laptop.page, next(turn for turn in mistakes(review) if turn["best"]["placements"])
    board = [
        each for earlier in review["turns"][: review["turns"].index(turn)] for each in earlier["made"]["placements"]
    ]

    def attempt(move):
        for x, y, piece in laying_order(board, move["placements"]):
            laptop.press(laptop.piece(piece))
            laptop.press(laptop.cell(x, y))
        laptop.press("Check")

    laptop.press("Review")
    go_to(laptop, review, turn)
    laptop.press("Try again")
    laptop.holds(turn["hands"][turn["seat"]])
    attempt(turn["made"])
    expect(laptop.text(f"That loses about {int(turn['loss'] + 0.5)} points")).to_be_visible()
    expect(page.get_by_role("button", name="Better")).to_have_count(0)
    laptop.press(page.locator(".retry-buttons .round"))
    attempt(turn["best"])
    expect(laptop.text("Well found!")).to_be_visible()
    laptop.press("Show the answer")
    assert cells(laptop, ".mark") == cells_of(turn["best"]["placements"])

    laptop.back()
    laptop.press("Continue from here")
    with page.expect_navigation():
        laptop.press("Start practising")
    expect(laptop.text("Even bot")).to_be_visible()
    assert ada.code not in page.url
    laptop.holds(turn["hands"][turn["seat"]])
    assert laptop.flashed("replay") == []
    expect(laptop.text("Practice, continued from a review")).to_be_visible()


def test_trying_again_shows_the_open_cubes_the_scores_and_the_bag_and_can_be_played_on_a_small_phone(device, server):
    ada = finished_game(server, "cubes", people=4)
    review, phone = review_of(ada), device(SMALL_PHONE).sit(ada)
    page, turn = (
        phone.page,
        [turn for turn in review["turns"] if turn["best"] and turn["made"]["placements"] and turn["bag"]][-1],
    )
    phone.press("Review")
    go_to(phone, review, turn)
    phone.press("Try again")
    seats = [(turn["seat"] + step) % 4 for step in range(4)]
    scores = review["turns"][review["turns"].index(turn) - 1]["scores"]
    expect(page.locator(".retry-seats b")).to_have_text([str(scores[seat]) for seat in seats])
    expect(page.locator(".retry-seats")).to_contain_text(f"In the bag: {turn['bag']}")
    assert faces(page.locator(".retry-seats")) == [cube for seat in seats[1:] for cube in turn["hands"][seat]]
    assert cell_size(phone) >= 32 and page.locator(".retry .board").bounding_box()["height"] >= 6 * 32
    for part in page.locator(".retry-seats li, .retry .slot, .retry-ways button").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert phone.overflowing() == []


def test_trying_again_keeps_secret_tiles_secret_and_a_reason_leads_to_its_lesson(device, server):
    ada = finished_game(server)
    review, laptop = review_of(ada), device(LAPTOP).sit(ada)
    page, turn = laptop.page, next(turn for turn in review["turns"] if turn["reason"]["code"] == "left_qwirkle_unseen")
    laptop.press("Review")
    go_to(laptop, review, turn)
    made, best = map(float, page.locator("[data-row=total] td").all_inner_texts())
    assert round(best - made, 1) == turn["loss"]
    laptop.press("Lesson: Beware of five")
    expect(page.locator(".exercise")).to_be_visible()
    laptop.back()
    laptop.press("Try again")
    expect(page.locator(".retry-seats")).to_contain_text(f"{len(turn['hands'][1 - turn['seat']])} tiles")
    assert faces(page.locator(".retry-seats")) == []


def test_the_review_says_who_resigned_and_names_a_bot_in_the_readers_language(device, server):
    ada = Player.create(server.url)
    ada.do("add_bot", level="easy")
    ada.do("add_bot", level="easy")
    ada.do("start")
    ada.do("resign", game=1, seat=0)
    phone = device(locale="de").sit(ada)
    phone.press("Rückblick")
    expect(phone.page.locator(".review-ending")).to_have_text("Ada hat aufgegeben.")
    expect(phone.page.locator(".review-player .name")).to_have_text(["Ada", "Leichter Bot (1)", "Leichter Bot (2)"])


def test_a_turn_has_an_address_and_a_rematch_is_answered_from_the_review(device, server):
    players = table(server.url, free_opening=True)
    for _ in range(4):
        play_turn(players)
    end_now(players)
    ada, ben = players
    review, phone = review_of(ben), device().sit(ben)
    page, room = phone.page, phone.page.url
    title = page.locator(".review-title h3")
    phone.press("Review")
    go_to(phone, review, review["turns"][3])
    expect(page).to_have_url(f"{room}?review=1&move=4")
    page.reload()
    expect(title).to_have_text("Turn 4: Ben")
    phone.back()
    expect(title).to_have_count(0)
    expect(page).to_have_url(room)
    phone.press("Review")
    expect(title).to_have_text("Turn 4: Ben")
    phone.press("Continue from here")
    with page.expect_navigation(url=lambda url: ada.code not in url):
        phone.press("Start practising")
    page.go_back()
    expect(title).to_have_text("Turn 4: Ben")

    page.goto(f"{room}?review=1&move=999")
    expect(page.locator(".review-ending")).to_contain_text("ended early")
    page.goto(f"{room}?review=7")
    expect(page.locator(".review-wait")).to_contain_text("no such game")
    page.goto(f"{room}?review=1&move=1")
    expect(title).to_have_text("Turn 1: Ada")
    ada.do("propose_rematch")
    expect(page.get_by_role("dialog")).to_contain_text("Ada would like a rematch.")
    assert axe_findings(page) + phone.overflowing() == []
    phone.press("Rematch")
    expect(page.get_by_role("dialog")).to_contain_text("The next game has begun.")
    ada.do("propose_end", game=2, ending="abandoned")
    phone.press("Play on")
    becomes(lambda: ada.get()["end_proposal"], None)
    phone.press("To the game")
    expect(page).to_have_url(room)


def test_a_review_that_was_opened_from_a_circle_outlasts_a_reload(device, server):
    ada, ben, cleo = club(server.url, 3)
    beat(ben, cleo)
    phone = open_as(device(), ada)
    circle = phone.page.url
    phone.press("Review")
    expect(phone.page).to_have_url(re.compile(r"\?room=[a-z-]+&review=1$"))
    phone.page.reload()
    expect(phone.page.locator(".review-ending")).to_contain_text("Cleo resigned")
    phone.press("Close")
    expect(phone.page).to_have_url(circle)


def test_a_hint_has_its_words_while_a_piece_is_laid(device, server):
    players = table(server.url, hints=True)
    play_turn(players)
    start_a_thinker(server)
    player = on_turn(players)
    laptop, view = device(LAPTOP).sit(player), player.get()
    x, y, piece = next(iter(laying_order(view["board"], best_move(view)["placements"])))
    laptop.press(laptop.piece(piece))
    laptop.press(laptop.cell(x, y))
    laptop.press("Hint")
    expect(laptop.text("Tap the bulb for more")).to_be_visible()
    laptop.press("Hint")
    reason = laptop.text(player.get("/hint")["reason"]["text"])
    expect(reason).to_be_visible()
    laptop.press("Pick the pieces up again")
    expect(laptop.text("The hint was")).to_be_visible()
    laptop.press("Hint")
    expect(reason).to_be_visible()


def test_the_keyboard_steps_through_every_turn_and_each_has_its_reason(device, server):
    ada = finished_game(server, "cubes")
    turns, laptop = review_of(ada)["turns"], device(LAPTOP, kind=KeyboardDevice).sit(ada)
    page = laptop.page
    laptop.press("Review")
    laptop.press("Next turn")
    for turn in turns:
        expect(page.locator(".review-reason")).to_contain_text(turn["reason"]["text"])
        assert cells(laptop, ".mark") == cells_of(turn["made"]["placements"])
        page.keyboard.press("ArrowRight")
    page.get_by_role("slider").press("Home")
    expect(page.locator(".review-turn")).to_have_count(0)
    page.locator(".review .board").press("ArrowRight")  # All of it is in sight, so there is nothing to pan.
    expect(page.get_by_role("slider")).to_have_value("1")
    page.keyboard.press("Escape")
    expect(laptop.button("Review")).to_be_focused()


@pytest.mark.parametrize(("size", "scheme", "locale"), [(SMALL_PHONE, "dark", "de"), (LAPTOP, "light", "fr")])
def test_axe_finds_nothing_and_every_reason_is_translated(device, server, size, scheme, locale):
    ada = finished_game(server, people=4)
    review = review_of(ada)
    screen = device(size, color_scheme=scheme, locale=locale).sit(ada)
    screen.press({"de": "Rückblick", "fr": "Revoir"}[locale])
    go_to(screen, review, mistakes(review)[0])
    assert axe_findings(screen.page) + screen.overflowing() == []
    screen.press(screen.page.locator(".review-ways button").first)
    wait_for(screen.rack, "the rack")
    assert axe_findings(screen.page) + screen.overflowing() == []
    words = json.loads(server.app.state.files.by_path[f"words/{locale}/remarks.json"])
    assert {f"why.{code}" for code in [*SENTENCES, "passed_up"]} <= set(words)


def test_a_lost_connection_is_told_and_the_first_turns_show_before_the_review_is_whole(device, server):
    ada = finished_game(server)
    review = review_of(ada)
    phone = device(PHONE, routed=True).sit(ada)
    page = phone.page
    phone.route("**/review", lambda route: route.abort())
    phone.press("Review")
    expect(page.locator(".review-wait [role=alert]")).to_be_visible()
    begun = {"progress": 0.1, "review": None, "so_far": review | {"turns": review["turns"][:3]}}
    phone.route("**/review", lambda route: route.fulfill(json=begun))
    phone.press("Next turn")
    expect(page.locator(".review-reason")).to_contain_text(review["turns"][0]["reason"]["text"])
    page.unroute("**/review")
    expect(page.get_by_role("slider")).to_have_attribute("max", str(len(review["turns"])))
