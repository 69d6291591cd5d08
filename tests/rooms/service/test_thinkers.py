"""With real processes to think in."""

import asyncio
import os
import signal
import time
from random import Random

import pytest

from qwirkle.rooms.service.thinkers import Thinkers
from qwirkle.rules.game import begin, deal, decide
from qwirkle.rules.state import Play, Ruleset
from tests.support.cluster import SOMEONE
from tests.support.tools import PATIENCE

GAME = begin(deal(Ruleset(), 2, Random(0))[0])


def move_with(thinking, patience=None):
    """Checks that the move is legal whatever the thinking does, and that the next one is thought out again."""

    async def think():
        thinkers = Thinkers(patience, 1, Random(0), 30)
        run = thinkers.run
        try:
            thinkers.run = lambda *_: run(*thinking)
            assert decide(GAME, await thinkers.move("expert", GAME, SOMEONE), Random(0))
            assert thinkers.fallbacks == 1
            if patience is None:
                thinkers.run = run
                assert decide(GAME, await thinkers.move("greedy", GAME, SOMEONE), Random(0))
                assert thinkers.fallbacks == 1
        finally:
            await thinkers.close()

    asyncio.run(think())


@pytest.mark.parametrize(
    ("thinking", "logged"),
    [((int, "red circle"), "ValueError"), ((Play, ()), "Refusal"), ((os._exit, 9), "BrokenProcessPool")],
    ids=["fails", "is illegal", "dies"],
)
def test_a_quick_move_is_made_when_the_thinking(thinking, logged, caplog):
    move_with(thinking)
    assert f"The expert bot failed: {logged}" in caplog.text
    assert "red circle" not in caplog.text


def test_a_quick_move_is_made_when_the_thinking_is_slow(caplog):
    move_with((time.sleep, 0.5), patience=0.05)
    assert "failed" not in caplog.text


def test_thinking_that_hangs_does_not_keep_the_server_from_ending():
    async def hang():
        thinkers = Thinkers(None, 1, Random(0), 30)
        thinker = await thinkers.run(os.getpid)
        os.kill(thinker, signal.SIGSTOP)
        waiting = [asyncio.create_task(thinkers.run(os.getpid)) for _ in range(5)]
        await asyncio.sleep(0)
        for each in waiting:
            each.cancel()
        await asyncio.wait_for(thinkers.close(), PATIENCE)
        return thinker

    with pytest.raises(ProcessLookupError):
        os.kill(asyncio.run(hang()), 0)
