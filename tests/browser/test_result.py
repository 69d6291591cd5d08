"""The end of a game, and its picture."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import PHONE, becomes
from tests.support.client import Player, play_to_the_end

NAMES = ["Ada", "W" * 40, "שרה בת אברהם", "\N{WOMAN}\N{ZERO WIDTH JOINER}\N{ROCKET}" * 10]
# Notes what is lettered and where, and stands in for a share sheet that needs a tap, as Safari's does.
WATCH = """{
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.lettered = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, width) {
    lettered.push({ text, fits: this.measureText(text).width <= width });
    fillText.call(this, text, x, y, width);
  };
  navigator.share = async ({ files, ...rest }) => {
    window.sent = { files: files.map(({ type }) => type), rest, atOnce: window.event?.type === "click" };
  };
}"""


def test_the_end_shows_the_winner_the_ranks_and_the_best_turn_and_makes_a_picture(device, server):
    host = Player.create(server.url, NAMES[0])
    players = [host, *map(host.invite, NAMES[1:])]
    host.do("configure", short_game=True)
    host.do("start")
    view = play_to_the_end(players)
    result, scores = view["result"], sorted((seat["score"] for seat in view["seats"]), reverse=True)
    phone = device(PHONE, routed=True)
    page = phone.page
    page.add_init_script(WATCH)
    phone.sit(players[result["winners"][0]])
    expect(page.locator(".result h2")).to_have_text(re.compile("^You "))
    expect(page.locator(".champions").get_by_role("img")).to_have_count(len(result["winners"]))
    expect(page.locator(".ranks .score")).to_have_text(list(map(str, scores)))
    expect(page.locator(".lead")).to_contain_text("The lead changed")
    best = sorted(f"{x},{y}" for turn in result["best_turns"] for x, y in turn["cells"])
    assert sorted(page.locator(".mark").evaluate_all("all => all.map(each => each.dataset.at)")) == best
    phone.press(re.compile("Best turn"))
    expect(page.locator(".laid:not(.dim)")).to_have_count(len(best))
    phone.back()

    phone.route("**/crown.svg", lambda route: route.abort())
    page.reload()
    phone.press("Share")
    expect(page.get_by_role("dialog")).to_contain_text("be made")
    page.unroute("**/crown.svg")
    phone.press("Try again")
    with page.expect_download() as download:
        phone.press(page.get_by_role("link", name="Save the picture"))
    assert Image.open(BytesIO(download.value.path().read_bytes())).size == (1080, 1440)
    becomes(lambda: page.locator(".picture").evaluate("image => image.naturalWidth"), 1080)
    lettered = page.evaluate("lettered")
    texts = [each["text"] for each in lettered]
    assert all(each["fits"] for each in lettered) and {"Ada", *map(str, scores)} <= set(texts)
    assert any("WWW…" in text for text in texts)
    assert not any(host.code in text or "http" in text or "You" in text for text in texts)

    expect(phone.button("Send the picture")).to_have_count(0)
    phone.back()
    page.evaluate("() => { navigator.canShare = () => true }")
    phone.press("Share")
    phone.press("Send the picture")
    assert page.evaluate("sent") == {"files": ["image/png"], "rest": {}, "atOnce": True}

    phone.back()
    for width, height in ((320, 568), (640, 280), (1920, 1080)):
        phone.resize(width, height)
        expect(page.locator(".result h2")).to_be_in_viewport(ratio=1)
        assert page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")
