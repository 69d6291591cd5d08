"""Whatever the server has been through, an open page ends up as a fresh one would."""

from playwright.sync_api import expect

from tests.browser.deals import opened, play
from tests.browser.devices import LAPTOP, PLAY, becomes
from tests.support.backups import backup_of
from tests.support.circles import beat, club
from tests.support.client import play_turn

UNDER = [0, 1, "blue circle"]
SET_BACK = "gone back to an earlier copy"
NEW_ADDRESS = "have a new address"

# What each kind of page says, less what depends on the moment or on what this page has witnessed.
_SAID = """() => [...document.querySelectorAll(
  ".table :is(.bag, .score, .status, .laid img, .slot, .message), .my-games a, main.circle :is(h1, section), .entry h1"
)].map((each) => each.alt ?? each.dataset.piece ?? each.href ?? each.textContent).sort()"""


def says(device):
    """Also while the page loads again."""
    return device.page.wait_for_function(_SAID).json_value()


def upgrade(server):
    """From its next start on."""

    def upgraded(settings, make_app=server.make_app):
        app = make_app(settings)
        app.state.files.build = "upgraded"
        return app

    server.make_app = upgraded


def test_a_room_a_home_and_a_circle_follow_the_server_through_everything(device, server):
    ada, ben = club(server.url, 2)
    beat(ada, ben)
    host = ada.create("Ada")
    players = [host, ben.join(host.code)]
    host.do("start")
    play_turn(players)
    backup, paths = backup_of(server), [f"r/{host.code}", "", f"c/{ada.view()['code']}"]
    pages, fresh = [device(LAPTOP).be(ben, path) for path in paths], device(LAPTOP)

    def all_agree():
        """Returns what they say."""
        for page, path in zip(pages, paths, strict=True):
            page.set_hidden(False)  # It would try again by itself, a few seconds later.
            fresh.be(ben, path).page.locator(".table, .my-games, main.circle, .entry p").first.wait_for()
            becomes(lambda page=page: (said := says(page)) == says(fresh) != [] or (said, says(fresh)), True)
            fresh.page.goto("about:blank")  # Or it reloads after the restore, just as it is sent to the next page.
        return [says(page) for page in pages]

    for page, shown in zip(pages, (".laid", ".my-games", ".circle-past"), strict=True):
        page.page.locator(shown).first.wait_for()
    server.restart()
    play_turn(players)
    host.do("say", text="This will be undone")
    beat(ben, ada)
    ben.create("Ben")
    later = all_agree()

    server.move_to(backup)
    assert all(now != then for now, then in zip(all_agree(), later, strict=True))
    expect(pages[0].text(SET_BACK)).to_be_visible()
    host.do("say", text="The first message again")
    expect(pages[0].text("The first message again")).to_be_visible()

    server.move_to(f"sqlite:///{server.folder / 'another.db'}")
    for page in pages:
        page.set_hidden(False)
        expect(page.text("another database")).to_be_visible()
    upgrade(server)
    server.move_to(backup)
    for page in pages:
        page.set_hidden(False)
        expect(page.page.locator("meta[name=build]")).to_have_attribute("content", "upgraded")
    for shown in (pages[0].text("The first message again"), pages[2].page.locator(".circle-past")):
        expect(shown).to_be_visible()
    expect(on_the_shelf := pages[1].page.locator(f"a[href*='{host.code}']")).to_be_visible()

    backup = backup_of(server)
    host.request("DELETE").raise_for_status()
    expect(pages[0].text("This room is gone")).to_be_visible()
    expect(on_the_shelf).to_have_count(0)
    server.move_to(backup)
    pages[0].set_hidden(False)
    pages[0].sees(host.get())


def test_a_move_that_waited_through_a_restore_is_not_played_on_another_turn(device, server, network):
    ada, ben = opened(server)
    backup = backup_of(server)
    ada.do("say", text="This will be undone")
    phone = device(url=network.url).sit_as(ben)
    phone.lay(ben.get(), [UNDER])
    expect(phone.button(PLAY)).to_have_text("Play 2")
    network.go_down()
    phone.press(PLAY)
    server.move_to(backup)
    for text in ("The versions", "have caught up"):
        ada.do("say", text=text)
    network.come_back()
    expect(phone.text(SET_BACK)).to_be_visible()
    assert len(ben.get()["board"]) == 3
    play(ben, UNDER)
    phone.sees(ben.get())


def test_when_the_address_is_gone_for_good_no_page_promises_to_come_back(device, server):
    ada, ben = club(server.url, 2)
    phone, paths = device(), [f"r/{ben.join(ada.create('Ada').code).code}", f"c/{ada.view()['code']}", ""]
    tabs = [phone.be(ben).page, phone.context.new_page(), phone.context.new_page()]
    for tab, path, shown in zip(tabs, paths, (".lobby", "main.circle", ".my-games"), strict=True):
        tab.goto(f"{server.url}/{path}")
        tab.locator(shown).wait_for()
    becomes(lambda: phone.page.evaluate("caches.match(`${origin}/offline`).then(Boolean)"), True)
    server.kill()
    for tab in tabs:
        expect(tab.locator("p.link, .caution").first).to_be_visible()
        tab.evaluate("{ const now = Date.now; Date.now = () => now() + 60000; dispatchEvent(new Event('online')) }")
        expect(tab.get_by_text(NEW_ADDRESS)).to_be_visible()
    phone.page.reload()
    expect(phone.page.locator("main")).to_contain_text("ask whoever invited you for the link")
    expect(phone.page.locator("main")).not_to_contain_text("by itself")
