"""What a child process does first. This imports nothing heavy, since every thinker loads it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable


def become_thinker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for threads in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(threads, "1")
    if sys.platform != "win32":
        os.nice(niceness)
    _when_orphaned(lambda: os._exit(0))


def stop_with_supervisor() -> None:
    """A worker that outlived it would keep the port from the next server."""
    _when_orphaned(lambda: signal.raise_signal(signal.SIGTERM))


def _when_orphaned(end: Callable[[], object]) -> None:
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            end()

        threading.Thread(target=watch, daemon=True).start()
