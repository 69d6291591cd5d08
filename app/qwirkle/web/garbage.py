"""When to look for cyclic garbage, in a process that only serves. Every move waits while the collector runs."""

import gc
import sys

EVERY_SECONDS = 0.25
GROWTH = 1.25


class Collector:
    """Python's own schedule counts new objects less freed ones. Among thousands of rooms that stays level, so young
    objects pile up and are walked in one long pause. This walks them often, and the old only once memory has grown.
    """

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()
        self._blocks = sys.getallocatedblocks()

    async def collect(self) -> None:
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            self._blocks = min(self._blocks, blocks)
