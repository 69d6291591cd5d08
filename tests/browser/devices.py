"""A person at a browser, who does everything through the page."""

import re
import time
from contextlib import contextmanager

from playwright.sync_api import Error, expect, sync_playwright

from tests.support.client import Player, best_move, laying_order
from tests.support.tools import PATIENCE, need, wait_for

PHONE, SMALL_PHONE, SIDEWAYS, TABLET, LAPTOP = (390, 844), (320, 568), (844, 390), (820, 1180), (1366, 768)
PLAY = re.compile("^Play")
# A name for loopback that is no secure context, as a home network's address isn't.
PLAIN_HOST = "table.test"

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    program = need("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    flags = [
        "--disable-background-networking",
        "--no-proxy-server",
        "--host-resolver-rules=MAP *.test 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


def drawn(page):
    """The page, once it has drawn whatever was due. If it goes to another address meanwhile, that one."""
    try:
        page.evaluate(_TWO_FRAMES)
    except Error:
        page.wait_for_function(_TWO_FRAMES)  # It outlasts a navigation, at twice the cost.
    return page


def becomes(read, expected):
    """A waiting assertion, for what `expect` can't look at."""
    deadline = time.monotonic() + PATIENCE
    while (seen := read()) != expected:
        assert time.monotonic() < deadline, f"{seen!r} did not become {expected!r}"
        time.sleep(0.02)


class Device:
    """Screens narrower than a laptop's are touched; a laptop has a mouse.

    The page draws in the frame after a change, so each gesture returns only then. Until then a locator could match
    what is about to go, and `expect` gives up at once on one that matches several elements.
    """

    def __init__(self, browser, url, size=PHONE, unhurried=True, routed=False, **options):
        self.url, self.touch, self.errors, self._routed = url, size[0] < LAPTOP[0], [], routed
        defaults = {"has_touch": self.touch, "is_mobile": self.touch, "reduced_motion": "reduce", "locale": "en-GB"}
        defaults["service_workers"] = "block" if routed else "allow"
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **defaults | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("weberror", lambda error: self.errors.append(error.error.stack))
        self.context.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        if unhurried:
            self.context.add_init_script(_PACE_TAPS)
            self.context.add_init_script(_HOLD_STILL)
            self.context.add_init_script(_NOTE_FLASHES)
        self.page = self.context.new_page()

    def route(self, url, handler, **options):
        """Stands in for the server. A service worker that takes the page over meanwhile would let requests slip by."""
        assert self._routed, "open this device with routed=True"
        self.page.route(url, handler, **options)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def text(self, text):
        """Visible text, not its echo for screen readers."""
        return self.page.locator("#app, .backdrop").get_by_text(text).filter(visible=True).last

    def piece(self, name):
        return self.page.locator(f'[data-rack] [data-piece="{name}"]').first

    def cell(self, x, y):
        return self.page.locator(f'[data-cell="{x},{y}"]')

    def drawn(self):
        return drawn(self.page)

    def flashed(self, kind="notice"):
        """The text of each element of that class that has been on this page, of those that go by themselves."""
        return [text for classes, text in self.drawn().evaluate("flashes") if kind in classes]

    def is_told(self, text, kind="notice"):
        """Waits for a notice. On a slow machine it may have come and gone."""
        wait_for(lambda: any(text in each for each in self.flashed(kind)), repr(text))

    def holds(self, pieces):
        """Waits until the rack has these, in any order."""
        becomes(lambda: sorted(self.rack()), sorted(pieces))

    def rack(self):
        self.drawn()
        return self.page.locator("[data-rack] [data-piece]").evaluate_all("all => all.map(each => each.dataset.piece)")

    def camera(self):
        return self.drawn().locator(".world").evaluate("world => world.style.transform")

    def cell_size(self):
        return round(self.drawn().locator(".world").bounding_box()["width"], 1)

    def point(self, x, y):
        """Where a cell is on the screen."""
        box = self.drawn().locator(".world").last.bounding_box()
        return box["x"] + (x + 0.5) * box["width"], box["y"] + (y + 0.5) * box["height"]

    def press(self, target):
        """A locator, or a button's name."""
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        target.tap() if self.touch else target.click()
        self.drawn()

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)
        self.drawn()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        becomes(lambda: self.page.evaluate("[innerWidth, innerHeight]"), [width, height])
        self.drawn()

    def double_tap(self, target, between=lambda: None, second=None):
        """By the page's clock the taps are 250 ms apart, however long `between` takes. `second` is another place."""
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        expect(target).to_be_enabled()
        target.scroll_into_view_if_needed()
        place = middle(target)
        self.tap(*place)
        between()
        self.drawn().evaluate("window.nextTapAfter = 250")
        self.tap(*second or place)

    def back(self):
        self.drawn().evaluate("new Promise((done) => { addEventListener('popstate', done); history.back() })")
        self.drawn()

    def menu(self, *items):
        """In a room it also finds what lies a step further in."""
        way = _WAYS.get(items[0]) if items and "/r/" in self.page.url else None
        for item in (*(way or ["Menu"]), *items):
            self.press(item)

    def swipe(self, *paths, lift=True):
        """One finger along each path of points."""
        session = self.context.new_cdp_session(self.page)
        for step, points in enumerate(zip(*paths, strict=True)):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            session.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": touches}
            )
        if lift:
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.drawn()

    def set_hidden(self, hidden):
        """What a page is told when a phone is locked or unlocked. A headless browser's pages are always visible."""
        self.page.evaluate(_SET_HIDDEN, hidden)

    def overflowing(self):
        """The controls and texts that reach beyond the screen's sides, or at the table beyond any edge."""
        return self.drawn().evaluate(_OVERFLOWING)

    def create(self, name="Ada", variant="classic"):
        self.page.goto(self.url)
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.press(self.page.locator(f"input[value={variant}]"))
        self.press("Create room")
        return self.arrive()

    def join(self, code, name):
        self.page.goto(f"{self.url}/r/{code}")
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.press("Join")
        return self.arrive()

    def face(self, name):
        return self.page.locator(f'[data-known="{name}"]')

    def knock(self, door, name):
        """Taps a face at `r/CODE` or `c/CODE`, and is left waiting."""
        self.page.goto(f"{self.url}/{door}")
        self.press(self.face(name))
        self.page.locator(".asking").wait_for()
        return self

    def sit(self, player):
        """Takes a seat that exists already, by its personal link."""
        self.page.goto(f"{self.url}/r/{player.code}#{player.token}")
        return self.arrive()

    def be(self, person, path=""):
        """Opens a page with that person's own secret."""
        self.context.add_init_script(
            f"""if (origin !== "null") localStorage["qwirkle:device"] ??= '"{person.secret}"'"""
        )
        self.page.goto(f"{self.url}/{path}")
        return self

    def sit_as(self, player):
        """As the seat's own person. `sit` makes another one, who shares the seat."""
        return self.be(player, f"r/{player.code}").arrive()

    def arrive(self):
        self.page.locator(".lobby, .table").wait_for()
        self.drawn()
        self.code = self.page.url.rsplit("/", 1)[1]
        token = self.page.evaluate("JSON.parse(localStorage['qwirkle:device'])")
        self.player = Player(self.url.replace(PLAIN_HOST, "127.0.0.1"), self.code, token)
        return self

    def sees(self, view):
        """Waits until the table shows this view's board and bag."""
        expect(self.page.locator("#app .laid")).to_have_count(len(view["board"]))
        expect(self.page.locator(".bag")).to_have_text(re.compile(rf"\b{view['bag']}$"))

    def lay(self, view, placements):
        for x, y, piece in laying_order(view["board"], placements):
            self.press(self.piece(piece))
            self.press(self.cell(x, y))
            self.page.locator(f'.drafted[data-at="{x},{y}"]').wait_for()

    def give_up(self, pieces):
        exchange = self.page.locator(".exchange")
        self.press(exchange)
        for _ in pieces:
            self.press(self.page.locator('[data-rack] [aria-pressed="false"]').first)
        self.press(exchange)

    def move(self):
        """Makes the top-scoring move, and returns the view after it."""
        view = self.player.get()
        move = best_move(view)
        self.sees(view)
        if len(view["yours"]) > 1 and view["variant"] == "classic":
            self.press(f"Show {view['seats'][view['turn']['seat']]['name']}\N{RIGHT SINGLE QUOTATION MARK}s tiles")
        self.holds(view["seats"][view["turn"]["seat"]]["hand"])
        if move["type"] == "play":
            self.lay(view, move["placements"])
            self.press(PLAY)
        else:
            self.give_up(move["pieces"])
        expect(self.page.locator("#app :is(.drafted, .play.busy, .slot[aria-pressed=true])")).to_have_count(0)
        return wait_for(lambda: (after := self.player.get())["version"] > view["version"] and after, "the move")


class KeyboardDevice(Device):
    """Reaches everything with Tab and the arrows."""

    def press(self, target):
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        expect(target).to_be_enabled()
        self.drawn()
        for _ in range(100):
            key = target.evaluate(_KEY_TOWARDS)
            self.page.keyboard.press(key or "Space")
            self.drawn()
            if not key:
                return
        raise AssertionError(f"the keyboard never reached {target}")


_WAYS = {
    **dict.fromkeys(["Invite friends", "Tally and games", "Nudge"], ("Menu", "Who is here")),
    **dict.fromkeys(["Let the game rest", "Resign, end or leave", "Leave for good"], ("Menu", "Leave the table")),
    **dict.fromkeys(["Rules", "Learn in a minute", "Take back my play"], ("Help",)),
    "Add a device": ("Menu", "Settings"),
}
# The second is for what the first one's layout sets off, such as a camera that follows its frame's size.
_TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))"
_NOTE_FLASHES = """{
  const seen = new WeakMap();
  window.flashes = [];
  new MutationObserver(() => {
    for (const each of document.querySelectorAll(".notice, .party")) {
      if (seen.get(each) === each.textContent || !each.checkVisibility()) continue;
      seen.set(each, each.textContent);
      flashes.push([[...each.classList], each.textContent]);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}"""
# A test is quicker than a person, whose taps on one spot would be a double tap. So taps have a clock of their own.
_PACE_TAPS = """{
  let now = 0;
  addEventListener("pointerdown", () => { now += window.nextTapAfter ?? 1000; delete window.nextTapAfter }, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""
# Playwright checks its aim as a finger lands, and the browser aims anew as it lifts. A frame between the two could move
# the control away, so it waits for the click. A press that moves, or that lasts, is no tap.
_HOLD_STILL = """{
  const [request, later, forget] = [requestAnimationFrame, setTimeout, clearTimeout];
  let held, timer;
  window.requestAnimationFrame = (draw) => request((now) => (held ? held.push(draw) : draw(now)));
  function release() {
    for (const draw of held ?? []) request(draw);
    held = undefined;
    forget(timer);
  }
  addEventListener("pointerdown", () => { release(); held = []; timer = later(release, 1000) }, true);
  for (const type of ["click", "pointermove", "pointercancel"]) addEventListener(type, release, true);
}"""
_SET_HIDDEN = """value => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_OVERFLOWING = """() => [...document.querySelectorAll("button, input, select, p, h1, h2, .name, .score, .piece")]
  .filter((element) => !element.closest(".world, .party, .spoken") && element.checkVisibility())
  .filter((element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    return left < -1 || right > clientWidth + 1 || (element.closest(".dock, .players") && bottom > clientHeight + 1);
  })
  .map((element) => element.outerHTML.slice(0, 120))"""
_KEY_TOWARDS = """target => {
  const focused = document.activeElement;
  if (focused === target) return null;
  const forwards = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const akin = ["cell", "slot"].some((kind) => focused.dataset[kind] && target.dataset[kind]);
  if (akin) return forwards ? "ArrowRight" : "ArrowLeft";
  return forwards ? "Tab" : "Shift+Tab";
}"""


def middle(locator):
    drawn(locator.page)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
