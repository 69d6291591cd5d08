from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def with_progress(steps: Iterable[T], total: int, label: str) -> Iterable[T]:
    """Shows a bar while the steps are taken, if someone is there to see it."""
    console = Console(stderr=True)
    return track(steps, label, total, console=console, transient=True, disable=not console.is_terminal)
