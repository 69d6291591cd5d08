"""A calm table: a short menu, one strong play, and the large and simple look."""

from playwright.sync_api import expect

from tests.browser.deals import opened, play
from tests.browser.devices import SMALL_PHONE, becomes
from tests.browser.tour import advance
from tests.support.client import Player, table
from tests.support.people import end_now

CONTROLS = """within => [...document.querySelectorAll(`${within} :is(a, button, input, select)`)]
  .filter((each) => each.checkVisibility() && !each.matches(".slot, .spot, .ask"))
  .map((each) => each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).innerText.split("\\n")[0])"""
CUT = """selector => [...document.querySelectorAll(selector)]
  .filter((each) => !each.matches(".pointed") && each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""
SIMPLE = ["Help", "Menu", "Play", "Trade", "Whole board"]


def controls(device, within):
    return device.drawn().evaluate(CONTROLS, within)


def cells(device, selector):
    return device.drawn().locator(selector).evaluate_all("all => all.map(each => each.dataset.at).sort()")


def test_the_menu_has_six_entries_at_most_and_none_that_stands_on_the_screen(device, server):
    ada, ben = opened(server, turn_seconds=300, hints=True)
    phone = device().sit(ada)

    def entries():
        on_the_screen = controls(phone, "#app")
        phone.menu()
        phone.button("Settings").wait_for()
        found = controls(phone, ".dialog-body")
        phone.press("Close")
        assert len(found) <= 6
        assert not set(found) & set(on_the_screen)
        return found

    assert "Tell me when it\N{RIGHT SINGLE QUOTATION MARK}s my turn" in entries()
    end_now([ada, ben])
    phone.page.locator(".result").wait_for()
    entries()


def test_only_the_latest_play_is_strong_a_tap_shows_another_and_a_draft_quiets_them_all(device, server):
    ada, ben = opened(server)
    play(ben, [0, 1, "blue circle"])
    phone, strong = device().sit(ada), ".marks:not(.quiet) .mark"
    watcher = device().join(ada.code, "Sam")
    becomes(lambda: (cells(watcher, strong), cells(watcher, ".quiet .mark")), (["0,1"], ["0,0", "1,0", "2,0"]))
    expect(watcher.page.locator(".last-turn")).to_contain_text("Ben laid+2")
    assert cells(watcher, ".badge") in (["-1,1"], ["0,2"])
    phone.press("Show the last play of Ada")
    assert (cells(phone, strong), cells(phone, ".dim")) == (["0,0", "1,0", "2,0"], ["0,1"])
    expect(phone.page.locator(".last-turn")).to_contain_text("You laid+3")
    phone.lay(ada.get(), [[0, 2, "orange circle"]])
    assert (cells(phone, f"{strong}, .badge, .dim"), cells(phone, ".quiet .mark")) == ([], ["0,1"])


def test_large_and_simple_leaves_play_trade_and_help_stays_close_takes_an_answer_and_turns_off(device, server):
    players = table(server.url, hints=True)
    advance(players, lambda view: view["bag"] < 40)
    phone = device(SMALL_PHONE).sit(players[0])
    usual = phone.cell_size()
    switch = phone.page.get_by_role("switch", name="Large and simple")
    phone.menu(switch, "Close")
    becomes(phone.cell_size, 52)
    becomes(lambda: [name for name in controls(phone, "#app") if "Learn" not in name and name != "Not now"], SIMPLE)
    assert phone.page.locator("[data-piece]").first.bounding_box()["width"] >= 60
    assert phone.overflowing() == []
    expect(phone.page.locator(".marks:not(.quiet) .mark").first).to_be_in_viewport(ratio=0.9)
    phone.press("Whole board")
    becomes(lambda: phone.cell_size() < 1.5 * usual, True)
    phone.press("Close up")
    becomes(phone.cell_size, 52)

    players[1].do("ask_take_back")
    phone.press("Say no")
    expect(phone.page.locator(".prompt")).to_have_count(0)
    phone.press("Help")
    phone.press("Show me what to tap")
    pointed = phone.page.locator(".pointed")
    while "play" not in pointed.get_attribute("class"):
        expect(pointed).to_be_in_viewport(ratio=0.9)
        phone.press(pointed)
        assert phone.cell_size() == 52
    phone.press(pointed)
    expect(phone.page.locator(".status.mine, .pointed")).to_have_count(0)

    phone.menu(switch, "Close")
    becomes(lambda: phone.cell_size() < 1.5 * usual, True)
    expect(phone.button("Sort your pieces")).to_be_visible()


def test_cubes_for_four_shows_every_hand_names_that_differ_and_whole_buttons_on_the_smallest_screens(device, server):
    ada = Player.create(server.url, variant="cubes")
    players = [ada, *map(ada.invite, ["Alexandra", "Alexander", "Dev"])]
    ada.do("configure", hints=True, turn_seconds=300)
    ada.do("start")
    advance(players, lambda view: view["board"])
    phone = device(locale="de").sit(ada)
    for size in (SMALL_PHONE, (640, 280), (568, 320)):
        phone.resize(*size)
        expect(phone.page.locator(".hand .piece")).to_have_count(18)
        for each in phone.page.locator(".hand, .split > :last-child").all():
            expect(each).to_be_in_viewport(ratio=0.99)
        expect(phone.page.locator(".split > :last-child")).to_have_text(["ra", "er"])
        assert phone.page.evaluate(CUT, ".split > :last-child, .actions .button") == [], size
    phone.sit(opened(server)[1])
    for size in (SMALL_PHONE, (640, 280), (568, 320)):
        phone.resize(*size)
        expect(phone.page.locator(".exchange")).to_contain_text("Tauschen")
        assert phone.page.evaluate(CUT, ".exchange") == [], size
