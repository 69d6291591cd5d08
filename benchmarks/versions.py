"""The code that is measured: this checkout, and beside it any revision that git has. Both get the same libraries."""

import subprocess
import tempfile
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from benchmarks.options import Options

ROOT = Path(__file__).parent.parent
PRESENT = "Qwirkle"

T = TypeVar("T")
R = TypeVar("R")


@contextmanager
def checkouts(options: Options) -> Iterator[dict[str, Path]]:
    """Each one's folder, by its name."""
    if not options.beside:
        yield {PRESENT: ROOT}
        return
    with tempfile.TemporaryDirectory(prefix="qwirkle-beside-") as folder:
        archive = subprocess.check_output(["git", "archive", options.beside, "app", "static", "migrations"], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        yield {PRESENT: ROOT, options.beside: Path(folder)}


async def turn_about(
    sides: Mapping[str, T], trial: Callable[[T], Awaitable[R]], options: Options
) -> dict[str, list[R]]:
    """The rounds of each side. They change places, so that none always follows another."""
    rounds: dict[str, list[R]] = {name: [] for name in sides}
    order = list(sides)
    for _ in range(options.rounds):
        for name in order:
            rounds[name].append(await trial(sides[name]))
        order.reverse()
    return rounds
