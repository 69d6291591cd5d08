"""Every screen and dialog holds at every size, in every language, and with the browser's text at 200%."""

import re
from datetime import UTC, datetime

import pytest

from tests.browser.devices import SMALL_PHONE
from tests.browser.sweep import LOOKS, ProbedPage, Sweep
from tests.browser.tour import CHAPTERS

# The day picks the puzzle and the words for dates. This one's are long, and it lies ahead: no clock goes back.
NOW = datetime(2037, 9, 23, 12, tzinfo=UTC)


@pytest.fixture(scope="session")
def probed_page(tmp_path_factory):
    return ProbedPage(tmp_path_factory.mktemp("probed"))


@pytest.fixture
def sweep(server, probed_page):
    server.app.state.files = probed_page.files
    server.clock.advance(NOW.timestamp() - server.clock())
    return Sweep()


@pytest.fixture
def phone(device, sweep):
    """Not `is_mobile`, which would zoom out to fit whatever is too wide."""
    return lambda **options: sweep.equip(device(SMALL_PHONE, is_mobile=False, timezone_id="UTC", **options))


@pytest.fixture
def walked(tmp_path_factory, testrun_uid):
    """A file for each chapter of this run, whichever process has walked it."""
    (folder := tmp_path_factory.getbasetemp().parent / f"tour-{testrun_uid}").mkdir(exist_ok=True)
    return folder


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_all_can_be_read_and_axe_finds_nothing(server, sweep, phone, chapter, probed_page, walked):
    for name, shown in chapter(server, phone):
        sweep.look(name, shown)
    (note := walked / chapter.__name__).write_text("\n".join(sweep.visited))
    note.rename(note.with_suffix(".places"))
    if report := sweep.report():
        pytest.fail(report, pytrace=False)
    if len(notes := list(walked.glob("*.places"))) == len(CHAPTERS):
        missed = probed_page.places.difference(*(note.read_text().split() for note in notes))
        assert not missed, f"The tour never shows the screens or dialogs of {sorted(missed)}"


LONG = "Several words that need much more room"
# What is planted, and how the report has to name it.
PLANTED = {
    f"<p class=a style='width: 5em; overflow: hidden; white-space: nowrap'>{LONG}": "p.a: cut",
    f"<p class=b style='width: 8em; height: 1em; overflow: hidden'>{LONG}": "p.b: cut",
    f"<p class=c style='white-space: nowrap; margin-left: 90vw'>{LONG}": "p.c: cut",
    f"<p class=d style='position: fixed; top: 100vh'>{LONG}": "p.d: cut",
    f"<p class='name e' style='width: 1.5em'>{LONG}": "p.name.e: cut",
    f"<select class=f style='width: 5em'><option>{LONG}</select>": "select.f: cut",
    f"<p class=g style='width: 5em; border: 1px solid; white-space: nowrap'>{LONG[:13]}": "p.g: spills",
    f"<p class=h>{LONG}<p class=i style='margin-top: -1em'>{LONG}": "p.h: overlaps p.i",
    f"<p class=j>{LONG}<p><button class=k style='margin-top: -2em; display: block'>Go</button>": "p.j: overlaps",
    "<p class=l style='width: 3em'>Several": "p.l: broken",
    f"<p class=m style='height: 0.5em; overflow: auto'>{LONG}": "p.m: no room",
    f"<p class=n style='position: sticky; top: 0; height: 80vh'>{LONG}": "p.n: hides the rest",
    "<img class=o src=data:,>": "image-alt: <img",
}
SOUND = [
    f"<p>{LONG}",
    f"<p class=name style='width: 5em'>{LONG}",
    f"<p tabindex=0 style='height: 3em; overflow: auto'>{LONG * 9}",
]
PLANT = """([parts, css]) => {
  const backdrop = Object.assign(document.createElement("section"), { className: "backdrop", ariaLabel: "Planted" });
  backdrop.innerHTML = parts.map((part) => `<div>${part.replaceAll("style=", "data-css=")}</div>`).join("");
  for (const each of backdrop.querySelectorAll("[data-css]")) each.style.cssText = each.dataset.css;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`#app { display: none } .backdrop { all: unset; display: grid; gap: 4em } ${css}`);
  document.adoptedStyleSheets.push(sheet);
  document.body.append(backdrop);
}"""


def planted(sweep, screen, parts, css=""):
    screen.page.goto(screen.url)
    screen.button("Create room").wait_for()
    screen.page.evaluate(PLANT, [parts, css])
    sweep.look("planted", screen)
    return sweep.report()


def test_each_kind_of_planted_flaw_is_reported(sweep, phone):
    report = planted(sweep, phone(), [*PLANTED]).replace("section.backdrop ", "")
    assert [name for name in PLANTED.values() if name not in report] == []


def test_a_flaw_is_reported_in_just_the_looks_and_languages_that_have_it(sweep, phone):
    css = """
        .a, .b, .c { width: 7em; overflow: hidden; white-space: nowrap }
        .a { width: 140px }
        @media (min-width: 1900px), (max-height: 300px) { .b { width: 1em } }
        .c:lang(de) { width: 1em }
    """
    parts = [*SOUND, "<div class='dialog full'></div>", *(f"<p class={name}>Some words" for name in "abc")]
    report = planted(sweep, phone(), parts, css)
    found = {flaw: looks.split(", ") for flaw, looks in re.findall(r"(p\.\w): cut.*\n +planted: (.*)", report)}
    assert sorted(found["p.a"]) == [f"{size} 200% de/en/fr" for size in ("1366x768", "320x568", "640x280")]
    assert sorted(found["p.b"]) == [f"{look}% de/en/fr" for look in ("1920x1080 100", "640x280 100", "640x280 200")]
    assert [look.split()[-1] for look in found["p.c"]] == ["de"] * len(LOOKS)
    assert report.count("as in") == 3, report
