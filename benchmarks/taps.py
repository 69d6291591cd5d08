"""What a tap on a late board costs: python -m benchmarks.taps

It gives the time from the tap to the paint with the CPU slowed, which needs a quiet machine, and then the processor
time of each step from a trace, which doesn't.
"""

import json
import statistics
from collections import Counter
from collections.abc import Iterator
from typing import Any

from tests.browser.devices import Device, chromium, laying_order, middle
from tests.browser.tour import advance
from tests.support.client import best_move, table
from tests.support.servers import ThreadServer

SLOWDOWN = 4
ROUNDS = 20
IDLE = "Tap something that does nothing"

# A message posted from an animation frame is handled once that frame has been painted.
TIME_CLICKS = """() => {
  window.delays = [];
  addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => {
      delays.push(performance.now() - timeStamp);
      console.timeStamp("painted");
    };
    channel.port2.postMessage(0);
  }), true);
}"""
STAGES = {
    "RunTask": "all",
    "EventDispatch": "events",
    "FireAnimationFrame": "drawing",
    "UpdateLayoutTree": "style",
    "Layout": "layout",
    "PrePaint": "paint",
    "Paint": "paint",
    "Layerize": "layers",
    "Commit": "layers",
    "HitTest": "hit tests",
}


def slow_down(phone: Device, rate: int = SLOWDOWN) -> Any:
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return session


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms"


def late_table(browser: Any, server: ThreadServer) -> tuple[Device, list[Any], dict[str, Any]]:
    """A phone that is on turn with the bag empty, the players, and its view."""
    players = table(server.url)
    view = advance(players, lambda view: not view["bag"])
    phone = Device(browser, server.url, unhurried=False, reduced_motion="no-preference", device_scale_factor=2)
    return phone.sit(players[0]), players, view


def taps(phone: Device, view: dict[str, Any], rounds: int) -> Iterator[tuple[str, float]]:
    """Makes each tap, and yields its name and the milliseconds until it was painted."""
    x, y, piece = laying_order(view["board"], best_move(view)["placements"])[0]
    steps = {
        "Select a piece": phone.piece(piece),
        "Lay it": phone.cell(x, y),
        "Pick it up": phone.button("Pick the pieces up again"),
        IDLE: phone.page.locator(".status"),
    }
    for _ in range(rounds):
        for name, target in steps.items():
            phone.page.touchscreen.tap(*middle(target))
            phone.page.wait_for_timeout(600)
            phone.page.wait_for_function("() => delays.length", polling=100)
            yield name, phone.page.evaluate("delays.splice(0)[0]")


def report_delays(phone: Device, view: dict[str, Any]) -> None:
    delays: dict[str, list[float]] = {}
    session = slow_down(phone)
    for name, delay in taps(phone, view, ROUNDS):
        delays.setdefault(name, []).append(delay)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    print(f"From a tap to the paint, with {len(view['board'])} on the board and the CPU slowed {SLOWDOWN} times")
    for name, times in delays.items():
        ratio = statistics.median(times) / statistics.median(delays[IDLE])
        print(f"  {name}: {spread(times)}; {ratio:.1f} times an idle tap")


def costs(events: list[dict[str, Any]]) -> Iterator[Counter[str]]:
    """For each tap, the page's processor time in microseconds from the finger's lifting to the paint, by stage."""

    def having(field: str, value: str) -> list[dict[str, Any]]:
        found = [event for event in events if event.get("args", {}).get("data", {}).get(field) == value]
        return sorted(found, key=lambda event: event["ts"])

    lifts = having("type", "pointerup")
    for end in having("message", "painted"):
        start = [lift for lift in lifts if lift["ts"] < end["ts"]][-1]
        cost: Counter[str] = Counter()
        for event in events:
            overlaps = start["ts"] <= event["ts"] + event.get("dur", 0) and event["ts"] < end["ts"]
            if event["name"] in STAGES and event["tid"] == start["tid"] and overlaps:
                cost[STAGES[event["name"]]] += event.get("tdur", 0)
        yield cost


def report_costs(browser: Any, phone: Device, view: dict[str, Any]) -> None:
    browser.start_tracing(page=phone.page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
    names = [name for name, _ in taps(phone, view, ROUNDS // 2)]
    found = list(zip(names, costs(json.loads(browser.stop_tracing())["traceEvents"]), strict=True))
    print("Processor time at full speed, in ms. A stage that forces another includes it")
    for name in dict.fromkeys(names):
        own = [cost for each, cost in found if each == name]
        stages = dict.fromkeys(STAGES.values())
        print(
            f"  {name}:",
            ", ".join(f"{stage} {statistics.median(c[stage] for c in own) / 1000:.1f}" for stage in stages),
        )


def main() -> None:
    with chromium() as browser, ThreadServer(seed=1) as server:
        phone, _, view = late_table(browser, server)
        phone.page.evaluate(TIME_CLICKS)
        report_delays(phone, view)
        report_costs(browser, phone, view)


if __name__ == "__main__":
    main()
