import re

from playwright.sync_api import expect

from tests.browser.devices import PLAIN_HOST, SMALL_PHONE, becomes
from tests.support.client import Player, play_turn
from tests.support.databases import sql
from tests.support.people import Browser
from tests.support.tools import wait_for

SWITCH = re.compile("^Tell me when it.s my turn")
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Version/18.4 Safari/604.1"
NOTE_BADGES = "navigator.setAppBadge = async (count) => (window.badge = count)"


def against_ben(ada, pace="days"):
    """Ben's seat in a game that Ada, who is at its table, opens."""
    host = Browser(ada.url.replace(PLAIN_HOST, "127.0.0.1"), getattr(ada, "player", None) and ada.player.token)
    seat = host.create(pace=pace)
    ben = seat.invite("Ben")
    seat.do("configure", free_opening=True)
    seat.do("start")
    ada.sit(Player(seat.url, seat.code, host.tokens[seat.code]))
    return ben


def switch(device):
    return device.page.get_by_role("switch", name=SWITCH)


def test_a_slow_room_is_chosen_at_home_offers_clocks_of_days_and_marks_nobody_as_away(device):
    ada = device()
    ada.page.goto(ada.url)
    ada.page.get_by_role("textbox", name="Your name").fill("Ada")
    ada.press(ada.page.get_by_role("radio", name="Over days"))
    ada.press("Create room")
    ada.arrive().player.invite("Ben")
    clocks = ada.page.locator('select[aria-label="Time a turn"] option')
    expect(clocks).to_have_text(["No clock", "1 day", "2 days", "3 days", "7 days"])
    expect(ada.page.locator(".person small")).to_have_text([re.compile("host"), ""])
    ada.press(ada.text("House rules"))
    ada.press(ada.page.get_by_role("radio", name="Now"))
    expect(ada.page.locator(".person small").last).to_have_text("away")
    expect(clocks.nth(1)).to_have_text("30 seconds")


def test_the_tab_and_the_badge_count_the_games_that_wait_and_next_game_leads_through_them(device):
    ada = device()
    ada.context.add_init_script(NOTE_BADGES)
    first, _ = against_ben(ada), against_ben(ada)
    expect(ada.page).to_have_title(re.compile(r"^\(2\) Your turn"))
    expect(ada.button("Next game")).to_have_count(0)
    ada.move()
    expect(ada.page).to_have_title("(1) Qwirkle")
    ada.press("Next game")
    ada.page.wait_for_url(f"**/r/{first.code}")
    ada.arrive().move()
    expect(ada.page).to_have_title("Qwirkle")
    ada.page.goto(ada.url)
    play_turn([ada.player, first])
    expect(ada.page).to_have_title("(1) Qwirkle")
    becomes(lambda: ada.page.evaluate("window.badge"), 1)


def test_an_evening_rests_and_then_goes_on_over_days_where_a_nudge_offers_a_message(device):
    ada = device(SMALL_PHONE)
    ben = against_ben(ada, "now")
    ada.move()
    ada.menu("Let the game rest")
    expect(ada.text("You let the game rest")).to_be_visible()
    ada.press("Carry on")
    wait_for(lambda: not ben.get()["put_off"], "the game to be taken up")
    ada.menu("Let the game rest", "Carry on over days")
    ada.press(ada.button("Carry on over days").last)
    wait_for(lambda: ben.get()["pace"] == "days", "the new pace")
    ada.menu("Nudge")
    message = ada.page.get_by_role("textbox", name="A message to send")
    expect(message).to_have_value(re.compile(f"^Ben, it.s your turn in Qwirkle! http.*/r/{ben.code}$"))


def test_a_page_in_the_background_is_not_looking(device, server):
    ada = device()
    against_ben(ada)
    for hidden in 1, 0:
        ada.set_hidden(bool(hidden))
        query = "SELECT hidden FROM presence WHERE left_at IS NULL"
        wait_for(lambda: sql(server.database, query) == [(hidden,)], "the server to know")  # noqa: B023


def test_an_iphone_is_shown_the_way_to_its_home_screen_when_it_begins_to_wait(device):
    ada = device(user_agent=IPHONE)
    ada.context.add_init_script("delete window.Notification; delete window.PushManager")
    against_ben(ada)
    ada.move()
    ada.press(re.compile("^Get told"))
    expect(ada.text("Add to Home Screen")).to_be_visible()

    app = device(user_agent=IPHONE)  # It starts with Safari's cookies, and nothing else.
    app.context.add_cookies(ada.context.cookies())
    app.page.goto(app.url)
    expect(app.page.locator(f'a[href$="{ada.code}"]')).to_be_visible()


def test_on_plain_http_the_switch_says_why_not(device, server):
    ada = device(url=server.url.replace("127.0.0.1", PLAIN_HOST))
    against_ben(ada)
    ada.menu(switch(ada))
    expect(switch(ada)).not_to_be_checked()
    expect(switch(ada)).to_have_accessible_name(re.compile("only at an https:// address"))


def test_with_no_server_a_page_says_so_and_comes_back_with_nothing_stale(device, server):
    def upgraded(settings, make_app=server.make_app):
        app = make_app(settings)
        app.state.files.build = "upgraded"
        return app

    ada = device(locale="de-DE")
    against_ben(ada)
    kept = "caches.open('qwirkle').then((cache) => cache.keys()).then((all) => all.map(({ url }) => url))"
    assert wait_for(lambda: ada.page.evaluate(kept), "the offline page") == [f"{server.url}/offline"]
    server.kill()
    ada.page.reload()
    expect(ada.page.get_by_role("heading", name="Keine Verbindung")).to_be_visible()
    server.make_app = upgraded  # Before it listens, since the page may ask at any moment.
    server.start()
    expect(ada.page.locator("meta[name=build]")).to_have_attribute("content", "upgraded")
    ada.arrive()
