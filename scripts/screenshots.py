"""Makes the docs' pictures and the page's icons from the page itself: python -m scripts.screenshots

With --survey FOLDER it saves every screen instead, at the sizes given, for looking at.
"""

import argparse
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from qwirkle.rules.lines import set_up
from qwirkle.rules.notation import read_pieces, read_placements
from qwirkle.rules.plays import legal_plays
from tests.browser.devices import LAPTOP, PHONE, Device, chromium
from tests.browser.sources import with_sources
from tests.browser.tour import CHAPTERS
from tests.support.client import Player, best_move, play_to_the_end, play_turn, sockets
from tests.support.servers import ThreadServer

ROOT = Path(__file__).resolve().parent.parent
PICTURES, ICONS = ROOT / "docs" / "pictures", ROOT / "static" / "icons"
Size = tuple[int, int]

# The parts of each picture: a chapter of the tour, a screen in it, a size and a colour scheme.
SHOTS = {
    "phones": [
        ("arriving", "lobby of a guest", PHONE, "light"),
        ("showcase", "a Qwirkle", PHONE, "light"),
        ("showcase", "its result", PHONE, "light"),
    ],
    "evening": [
        ("classic", "chat", PHONE, "light"),
        ("classic", "take-back", PHONE, "light"),
        ("menus", "curtain", PHONE, "light"),
    ],
    "table": [("showcase", "a Qwirkle", LAPTOP, "light")],
    "cubes": [("cubes", "cubes", LAPTOP, "dark")],
    "television": [("cubes", "television", LAPTOP, "dark")],
    "circle": [("a_circle", "a circle's television", LAPTOP, "light")],
}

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


def showcase(server: ThreadServer, device: Callable[[], Device]) -> Iterator[tuple[str, Device]]:
    """Four who are all there, and Ada about to make a Qwirkle on a well-filled board."""

    def is_qwirkle(view: dict[str, Any]) -> bool:
        board, hand = set_up(read_placements(view["board"])), read_pieces(view["seats"][0]["hand"])
        return len(view["board"]) > 35 and any(score >= 12 for score, _ in legal_plays(board, hand))

    while True:
        ada = Player.create(server.url)
        players = [ada, *map(ada.invite, ["Gran", "Cleo", "Dev"])]
        ada.do("start")
        while (view := ada.get())["bag"] > 30 and not (view["turn"]["seat"] == 0 and is_qwirkle(view)):
            play_turn(players)
        if view["bag"] > 30:
            break
    with sockets(players[1:]):
        ada.do("set_call", call="https://meet.example.org/family")
        phone = device().sit_as(ada)
        phone.lay(view, best_move(view)["placements"])
        players[1].do("say", text="Surely nobody can finish that line? I have waited all evening!")
        ada.do("say", text="Watch this, Gran")
        players[2].do("react", reaction="wow")
        phone.page.locator(".bar .unread").wait_for()
        yield "a Qwirkle", phone
        play_to_the_end(players)
        phone.button("Rematch").wait_for()
        yield "its result", phone


def save(image: Image.Image, path: Path) -> None:
    image.convert("RGB").save(path, optimize=True)


def capture(device: Device) -> Image.Image:
    return Image.open(io.BytesIO(device.page.screenshot()))


def screens(browser: Any, chapter: Callable[..., Any]) -> Iterator[tuple[str, Device]]:
    devices: list[Device] = []

    def phone(**options: Any) -> Device:
        devices.append(Device(browser, server.url, PHONE, is_mobile=False, **options))
        return devices[-1]

    with ThreadServer(seed=1, public_url="https://qwirkle.example.org") as server:
        yield from chapter(server, phone)
        for device in devices:
            device.context.close()


def shoot(device: Device, size: Size, scheme: str) -> Image.Image:
    device.page.locator(".party").last.wait_for(state="detached")
    device.page.emulate_media(color_scheme=scheme)
    device.resize(*size)
    device.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    shot = capture(device)
    device.resize(*PHONE)
    return shot


def side_by_side(*shots: Image.Image) -> Image.Image:
    gap = 24
    width, height = sum(shot.width + gap for shot in shots) + gap, shots[0].height + 2 * gap
    sheet, left = Image.new("RGB", (width, height), "#8a7a63"), gap
    for shot in shots:
        sheet.paste(shot, (left, gap))
        left += shot.width + gap
    return sheet


def make_pictures(browser: Any) -> None:
    wanted = [shot for shots in SHOTS.values() for shot in shots]
    taken = {}
    for chapter in [each for each in (*CHAPTERS, showcase) if any(each.__name__ == shot[0] for shot in wanted)]:
        for name, device in screens(browser, chapter):
            for shot in [each for each in wanted if each[:2] == (chapter.__name__, name)]:
                device.page.locator(".notice").wait_for(state="detached")
                taken[shot] = shoot(device, *shot[2:])
    for name, shots in SHOTS.items():
        images = [taken[shot] for shot in shots]
        save(side_by_side(*images) if len(images) > 1 else images[0], PICTURES / f"{name}.png")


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
    parser.add_argument("looks", nargs="*", default=["390x844-light"], metavar="WIDTHxHEIGHT-SCHEME")
    arguments = parser.parse_args()
    with chromium() as browser:
        if not arguments.survey:
            make_icons(browser)
            make_pictures(browser)
            return
        arguments.survey.mkdir(parents=True, exist_ok=True)
        for chapter in CHAPTERS:
            for number, (name, device) in enumerate(screens(browser, chapter)):
                for look in arguments.looks:
                    width, height, scheme = re.split("[x-]", look)
                    file = re.sub(r"[^A-Za-z0-9]+", "-", f"{look} {chapter.__name__} {number:02} {name}")
                    shoot(device, (int(width), int(height)), scheme).save(arguments.survey / f"{file}.png")


if __name__ == "__main__":
    main()
