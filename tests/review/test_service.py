import asyncio

import pytest

from qwirkle.rules.refusal import Refusal
from tests.support.cluster import SOMEONE, play
from tests.support.databases import sql
from tests.support.tools import PATIENCE


@pytest.fixture
def code(cluster):
    players = cluster.table(short_game=True)
    play(players)
    return players[0].code


async def follow(reviews, code):
    seen, early = [], []
    async with asyncio.timeout(4 * PATIENCE):
        while not (answer := await reviews.progress(code, 1, SOMEONE))[1]:
            seen.append(answer.share)
            if answer.so_far:
                early[:] = answer.so_far["turns"]
            await asyncio.sleep(0)
    assert early == answer.review["turns"][: len(early)] and (early or not seen)
    return seen, answer.review


def test_a_review_outlasts_a_lost_job_shows_its_progress_and_is_kept(cluster, code, caplog, monkeypatch):
    one, other = cluster.services
    monkeypatch.setattr("qwirkle.rooms.service.thinkers.LONGEST_THOUGHT_SECONDS", 0.01)

    async def think(work, *args):
        await asyncio.sleep(0)
        if "failed: TimeoutError" not in caplog.text:
            monkeypatch.setattr("qwirkle.rooms.service.thinkers.LONGEST_THOUGHT_SECONDS", PATIENCE)
            await asyncio.Event().wait()
        return work(*args)

    one.reviews.thinker.run = think
    seen, review = cluster.run(follow(one.reviews, code))
    assert seen == sorted(seen) and seen[0] == 0 and 0.9 < seen[-1] < 1
    assert len(set(seen)) == len(review["turns"])
    assert cluster.run(other.reviews.progress(code, 1, SOMEONE)) == (1, review, None)
    with pytest.raises(Refusal, match="no finished game"):
        cluster.run(other.reviews.progress(code, 2, SOMEONE))


def test_a_review_in_another_shape_is_made_again_and_a_damaged_game_says_so(cluster, code, caplog):
    reviews = cluster.services[0].reviews
    sql(cluster.database, """UPDATE games SET review = '{"turns": 3}'""")
    assert len(cluster.run(follow(reviews, code))[1]["turns"]) > 10
    sql(cluster.database, "UPDATE games SET format = 99")
    with pytest.raises(Refusal, match="can't be read"):
        cluster.run(reviews.progress(code, 1, SOMEONE))
    assert "game 1 is damaged" in caplog.text
