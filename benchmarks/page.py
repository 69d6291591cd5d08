"""The page's weight, its cold start and its frame rate in a pan:

python -m benchmarks.page
"""

import statistics
import time
from itertools import pairwise
from typing import Any

from benchmarks.taps import SLOWDOWN, late_table, slow_down, spread
from tests.browser.devices import PHONE, Device, chromium, middle
from tests.browser.network import Network
from tests.browser.tour import first_move
from tests.support.client import Player, play_to_the_end
from tests.support.servers import ThreadServer

PAN_STEPS = 240
COLD_STARTS = 9
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}

TIME_FRAMES = """() => {
  window.stamps = [];
  requestAnimationFrame(function frame(stamp) { stamps.push(stamp); requestAnimationFrame(frame); });
}"""


def cold_start(browser: Any, url: str, ready: str) -> tuple[float, int]:
    """Milliseconds until `ready` is drawn, in a browser that has never been there, and the requests made by then."""
    phone, requests = Device(browser, url, unhurried=False), []
    session = slow_down(phone)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_LINE)
    phone.page.on("requestfinished", lambda request: requests.append(request))
    started = time.perf_counter()
    phone.page.goto(url, wait_until="commit")
    phone.page.wait_for_function("selector => document.querySelector(selector)", arg=ready)
    outcome = 1000 * (time.perf_counter() - started), len(requests)
    phone.context.close()
    return outcome


def report_cold_start(browser: Any, server: ThreadServer) -> None:
    invite, bare = f"{server.url}/r/{Player.create(server.url).code}", f"{server.url}/healthz"
    rounds = [
        (cold_start(browser, invite, "form button"), cold_start(browser, bare, "pre")) for _ in range(COLD_STARTS)
    ]
    door, alone = (statistics.median(each[0] for each in side) for side in zip(*rounds, strict=True))
    print(f"Cold invite link to Join: {door:.0f} ms in {rounds[0][0][1]} requests")
    print(f"One bare request: {alone:.0f} ms; the link takes {door / alone:.1f} times that")


def frame_gaps(phone: Device, session: Any) -> list[float]:
    x, y = middle(phone.page.locator(".board"))
    phone.page.evaluate(TIME_FRAMES)
    for step in range(PAN_STEPS):
        finger = {"x": x + 3 * abs(step % 80 - 40) - 60, "y": y + 2 * abs(step % 120 - 60) - 60}
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [finger]}
        )
    stamps = phone.page.evaluate("stamps")
    assert phone.button("Fit").is_visible(), "the board did not move"
    return [later - earlier for earlier, later in pairwise(stamps)]


def main() -> None:
    with chromium() as browser, ThreadServer(seed=1) as server:
        print(f"Chromium {browser.version}, {PHONE[0]} by {PHONE[1]}, CPU slowed {SLOWDOWN} times\n")
        with Network(server) as network:
            guest = Device(browser, network.url)
            up, down = first_move(server, network, guest)
            guest.context.close()
        print(f"Invite link to first move: {down / 1000:.1f} kB received, {up / 1000:.1f} kB sent")
        report_cold_start(browser, server)

        phone, players, _ = late_table(browser, server)
        session = slow_down(phone)
        pieces = len(play_to_the_end(players)["board"])
        phone.page.locator(".result").wait_for()
        phone.page.wait_for_timeout(4000)  # The celebration is over.
        gaps = frame_gaps(phone, session)
        print(f"Panning {pieces} pieces: {1000 / statistics.mean(gaps):.1f} frames a second; a frame {spread(gaps)}")


if __name__ == "__main__":
    main()
