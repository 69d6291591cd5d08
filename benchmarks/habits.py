"""How a version's page treats its socket, as static/js/net/connection.js says."""

import random
import re
from pathlib import Path


class Habits:
    """In seconds."""

    def __init__(self, code: Path) -> None:
        modules = (code / "static/js/net/connection.js", code / "static/js/ui/retry.js")
        script = "".join(module.read_text() for module in modules if module.exists())
        self._stated = {name: int(value) / 1000 for name, value in re.findall(r"const (\w+) = (\d+);", script)}
        self.beat = self._stated["BEAT"]
        self.handshake = self._stated["HANDSHAKE"]
        self.welcome = self._stated.get("WELCOME")  # Without it, the first view is part of the handshake.

    def back_off(self, failures: int) -> float:
        longest = min(self._stated["LONGEST_WAIT"], self._stated["FIRST_WAIT"] * 2.0**failures)
        return longest * random.uniform(0.5, 1)
