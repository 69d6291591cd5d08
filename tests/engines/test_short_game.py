"""The page in the two engines that tests/browser leaves out."""

import pytest

from tests.engines.browsers import firefox, webkit
from tests.engines.visitor import Visitor
from tests.engines.watching import WatchedServer, script_errors
from tests.support.client import Player, best_move, laying_order
from tests.support.tools import wait_for


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as running:
        yield running


@pytest.fixture
def server():
    with WatchedServer(seed=1) as running:
        yield running


def play_until(ada, ben, is_time=lambda view, move: False):
    """Until it is time for Ben's next move, or to the end. Ada lays one tile a turn, so that she loses."""
    while (view := ben.get())["turn"]:
        if view["turn"]["seat"] != view["you"]:
            ada.do(one_tile_of(best_move(ada.get()), view["board"]))
        elif is_time(view, move := best_move(view)):
            return view, move
        else:
            ben.do(move)
    return view, None


def one_tile_of(move, board):
    if move["type"] != "play" or not board:
        return move
    return move | {"placements": laying_order(board, move["placements"])[:1]}


def test_a_guest_joins_chats_reloads_taps_drags_and_wins(driver, server):
    ada, visitor = Player.create(server.url), Visitor(driver)
    ada.do("configure", short_game=True)
    driver.get(f"{server.url}/r/{ada.code}")
    visitor.type("Your name", "Ben")
    visitor.press("Join")
    ben = Player(server.url, ada.code, *wait_for(lambda: server.tokens, "Ben to join"))
    ada.do("start")
    visitor.holds(ben.get()["seats"][1]["hand"])

    visitor.press("Chat")
    visitor.type("Message", "Good luck!", enter=True)
    visitor.until(lambda: "Good luck!" in ada.request("GET", "/chat").text, "the message to arrive")
    ada.do("say", text="You too, Ben")
    visitor.reads("You too, Ben")

    view, move = play_until(ada, ben, lambda view, move: view["bag"] < 12 and len(move.get("placements", ())) > 1)
    assert move, "this seed gives Ben no late play of two tiles"
    driver.refresh()
    visitor.holds(view["seats"][1]["hand"])
    first, *others = laying_order(view["board"], move["placements"])
    visitor.tap(*first)
    for placement in others:
        visitor.drag(*placement)
    visitor.press("Play.*")
    after = visitor.until(lambda: (now := ben.get())["turn"] != view["turn"] and now, "the play to arrive")
    assert sorted(after["board"]) == sorted(view["board"] + move["placements"])

    play_until(ada, ben)
    visitor.reads("You win!")
    visitor.press("Share")
    visitor.reads("Save the picture")
    assert not script_errors(driver)


def test_an_error_in_a_script_is_noticed_even_after_a_reload(driver, server):
    driver.get(server.url)
    driver.execute_script("""document.head.append(Object.assign(document.createElement("script"), {
      type: "module", src: "/broken.js" }))""")
    wait_for(lambda: "Thrown" in script_errors(driver) and "Rejected" in script_errors(driver))
    driver.refresh()
    with pytest.raises(AssertionError, match="Thrown"):
        Visitor(driver).reads("Qwirkle")
