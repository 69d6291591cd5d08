"""What the play scripts do once they have found a Python: install, ask whether to share, and serve."""

import os
import signal
import subprocess
import sys

from install import PROGRAMS, install

QUESTION = "Get a link that friends anywhere can open? Type y for yes or n for no, and press Enter: "


def wants_to_share() -> bool:
    while True:
        try:
            answer = input(QUESTION).strip().lower()
        except EOFError:
            return False
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")


def play(options: list[str]) -> None:
    install("run")
    decided = {"--share", "--no-share"} & set(options) or os.environ.get("QWIRKLE_SHARE")
    if not decided and wants_to_share():
        options = ["--share", *options]
    os.environ.setdefault("QWIRKLE_BROWSER", "on")
    command = [str(PROGRAMS / "qwirkle"), "serve", *options]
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
