"""Programs that some tests need, and waiting."""

import atexit
import os
import shutil
import socket
import tempfile
import threading
import time
from contextlib import suppress

import pytest

PATIENCE = 30
_MEMORY, _ROOM_FOR_DATABASES = "/dev/shm", 4 * 2**30
# Below 32768, where the ports start that systems pick for outgoing connections and for port 0.
_PORT_BLOCKS = range(20_000, 32_700, 100)


def need(*names, also_in=()):
    """The path of the first of these programs that is installed. Without one the test is skipped, or in CI fails."""
    search = os.pathsep.join([*map(str, also_in), os.environ["PATH"], "/usr/sbin"])
    for name in names:
        if path := shutil.which(name, path=search):
            return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


def scratch_root():
    """Tests keep databases in memory where there is room, so as not to wait for the disk. Benchmarks never do."""
    usable = "PYTEST_VERSION" in os.environ and os.access(_MEMORY, os.W_OK)
    return _MEMORY if usable and shutil.disk_usage(_MEMORY).free > _ROOM_FOR_DATABASES else None


def scratch_folder():
    return tempfile.TemporaryDirectory(prefix="qwirkle-", dir=scratch_root())


def free_port():
    """A port on loopback that no other test is given, in any process, and that the system gives to nobody unasked."""
    with _choosing:
        return next(_ports)


def _own_ports():
    """A process owns a block of ports for as long as it holds the first of them."""
    for first in _PORT_BLOCKS:
        if claim := _listener(first):
            atexit.register(claim.close)
            for port in range(first + 1, first + _PORT_BLOCKS.step):
                if probe := _listener(port):
                    probe.close()
                    yield port


def _listener(port):
    with suppress(OSError):
        return socket.create_server(("127.0.0.1", port))
    return None


_ports, _choosing = _own_ports(), threading.Lock()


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
