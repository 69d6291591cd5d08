"""Games through the page alone, from the lobby to the result. Only their long middle is played by the API."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.deals import start_a_thinker
from tests.browser.devices import LAPTOP, PHONE, SMALL_PHONE, KeyboardDevice
from tests.support.client import best_move
from tests.support.tools import wait_for


def assert_result_shown(device, view):
    scores = [str(score) for score in sorted((seat["score"] for seat in view["seats"]), reverse=True)]
    expect(device.page.locator(".ranks .score")).to_have_text(scores)
    result = device.page.locator(".result")
    winners, shown = view["result"]["winners"], device.page.locator(".rank .name").all_inner_texts()
    alone = "You win!" if winners == view["yours"] else f"{shown[0]} wins!"
    expect(result.locator("h2")).to_have_text(alone if len(winners) == 1 else re.compile("share the win"))
    expect(result).to_contain_text("6 bonus points" if view["result"]["ending"] == "went_out" else "no bonus")


def take_turn(device):
    view = device.player.get()
    if len(view["board"]) < 10 or view["bag"] < 3:
        return device.move()
    device.player.do(best_move(view))
    return device.player.get()


def choose_short_game(host):
    host.press(host.page.locator("summary"))
    switch = host.page.get_by_role("switch", name=re.compile("^Short game"))
    host.press(switch)
    expect(switch).to_be_checked()


@pytest.mark.parametrize("variant", ["classic", "cubes"])
def test_a_phone_and_a_laptop_play_a_whole_game(device, variant):
    laptop = device(LAPTOP).create("Ada", variant)
    phone = device(PHONE).join(laptop.code, "Ben")
    choose_short_game(laptop)
    laptop.press("Start game")
    view = wait_for(lambda: (view := laptop.player.get())["turn"] and view)
    while view["turn"]:
        view = take_turn((laptop, phone)[view["turn"]["seat"]])
    assert len(view["board"]) > 50
    for each in (laptop, phone):
        assert_result_shown(each, each.player.get())


@pytest.mark.parametrize(
    ("variant", "options"),
    [("cubes", {"size": SMALL_PHONE}), ("classic", {"size": LAPTOP, "kind": KeyboardDevice})],
    ids=["touch", "keyboard"],
)
def test_a_whole_game_needs_only_one_way_of_input(device, variant, options):
    alone = device(**options).create("Ada", variant)
    alone.player.do("configure", short_game=True)
    alone.player.do("add_bot", level="greedy")
    alone.press("Start game")
    while not (view := wait_for(lambda: _own_turn_or_end(alone.player)))["result"]:
        take_turn(alone)
    assert view["seats"][0]["score"] > 50
    assert_result_shown(alone, view)


def _own_turn_or_end(player):
    view = player.get()
    return (view["result"] or (view["turn"] and view["turn"]["seat"] == view["you"])) and view


def test_one_tap_starts_a_game_against_a_bot_and_a_hint_comes_in_two_steps(device, server):
    phone = device()
    phone.page.goto(phone.url)
    phone.press("Practise alone")
    view = wait_for(lambda: _own_turn_or_end(phone.arrive().player))
    assert [seat["bot"] for seat in view["seats"]] == [None, "even"]
    phone.sees(view)
    start_a_thinker(server)
    phone.press("Hint")
    expect(phone.text("Tap the bulb for more")).to_be_visible()
    expect(phone.page.locator(".drafted")).to_have_count(0)
    phone.press("Hint")
    expect(phone.text(phone.player.get("/hint")["reason"]["text"])).to_be_visible()
    phone.press(phone.page.locator(".play"))
    expect(phone.page.locator(".score").first).not_to_have_text("0")
