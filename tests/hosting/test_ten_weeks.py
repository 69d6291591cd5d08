"""Friends in real browsers, at an address that is another each week. Every tap is counted.

To a browser each `weekN.test` is a new site, which knows nothing of the last. The tunnel itself is in `test_share.py`.
"""

import re

import pytest
from playwright.sync_api import expect

from qwirkle.core.logic.addresses import SiteAddress
from qwirkle.core.logic.times import DAY
from qwirkle.core.storage.announcements import try_to_announce
from qwirkle.core.storage.engines import parse_url
from tests.browser.conftest import browser, device  # noqa: F401  Fixtures.
from tests.browser.devices import LAPTOP, SMALL_PHONE, Device
from tests.browser.test_people import sees_games
from tests.support.circles import Fellow, beat
from tests.support.client import best_move, error_of
from tests.support.owners import Owner, owner_fragment
from tests.support.people import Browser, end_now
from tests.support.servers import ThreadServer

FRIENDS = ["Ben", "Cleo", "Dev", "Eva"]
OWNER_ON_A_PHONE_FROM, CLEO_LOSES_HER_PHONE_IN = 6, 8


@pytest.fixture
def server(database):
    with ThreadServer(database, seed=1, share=True) as running:
        yield running


@pytest.fixture
def new_device(device):  # noqa: F811
    return lambda size=SMALL_PHONE: device(size, kind=Counting)


class Counting(Device):
    taps = 0

    def press(self, target):
        self.taps += 1
        super().press(target)

    def secret(self):
        return self.page.evaluate("JSON.parse(localStorage['qwirkle:device'])")


def share(server, week):
    """A week passes, and a tunnel announces its new address."""
    server.clock.advance(7 * DAY)
    root = f"http://week{week}.test:{server.port}/"
    assert try_to_announce(parse_url(server.database), "tunnel", SiteAddress(root, lasting=False))
    server.run(server.service.site.look_for_tunnel())
    return root


def move(players):
    """Whoever is on turn, be it their own or their guest's."""
    for player in players:
        if (view := player.get())["turn"]["seat"] in view["yours"]:
            return player.do(best_move(view))
    raise AssertionError("nobody has the seat on turn")


class Family:
    """What they do once they are in goes through the public interface, with the secret that each browser has now."""

    def __init__(self, server, screens):
        self.server, self.screens, self.nights = server, screens, 0
        self.games = {name: set() for name in screens}
        self.unfinished = {}

    def note_who_is_who(self):
        self.people = {name: Fellow(self.server.url, screen.secret()) for name, screen in self.screens.items()}
        for person in self.people.values():
            (person.door,) = person.home()["circles"]

    def begin_long_game(self, room, host, *others):
        for name in others:
            self.people[name].join(room.code, name)
        room.do("set_pace", pace="days")
        room.do("start")
        self.unfinished[room.code] = (host, *others)
        for name in host, *others:
            self.games[name].add(room.code)

    def play(self):
        """A move in each long game, and a game night. Afterwards everybody has closed the page."""
        for screen in self.screens.values():
            screen.page.goto("about:blank")
        for code, names in self.unfinished.items():
            move([self.people[name].at(code) for name in names])
        ada, tables = self.people["Ada"], {}
        ada.do(ada.round_for_all())
        for name, person in self.people.items():
            tables.setdefault((seat := person.table()).code, []).append(seat)
            self.games[name].add(seat.code)
        for players in tables.values():
            for _ in players[0].get()["seats"]:
                move(players)
            end_now(players)
        ada.do("end_night", rounds=ada.view()["rounds"])
        self.nights += 1

    def hands(self):
        views = (self.people[name].at(code).get() for code, names in self.unfinished.items() for name in names)
        return [(view["phase"], [view["seats"][seat]["hand"] for seat in view["yours"]]) for view in views]

    def check_that_nothing_is_lost(self):
        for name, person in self.people.items():
            assert (person.home()["me"]["name"], person.codes()) == (name, self.games[name])
            games = {name: games for name, (games, _) in person.record().items()}
            assert games == dict.fromkeys(["Ada", *FRIENDS, "Kit"], self.nights)
        known = Owner(self.server.url, self.people["Ada"].secret).get("/people")["people"]
        assert sorted((each["name"], *each["guests"]) for each in known) == [
            ("Ada",),
            ("Ben", "Kit"),
            ("Cleo",),
            ("Dev",),
            ("Eva",),
        ]


def first_week(server, new_device):
    root, laptop = share(server, 1), new_device(LAPTOP)
    start_opens(laptop, server)
    ada = Fellow(server.url, laptop.secret())
    first_room = ada.create("Ada")
    ada.door = ada.post(f"/rooms/{first_room.code}/circle", name="The family")["circle"]
    family = Family(server, {"Ada": laptop} | {name: new_device() for name in FRIENDS})
    for name in FRIENDS:
        phone = family.screens[name]
        phone.page.goto(f"{root}c/{ada.door['code']}")
        phone.page.get_by_role("textbox", name="Your name").fill(name)
        phone.press("Join")
        phone.page.locator(".circle").wait_for()
    family.note_who_is_who()
    first_room.do("leave")
    family.people["Ben"].do("add_guest", name="Kit")
    (bens := family.people["Ben"].create("Ben")).do("add_player", name="Kit")
    family.begin_long_game(bens, "Ben", "Cleo")
    family.begin_long_game(family.people["Dev"].create("Dev", variant="cubes"), "Dev", "Eva", "Ada")
    return family


def start_opens(laptop, server):
    """What `qwirkle serve` has the host's browser do."""
    laptop.page.goto(f"{server.url}/{owner_fragment(server)}&now")
    laptop.page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")


def come_back(family, week, new_device):
    """Returns how often each of them tapped."""
    server, screens = family.server, family.screens
    root = share(server, week)
    if week == OWNER_ON_A_PHONE_FROM:
        screens["Ada"] = new_device()
    if week == CLEO_LOSES_HER_PHONE_IN:
        screens["Cleo"] = new_device()
    for screen in screens.values():
        screen.taps = 0

    host = screens["Ada"]
    if week < OWNER_ON_A_PHONE_FROM:
        start_opens(host, server)
    else:
        host.page.goto(root + owner_fragment(server))  # The QR code of `qwirkle owner`.
        host.press("Continue")
    expect(sent := host.page.get_by_role("textbox", name=re.compile("^Today.s link"))).to_have_value(re.compile(root))
    link = sent.input_value()
    for name in FRIENDS:
        screens[name].page.goto(link)
        screens[name].press(screens[name].face(name))
    if week == CLEO_LOSES_HER_PHONE_IN:
        screens["Cleo"].press("My old phone is lost")
        expect(host.text("Says the old phone is lost")).to_be_visible()
    expect(host.page.locator(".knock li")).to_have_count(len(FRIENDS))
    host.press("Let in")
    for name in FRIENDS:
        screens[name].page.locator(".circle").wait_for()
    family.note_who_is_who()
    return {name: screen.taps for name, screen in screens.items()}


@pytest.mark.timeout(600)
def test_five_people_and_a_guest_come_back_with_one_tap_each_for_ten_weeks(server, new_device):
    family = first_week(server, new_device)
    for week in range(2, 11):
        family.play()
        hands, last_week = family.hands(), family.people
        taps = dict.fromkeys(family.screens, 1)
        taps["Ada"] += week >= OWNER_ON_A_PHONE_FROM  # Continue.
        taps["Cleo"] += week == CLEO_LOSES_HER_PHONE_IN  # To shut the lost one out.
        assert come_back(family, week, new_device) == taps
        assert all(family.people[name].secret != last_week[name].secret for name in FRIENDS), "they came as strangers"
        assert last_week["Cleo"].request("GET", "/me").is_success == (week != CLEO_LOSES_HER_PHONE_IN)
        assert family.hands() == hands
        family.check_that_nothing_is_lost()
    family.play()
    family.check_that_nothing_is_lost()

    for name, screen in family.screens.items():
        screen.page.goto(f"http://week10.test:{server.port}/")
        for code in family.unfinished.keys() & family.games[name]:
            expect(screen.page.locator(f'a[href$="/r/{code}"]')).to_be_visible()
    (ada := family.screens["Ada"]).menu("Your server", "People (5)")
    expect(ada.text(re.compile("^Guests?: "))).to_have_text("Guest: Kit")


def test_without_the_owner_a_host_lets_a_friend_into_one_seat_and_nothing_else_of_theirs(server, new_device):
    share(server, 1)
    host, phone = new_device(LAPTOP), new_device()
    owner = Owner.of(server)
    ada = Fellow(server.url)
    ada.join(owner.create("Olga").code, "Ada")  # An invite, without which she could create no room.
    ada.door = ada.post(f"/rooms/{ada.create('Ada').code}/circle", name="The family")["circle"]
    ben = ada.bring("Ben")
    private, at_a_table = ben.create("Ben"), beat(ben, ada)[0]
    room = ada.create("Ada")
    seat = ben.join(room.code, "Ben")
    room.do("start")
    host.context.add_init_script(f"""localStorage["qwirkle:device"] = '"{ada.secret}"'""")
    host.page.goto(f"{server.url}/r/{room.code}")

    root = share(server, 2)
    phone.page.goto(f"{root}r/{room.code}")
    phone.press(phone.face("Ben"))
    expect(host.text("Gets this one place")).to_be_visible()
    host.press("Let in")
    phone.holds(seat.get()["seats"][1]["hand"])
    assert (host.taps, phone.taps) == (1, 1)

    phone.page.goto(root)
    sees_games(phone, [room.code])
    for door in f"r/{private.code}", f"c/{ada.door['code']}":
        phone.page.goto(root + door)
        expect(phone.face("Ben")).to_be_visible()
    borrower = Browser(server.url, phone.secret())
    for each in borrower, borrower.another_device():
        assert (each.codes(), each.home()["circles"]) == ({room.code}, [])
        for code in private.code, at_a_table.code:
            assert error_of(each.request("GET", f"/rooms/{code}")) == (401, "not_in_room")
        assert error_of(each.request("GET", ben.path)) == (404, "not_in_circle")
        assert error_of(each.request("DELETE", f"/me/devices/{ben.id}")) == (404, "no_such_device")
    borrower.call("DELETE", "/me")
    assert (ben.codes(), seat.get()["seats"][1]["left"]) == ({room.code, private.code, at_a_table.code}, False)
