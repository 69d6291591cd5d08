"""Makes the docs' pictures and the page's icons from the page itself: python -m scripts.screenshots

With --survey FOLDER it saves every screen instead, at the sizes given, for looking at.
"""

import argparse
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from tests.browser.devices import LAPTOP, PHONE, Device, chromium
from tests.browser.sources import with_sources
from tests.browser.tour import tour
from tests.support.circles import club, tables_of
from tests.support.client import play_to_the_end, play_turn
from tests.support.servers import ThreadServer

ROOT = Path(__file__).resolve().parent.parent
PICTURES, ICONS = ROOT / "docs" / "pictures", ROOT / "static" / "icons"
Size = tuple[int, int]

DRAW = """async ({rows, cell, title}) => {
  const { pieceUrl } = await import("/sources/board/pieces.js");
  const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#efe0c2";
  pen.fillRect(0, 0, innerWidth, innerHeight);
  const [left, top] = [(innerWidth - rows[0].length * cell) / 2, (innerHeight - rows.length * cell) / 2];
  for (const [y, row] of rows.entries()) for (const [x, piece] of row.entries()) {
    const image = Object.assign(new Image(), { src: pieceUrl(piece, "classic") });
    await image.decode();
    if (piece) pen.drawImage(image, left + x * cell + 2, top + y * cell + 2, cell - 4, cell - 4);
  }
  Object.assign(pen, { fillStyle: "#2a211a", font: "800 130px system-ui", textBaseline: "middle" });
  pen.fillText(title, left, top + cell / 2);
  document.body.replaceChildren(canvas);
}"""


def save(image: Image.Image, path: Path) -> None:
    image.convert("RGB").save(path, optimize=True)


def capture(device: Device) -> Image.Image:
    return Image.open(io.BytesIO(device.page.screenshot()))


def screens(browser: Any, variant: str, size: Size, scheme: str, scale: float = 1) -> Iterator[tuple[str, Device]]:
    with ThreadServer(seed=3, public_url="https://qwirkle.example.org") as server:
        pair = [Device(browser, server.url, size, color_scheme=scheme, device_scale_factor=scale) for _ in range(2)]
        for name, device in tour(server, *pair, variant):
            device.page.locator(".party").last.wait_for(state="detached")
            yield name, device
        for device in pair:
            device.context.close()


def shoot(browser: Any, variant: str, size: Size, scheme: str, scale: float, *names: str) -> list[Image.Image]:
    shots = {}
    for name, device in screens(browser, variant, size, scheme, scale):
        if name in names:
            device.page.locator(".notice").wait_for(state="detached")
            shots[name] = capture(device)
    return [shots[name] for name in names]


def side_by_side(*shots: Image.Image) -> Image.Image:
    gap = 24
    width, height = sum(shot.width + gap for shot in shots) + gap, shots[0].height + 2 * gap
    sheet, left = Image.new("RGB", (width, height), "#8a7a63"), gap
    for shot in shots:
        sheet.paste(shot, (left, gap))
        left += shot.width + gap
    return sheet


def shoot_circle(browser: Any) -> Image.Image:
    """Its television, in the second round."""
    with ThreadServer(seed=3, public_url="https://qwirkle.example.org") as server:
        ada, *_ = people = club(server.url, 9)
        ada.do(ada.round_for_all())
        for players in tables_of(people):
            play_to_the_end(players)
        ada.do(ada.round_for_all())
        for players in tables_of(people) * 11:
            play_turn(players)
        television = Device(browser, server.url, LAPTOP)
        television.page.goto(f"{server.url}/c/{ada.door['code']}")
        television.menu("Use this screen as the TV")
        television.page.locator(".qr img").wait_for()
        return capture(television)


def make_pictures(browser: Any) -> None:
    names = ("lobby-guest", "draft", "result", "chat", "take-back", "curtain")
    phone = shoot(browser, "classic", PHONE, "light", 1, *names)
    save(side_by_side(*phone[:3]), PICTURES / "phones.png")
    save(side_by_side(*phone[3:]), PICTURES / "evening.png")
    save(shoot(browser, "classic", LAPTOP, "light", 1, "draft")[0], PICTURES / "table.png")
    cubes, television = shoot(browser, "cubes", LAPTOP, "dark", 1, "history", "television")
    save(cubes, PICTURES / "cubes.png")
    save(television, PICTURES / "television.png")
    save(shoot_circle(browser), PICTURES / "circle.png")


def make_icons(browser: Any) -> None:
    square = [["red circle", "red clover"], ["blue circle", "blue clover"]]
    row = ["red clover", "orange clover", "yellow clover", "green clover", "blue clover", "purple clover"]
    crossing = [[None] * 5 + ["purple star"], row, [None, "orange starburst", None, None, None, "purple diamond"]]
    drawings = {
        "icon-192": ((192, 192), square, 72, ""),
        "icon-512": ((512, 512), square, 148, ""),  # Small enough for the circle that a launcher may cut out.
        "preview": ((1200, 630), crossing, 170, "Qwirkle"),
    }
    with ThreadServer() as server:
        for name, (size, rows, cell, title) in drawings.items():
            device = Device(browser, server.url, size, is_mobile=False)
            device.page.goto(server.url)
            with_sources(device.page).evaluate(DRAW, {"rows": rows, "cell": cell, "title": title})
            few_colours = capture(device).convert("RGB").quantize(255, Image.Quantize.FASTOCTREE)
            few_colours.save(ICONS / f"{name}.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--survey", type=Path, metavar="FOLDER")
    parser.add_argument("looks", nargs="*", default=["classic-390x844-light"], metavar="VARIANT-WIDTHxHEIGHT-SCHEME")
    arguments = parser.parse_args()
    with chromium() as browser:
        if not arguments.survey:
            make_icons(browser)
            make_pictures(browser)
            return
        for look in arguments.looks:
            variant, size, scheme = look.split("-")
            width, height = map(int, size.split("x"))
            for number, (name, device) in enumerate(screens(browser, variant, (width, height), scheme)):
                device.page.screenshot(path=arguments.survey / look / f"{number:02}-{name}.png")


if __name__ == "__main__":
    main()
