"""The page's weight, its cold start, its time from input to paint, and its frame rate in a pan:

python -m benchmarks.page
"""

import statistics
import time
from itertools import pairwise
from typing import Any

from tests.browser.devices import PHONE, Device, chromium, laying_order, middle
from tests.browser.network import Network
from tests.browser.tour import advance, first_move
from tests.support.client import Player, best_move, play_to_the_end, table
from tests.support.servers import ThreadServer

SLOWDOWN = 4
ROUNDS = 20
PAN_STEPS = 240
COLD_STARTS = 9
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}

# A message posted from an animation frame is handled once that frame has been painted.
TIME_CLICKS = """() => {
  window.delays = [];
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => delays.push(performance.now() - timeStamp);
    channel.port2.postMessage(0);
  }), true);
}"""
TIME_FRAMES = """() => {
  window.stamps = [];
  requestAnimationFrame(function frame(stamp) { stamps.push(stamp); requestAnimationFrame(frame); });
}"""


def slowed(phone: Device) -> Any:
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return session


def cold_start(browser: Any, url: str, ready: str) -> tuple[float, int]:
    """Milliseconds until `ready` is drawn, in a browser that has never been there, and the requests made by then."""
    phone, requests = Device(browser, url, unhurried=False), []
    session = slowed(phone)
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


def tap_delays(phone: Device, placement: list[Any]) -> dict[str, list[float]]:
    x, y, piece = placement
    steps = {
        "Select a piece": phone.piece(piece),
        "Lay it": phone.cell(x, y),
        "Pick it up": phone.button("Pick the pieces up again"),
        "Tap something that does nothing": phone.page.locator(".status"),
    }
    delays: dict[str, list[float]] = {name: [] for name in steps}
    phone.page.evaluate(TIME_CLICKS)
    for _ in range(ROUNDS):
        for name, target in steps.items():
            phone.page.touchscreen.tap(*middle(target))
            phone.page.wait_for_timeout(600)
            delays[name] += phone.page.evaluate("delays.splice(0)")
    return delays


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


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms"


def main() -> None:
    with chromium() as browser, ThreadServer(seed=1) as server:
        print(f"Chromium {browser.version}, {PHONE[0]} by {PHONE[1]}, CPU slowed {SLOWDOWN} times\n")
        with Network(server) as network:
            guest = Device(browser, network.url)
            up, down = first_move(server, network, guest)
            guest.context.close()
        print(f"Invite link to first move: {down / 1000:.1f} kB received, {up / 1000:.1f} kB sent")
        report_cold_start(browser, server)

        players = table(server.url)
        view = advance(players, lambda view: not view["bag"])
        phone = Device(browser, server.url, unhurried=False, reduced_motion="no-preference", device_scale_factor=2).sit(
            players[0]
        )
        session = slowed(phone)
        placement = laying_order(view["board"], best_move(view)["placements"])[0]
        for name, delays in tap_delays(phone, placement).items():
            print(f"{name}, with {len(view['board'])} on the board: {spread(delays)}")

        pieces = len(play_to_the_end(players)["board"])
        phone.page.locator(".result").wait_for()
        phone.page.wait_for_timeout(4000)  # The celebration is over.
        gaps = frame_gaps(phone, session)
        print(f"Panning {pieces} pieces: {1000 / statistics.mean(gaps):.1f} frames a second; a frame {spread(gaps)}")


if __name__ == "__main__":
    main()
