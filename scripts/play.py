"""What the play scripts do once they have found a Python: install, and serve."""

import os
import signal
import subprocess
import sys

from install import PROGRAMS, ROOT, install


def play(options: list[str]) -> None:
    install("run")
    os.environ.setdefault("QWIRKLE_BROWSER", "on")
    qwirkle = [str(PROGRAMS / "python"), "-P", "-m", "qwirkle"]  # -P: nothing is imported from the current folder.
    command = [*qwirkle, "serve", "--answer-file", str(ROOT / "sharing.txt"), *options]
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The server gets Ctrl+C too, and has to be waited for.
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    try:
        play(sys.argv[1:])
    except KeyboardInterrupt:
        print()
