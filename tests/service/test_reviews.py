import asyncio

import pytest

from qwirkle.rules.refusal import Refusal
from tests.support.cluster import play
from tests.support.tools import PATIENCE


@pytest.fixture
def code(cluster):
    players = cluster.table(short_game=True)
    play(players)
    return players[0].code


async def follow(reviews, code):
    seen = []
    async with asyncio.timeout(4 * PATIENCE):
        while not (answer := await reviews.progress(code, 1))[1]:
            seen.append(answer[0])
            await asyncio.sleep(0)
    return seen, answer[1]


def test_a_review_outlasts_a_lost_job_shows_its_progress_and_is_kept(cluster, code, caplog, monkeypatch):
    one, other = cluster.services
    monkeypatch.setattr("qwirkle.service.reviews.TURN_SECONDS", 0.01)

    async def think(work, *args):
        await asyncio.sleep(0)
        if "failed: TimeoutError" not in caplog.text:
            monkeypatch.setattr("qwirkle.service.reviews.TURN_SECONDS", PATIENCE)
            await asyncio.Event().wait()
        return work(*args)

    one.thinkers.run = think
    seen, review = cluster.run(follow(one.reviews, code))
    assert seen == sorted(seen) and seen[0] == 0 and 0.9 < seen[-1] < 1
    assert len(set(seen)) == len(review["turns"])
    assert cluster.run(other.reviews.progress(code, 1)) == (1, review)
    with pytest.raises(Refusal, match="no finished game"):
        cluster.run(other.reviews.progress(code, 2))
