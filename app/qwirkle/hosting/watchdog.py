"""Runs a program until standard input closes, as it does however the process at its other end dies.

It is started as a script that leads a new process group, and ends the whole group, since a tunnel's command may be only
a wrapper around the real program.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

GRACE_SECONDS = 2
_PR_SET_PDEATHSIG = 1

if sys.platform == "win32":

    def _start(command: list[str]) -> subprocess.Popen[bytes]:
        return subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def _end(program: subprocess.Popen[bytes]) -> None:
        if program.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(program.pid)], capture_output=True)
            program.kill()
        os._exit(0)

else:

    def _start(command: list[str]) -> subprocess.Popen[bytes]:
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=_die_with_parent)

    def _die_with_parent() -> None:
        """For a kill that hits this script as well as the server. Only Linux offers it."""
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)

    def _end(program: subprocess.Popen[bytes]) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        os.killpg(os.getpid(), signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            program.wait(GRACE_SECONDS)
        os.killpg(os.getpid(), signal.SIGKILL)


def main(command: list[str]) -> None:
    try:
        program = _start(command)
    except OSError as error:
        sys.exit(error.strerror)
    server = threading.Thread(target=os.read, args=[sys.stdin.fileno(), 1], daemon=True)
    server.start()
    while server.is_alive() and program.poll() is None:
        server.join(0.2)
    _end(program)


if __name__ == "__main__":
    main(sys.argv[1:])
