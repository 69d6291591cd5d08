"""Everyone can play."""

import io
import itertools
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.deals import dealt, opened
from tests.browser.devices import LAPTOP, drawn, middle
from tests.browser.sources import with_sources
from tests.support.tools import need

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
ALL_PIECES = """async () => {
  const art = await import("/sources/board/pieces.js");
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const greys = {};
  for (const variant of ["classic", "cubes"]) for (const colour of art.COLOURS) for (const shape of art.SHAPES) {
    const image = Object.assign(new Image(), { src: art.pieceUrl(`${colour} ${shape}`, variant, true) });
    await image.decode();
    pen.fillRect(0, 0, 20, 20);
    pen.drawImage(image, 0, 0, 20, 20);
    const { data } = pen.getImageData(0, 0, 20, 20);
    const brightest = (index) => Math.max(...data.slice(4 * index, 4 * index + 3));
    (greys[variant] ??= {})[`${colour} ${shape}`] = Array.from({ length: 400 }, (_, index) => brightest(index) > 120);
  }
  return greys;
}"""


def axe_findings(page):
    need("node")
    if not drawn(page).evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    options = {
        "resultTypes": ["violations"],
        "selectors": False,
        "preload": False,
        "rules": {"target-size": {"enabled": True}},
    }
    found = page.evaluate("options => axe.run(options).then((result) => result.violations)", options)
    return [f"{rule['id']}: {node['html'][:100]} {node['failureSummary']}" for rule in found for node in rule["nodes"]]


def test_with_colour_marks_all_pieces_differ_at_20_pixels_even_in_black_and_white(device, server):
    phone = device()
    phone.page.goto(server.url)
    for pieces in with_sources(phone.page).evaluate(ALL_PIECES).values():
        pairs = itertools.combinations(pieces, 2)
        distance, *pair = min((sum(map(bool.__ne__, pieces[a], pieces[b])), a, b) for a, b in pairs)
        assert len(pieces) == 36
        assert distance >= 6, pair


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_forced_colours_and_forced_dark_leave_a_pieces_colour_alone(device, server, scheme):
    _, ben = dealt(server)
    laptop = device(LAPTOP, color_scheme=scheme).sit(ben)

    def colours():
        laptop.page.reload()
        laptop.arrive().page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        shot = Image.open(io.BytesIO(laptop.page.screenshot())).convert("RGB")
        return {shot.getpixel(middle(piece)) for piece in laptop.page.locator("[data-piece] img").all()}

    plain = colours()
    assert len(plain) == 6
    laptop.context.new_cdp_session(laptop.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert colours() == plain
    laptop.page.emulate_media(forced_colors="active")
    assert colours() == plain


def test_the_browsers_language_is_spoken_alone_until_another_is_chosen(device, server):
    _, ben = opened(server)
    phone, fetched = device(locale="de-AT"), []
    phone.page.on("request", lambda request: "/words/" in request.url and fetched.append(request.url.split("/")[-2]))
    phone.sit(ben).press("blauer Kreis")
    phone.tap(*phone.point(1, 1))
    phone.is_told("Eine Reihe hat nur eine Farbe")
    assert set(fetched) == {"de"}
    phone.press("Menü")
    phone.press("Einstellungen")
    phone.page.get_by_role("combobox", name="Sprache").select_option("fr")
    phone.press("Fermer")
    expect(phone.button("Jouer")).to_be_visible()
    expect(phone.page.locator("html")).to_have_attribute("lang", "fr")
