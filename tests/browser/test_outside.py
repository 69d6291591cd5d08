"""Mail scanners, the browsers inside apps, and Safari's rule for staying awake."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import opened
from tests.browser.devices import PLAY
from tests.support.people import Browser

OFFER = "Carry on in your usual browser"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148"
ANDROID = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0 Mobile Safari/537.36"
APPS = {
    "Instagram": f"{IPHONE} Instagram 300.0.0.0.0",
    "Facebook": f"{IPHONE} [FBAN/FBIOS;FBLC/en_GB]",
    "Messenger": f"{ANDROID} [FB_IAB/Orca-Android;FBAV/468.0.0.46.108;]",
}
LOCK_NEEDS_A_TAP = """
window.locks = { refused: 0, granted: 0 };
let isTapped = false;
addEventListener("pointerup", () => (isTapped = true), true);
navigator.wakeLock.request = async () => {
  locks[isTapped ? "granted" : "refused"]++;
  if (!isTapped) throw new DOMException("Permission was denied", "NotAllowedError");
  return { release() {} };
};"""


def game_link(device, code):
    return device.page.locator(f'.my-games a[href$="/{code}"]')


@pytest.mark.parametrize("kind", ["codes", "recovery"])
def test_loading_a_sign_in_link_spends_nothing_and_continue_signs_in(device, server, kind):
    ada = Browser(server.url)
    code, link = ada.create().code, ada.post(f"/me/{kind}", page=f"{server.url}/")["url"]
    scanner, phone = device(), device()
    for each in (scanner, phone):
        each.page.goto(link)
        expect(each.button("Continue")).to_be_visible()
    assert len(ada.home()["me"]["devices"]) == 1
    phone.press("Continue")
    expect(game_link(phone, code)).to_be_visible()
    assert len(ada.home()["me"]["devices"]) == 2


def test_a_link_that_was_spent_meanwhile_says_so_at_the_tap(device, server):
    ada, phone = Browser(server.url), device()
    ada.create()
    made = ada.post("/me/codes", page=f"{server.url}/")
    phone.page.goto(made["url"])
    expect(phone.button("Continue")).to_be_visible()
    Browser(server.url).use(made["code"])
    phone.press("Continue")
    expect(phone.page.locator(".backdrop .notice")).to_contain_text("code")
    assert len(ada.home()["me"]["devices"]) == 2


@pytest.mark.parametrize("app", APPS)
def test_a_player_in_an_apps_browser_carries_on_in_the_real_one_as_the_same_person(device, server, app):
    code = Browser(server.url).create().code
    inside, real = device(user_agent=APPS[app]).join(code, "Ben"), device(user_agent=IPHONE)
    inside.press(OFFER)
    real.page.goto(inside.page.get_by_role("textbox", name="Link that adds a device").input_value())
    real.press("Continue")
    real.press(game_link(real, code))
    assert real.arrive().player.get()["me"] == inside.player.get()["me"]
    expect(inside.text("A device has been added")).to_be_visible()
    expect(real.button(OFFER)).to_have_count(0)


def test_play_goes_on_in_an_apps_browser_and_the_offer_can_be_declined(device, server):
    _, ben = opened(server)
    inside = device(user_agent=APPS["Instagram"]).sit(ben)
    assert inside.move()["seats"][1]["score"] > 0
    expect(inside.button(OFFER)).to_be_visible()
    inside.press(inside.page.locator(".keepsake").get_by_role("button", name="Not now"))
    expect(inside.button(OFFER)).to_have_count(0)


def test_a_wake_lock_that_was_refused_is_asked_for_again_on_the_next_tap(device, server):
    _, ben = opened(server)
    phone = device()
    phone.page.add_init_script(LOCK_NEEDS_A_TAP)
    expect(phone.sit(ben).button(PLAY)).to_be_visible()
    phone.page.wait_for_function("() => locks.refused > 0")
    for _ in range(2):
        phone.press("Sort your pieces")
        assert phone.page.evaluate("locks.granted") == 1
