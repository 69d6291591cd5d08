"""What another process has used, as Linux tells it."""

import os
import time
from contextlib import suppress
from pathlib import Path

_PARENT, _CHILDREN_USER, _CHILDREN_SYSTEM, _RESIDENT_PAGES = 1, 13, 14, 21


def cpu_seconds(pid: int) -> float:
    """Of all its threads, user and system. The clock is the one of clock_getcpuclockid(3), finer than /proc's."""
    return time.clock_gettime(~pid << 3 | 2)


def children_cpu_seconds(pid: int) -> float:
    """Of those that run and those that have ended."""
    own = _stat(pid)
    seconds = (int(own[_CHILDREN_USER]) + int(own[_CHILDREN_SYSTEM])) / os.sysconf("SC_CLK_TCK")
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if int(_stat(other := int(folder.name))[_PARENT]) == pid:
                seconds += cpu_seconds(other)
    return seconds


def resident_bytes(pid: int) -> int:
    return int(_stat(pid)[_RESIDENT_PAGES]) * os.sysconf("SC_PAGE_SIZE")


def _stat(pid: int) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
