import asyncio
import gc
import sys
import weakref

import pytest

from qwirkle.core.routes.garbage import Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collect():
    collector = Collector()
    yield lambda: asyncio.run(collector.collect())
    gc.unfreeze()
    gc.enable()


def test_young_garbage_goes_at_once(collect):
    young = weakref.ref(Knot())
    collect()
    assert young() is None


def test_old_garbage_goes_once_memory_has_grown_and_the_rush_is_over(collect):
    knot = Knot()
    old = weakref.ref(knot)
    collect()
    del knot
    collect()
    assert old()
    ballast = [object() for _ in range(sys.getallocatedblocks() // 2)]
    collect()
    assert old()
    collect()
    del ballast
    assert old() is None
