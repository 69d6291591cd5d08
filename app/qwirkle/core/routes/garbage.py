"""When to look for cyclic garbage, in a process that only serves. Every move waits while the collector runs."""

import gc
import sys

EVERY_SECONDS = 0.25
GROWTH = 1.25
RUSH = 1.002
GROWTH_IN_A_RUSH = 4


class Collector:
    """Python's own schedule counts new objects less freed ones. Among thousands of rooms that stays level, so young
    objects pile up and are walked in one long pause. This walks them often, and the old only once memory has grown.
    """

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()
        self._least = self._last = sys.getallocatedblocks()

    async def collect(self) -> None:
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        # While a crowd is coming in, what is new is in use, and they would all wait for nothing.
        allowed = GROWTH_IN_A_RUSH if blocks > RUSH * self._last else GROWTH
        if blocks > allowed * self._least:
            gc.collect()
            self._least = blocks = sys.getallocatedblocks()
        self._least, self._last = min(self._least, blocks), blocks
