"""How a home page with 200 games scrolls, and what one move sends to it:

python -m benchmarks.home
"""

import statistics
from itertools import pairwise

from benchmarks.page import SLOWDOWN, TIME_FRAMES
from tests.browser.devices import PHONE, Device, chromium
from tests.support.client import play_turn
from tests.support.people import Browser
from tests.support.servers import ThreadServer

GAMES = 200
PIXELS_A_SECOND = 2500


def fill(url: str) -> Browser:
    """Games of two, from the opening to a late board."""
    ada, ben = Browser(url), Browser(url)
    for number in range(GAMES):
        host = ada.create(pace="days")
        players = [host, ben.join(host.code)]
        host.do("start")
        for _ in range(number % 36):
            if host.get()["turn"]:
                play_turn(players)
    return ada


def main() -> None:
    with ThreadServer(seed=1) as server, chromium() as browser:
        ada = fill(server.url)
        phone, sizes = Device(browser, server.url, PHONE, unhurried=False), []
        phone.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: sizes.append(len(text))))
        session = phone.context.new_cdp_session(phone.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        phone.be(ada).page.locator(".small-board").first.wait_for()
        phone.page.wait_for_load_state("networkidle")
        length = phone.drawn().evaluate("document.documentElement.scrollHeight - innerHeight")
        phone.page.evaluate(TIME_FRAMES)
        session.send(
            "Input.synthesizeScrollGesture", {"x": 8, "y": 400, "yDistance": -length, "speed": PIXELS_A_SECOND}
        )
        scrolled, stamps = phone.page.evaluate("[scrollY, stamps]")
        frames = sorted(later - earlier for earlier, later in pairwise(stamps))
        print(f"Scrolling {scrolled:.0f} of {length} px through {GAMES} games, with the CPU slowed {SLOWDOWN} times:")
        print(f"  {1000 / statistics.mean(frames):.0f} frames a second", end="; ")
        print(f"95% of frames within {frames[len(frames) * 95 // 100]:.0f} ms, the slowest {frames[-1]:.0f} ms")

        whole, row = max(sizes), ada.home()["games"][0]
        sizes.clear()
        play_turn([ada.at(row["code"])] * 2)
        phone.page.locator(f'.box:not(.calling) a[href$="{row["code"]}"]').wait_for(state="attached")
        print(f"The whole list is {whole / 1000:.0f} kB, and one move sends {max(sizes) / 1000:.1f} kB")


if __name__ == "__main__":
    main()
