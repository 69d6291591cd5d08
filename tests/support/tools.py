"""Programs that some tests need, and waiting."""

import os
import shutil
import socket
import time

import pytest

PATIENCE = 30


def need(*names, also_in=()):
    """The path of the first of these programs that is installed. Without one the test is skipped, or in CI fails."""
    search = os.pathsep.join([*map(str, also_in), os.environ["PATH"], "/usr/sbin"])
    for name in names:
        if path := shutil.which(name, path=search):
            return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what="the condition", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Clock:
    """Runs like the real one, and can be put forward."""

    def __init__(self):
        self._ahead = 0

    def __call__(self):
        return time.time() + self._ahead

    def advance(self, seconds):
        self._ahead += seconds
