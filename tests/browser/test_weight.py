from playwright.sync_api import expect

from tests.browser.tour import first_move
from tests.support.client import Player

BUDGET = 80_000
FETCHED = "performance.getEntriesByType('resource').map((each) => [each.name, each.initiatorType])"


def test_the_door_needs_no_file_and_asks_each_question_once(device, server):
    code, phone = Player.create(server.url).code, device(routed=True)
    phone.route("**/assets/**", lambda route: None)  # Never answered.
    phone.page.add_init_script("window.setInterval = () => 0")  # Or the door would look again.
    phone.page.goto(f"{server.url}/r/{code}", wait_until="commit")
    expect(phone.button("Join")).to_be_visible()
    asked = sorted((url.split("/api/")[1], by) for url, by in phone.page.evaluate(FETCHED) if "/api/" in url)
    assert asked == [
        ("cookie/devices", "link"),
        (f"rooms/{code}/door", "link"),
        (f"rooms/{code}/faces", "link"),
        ("seats", "link"),
    ]


def test_the_way_from_an_invite_link_to_the_first_move_fits_the_budget(device, server, network):
    _, received = first_move(server, network, device(url=network.url))
    assert 30_000 < received <= BUDGET
