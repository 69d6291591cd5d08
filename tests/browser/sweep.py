"""Looks at whatever a device shows in every size, text size and language, without leaving the screen."""

import os
import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

from qwirkle.page.files import Files
from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.test_access import axe_findings
from tests.support.tools import need

ROOT = Path(__file__).parents[2]
TELEVISION, LOW_PHONE = (1920, 1080), (640, 280)
# A size, and the browser's text in percent.
LOOKS = [
    (SMALL_PHONE, 200),
    (LOW_PHONE, 200),
    (LAPTOP, 200),
    (LAPTOP, 100),
    (TELEVISION, 100),
    (LOW_PHONE, 100),
    (SMALL_PHONE, 100),
]
# Axe is dear, so it has a colour scheme for just some sizes: those of a screen, and those of a small dialog.
AXE_ON_A_SCREEN, AXE_IN_A_DIALOG = {LAPTOP: "dark", SMALL_PHONE: "light"}, {SMALL_PHONE: "dark"}
PICTURES = os.environ.get("SWEEP_PICTURES")

_REMEMBER_WORDS = """
export const said = new Map();
export function t(...words) {
  const text = plainly(...words);
  if (language() === "en") said.set(text, words);
  return text;
}
"""


class ProbedPage:
    """A build of the page with `probe/` in it. Its notices stay, and it notes each screen and dialog that it shows."""

    def __init__(self, folder):
        self.places = set()
        static = shutil.copytree(ROOT / "static", folder / "static", ignore=shutil.ignore_patterns("built"))
        for path in (static / "js").rglob("*.js"):
            name = path.relative_to(static).as_posix()
            path.write_text(self._probed(name, path.read_text("utf-8")), "utf-8")
        shutil.copytree(Path(__file__).with_name("probe"), static / "js/probe")
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        shutil.copy(ROOT / "package.json", folder)
        (folder / "node_modules").symlink_to(ROOT / "node_modules")
        subprocess.run([need("node"), folder / "scripts/build.js"], check=True)
        self.files = Files(static / "built")

    def _probed(self, name, source):
        def noted(call):
            line = source.count("\n", 0, call.start()) + 1
            self.places.add(place := f"{name}:{line}")
            return f'probe.{call[1]}("{place}", {call[1]}, '

        openers = "openDialog|show" if re.search(r"\bshow\b.*ui/frames.js", source) else "openDialog"
        source = re.sub(rf"(?<!function )(?<![.#\w])({openers})\(", noted, source)
        source = re.sub(r'import\("[^"]+"\)', r"probe.awaited(\g<0>)", source)
        if name == "js/main.js":
            return f'import "./probe/probe.js";\n{source}'
        if name == "js/ui/words.js":
            return source.replace("export function t(", "function plainly(") + _REMEMBER_WORDS
        if name == "js/ui/notices.js":
            return f"const setTimeout = () => 0;\n{source}"
        return source


class Sweep:
    def __init__(self):
        self.visited = set()
        self._found = defaultdict(lambda: defaultdict(lambda: defaultdict(set)))
        self._texts, self._browsers = {}, {}

    def equip(self, device):
        device.context.add_init_script(_KEEP_CHOICES_HERE)
        self._browsers[device] = device.context.new_cdp_session(device.page)
        return device

    def look(self, name, device):
        """The device is left as it was: a small phone in English."""
        page = device.page
        place, fills_the_screen = page.evaluate("probe.placeInFront()")
        self.visited.add(place)
        schemes = AXE_ON_A_SCREEN if fills_the_screen else AXE_IN_A_DIALOG
        page.evaluate("probe.spare('paint')")
        for (size, percent), (_, before) in zip(LOOKS, [LOOKS[-1], *LOOKS], strict=False):
            if size == TELEVISION and not fills_the_screen:
                continue  # It has all the room that it takes on a laptop.
            if percent != before:
                self._browsers[device].send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
            page.set_viewport_size({"width": size[0], "height": size[1]})
            self._read(name, page, look := f"{size[0]}x{size[1]} {percent}%")
            if percent == 100 and size in schemes:
                self._ask_axe(name, page, look, schemes[size])
        page.evaluate("probe.spare('nothing'), probe.dropNotices(), probe.turnTo('en')")

    def _ask_axe(self, name, page, look, scheme):
        page.emulate_media(color_scheme=scheme)
        page.evaluate("probe.spare('stickiness')")
        for finding in axe_findings(page):
            self._found[" ".join(finding.split())][name][look].add(scheme)
        page.evaluate("probe.spare('paint')")

    def _read(self, name, page, look):
        flaws = page.evaluate("probe.flawsInEachLanguage()")
        for flaw in flaws:
            self._found[f"{flaw['where']}: {flaw['kind']}"][name][look].add(flaw["language"])
            self._texts.setdefault(f"{flaw['where']}: {flaw['kind']}", f", as in {flaw['text']!r}")
        if flaws and PICTURES:
            page.evaluate("tag => probe.turnTo(tag).then(() => probe.spare('repeats'))", flaws[0]["language"])
            page.screenshot(path=Path(PICTURES, re.sub(r"\W+", "-", f"{name} {look}").strip("-") + ".png"))
            page.evaluate("probe.spare('paint')")

    def report(self):
        """Each flaw, with the screens and the looks that have it."""
        lines = []
        for flaw, screens in self._found.items():
            lines.append(flaw + self._texts.get(flaw, ""))
            for name, looks in screens.items():
                lines.append(f"    {name}: " + ", ".join(f"{look} {'/'.join(sorted(looks[look]))}" for look in looks))
        return "\n".join(lines)


# Or a language that the sweep passes through could reach the server last, and follow the person to their next page.
_KEEP_CHOICES_HERE = """{
  const send = fetch;
  window.fetch = async (url, options) => `${url}`.endsWith("/me/choices")
    ? new Response(options.body, { headers: { "Content-Type": "application/json" } })
    : send(url, options);
}"""
