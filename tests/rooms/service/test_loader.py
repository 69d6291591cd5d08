"""After an upgrade no snapshot fits, and a room is replayed from its first change."""

import asyncio

import pytest

from qwirkle.rooms.service import loader
from qwirkle.rooms.storage import loading
from tests.support.databases import sql

CHANGES = 120


@pytest.fixture
def old(alone, monkeypatch):
    ada = alone.create()
    for number in range(CHANGES - 1):
        ada.do("say", text=str(number))
    sql(alone.database, "UPDATE snapshots SET shape = 'of another version'")
    alone.restart()
    monkeypatch.setattr(loader, "CHANGES_A_STEP", 5)
    return ada


@pytest.fixture
def replayed(monkeypatch):
    """The code of the room, for each change that is replayed."""
    codes, apply = [], loading.apply
    monkeypatch.setattr(loading, "apply", lambda room, *change: codes.append(room.code) or apply(room, *change))
    return codes


def test_an_old_room_holds_up_no_other_and_is_replayed_only_once(alone, old, replayed):
    other, cache = alone.create("Ben"), alone.services[0].cache

    async def both():
        opening = asyncio.create_task(cache.open(old.code))
        while len(replayed) <= 50:
            await asyncio.sleep(0)
        await cache.open(other.code)
        await other.sending("say", text="Not waiting")
        return opening.done(), await opening

    had_opened, live = alone.run(both())
    assert (had_opened, live.room.version) == (False, CHANGES)
    alone.restart()
    assert old.get()["chat"][-1]["text"] == str(CHANGES - 2)
    assert replayed.count(old.code) == CHANGES


def test_a_replay_that_is_cut_short_goes_on_where_it_was(alone, old, replayed):
    async def give_up():
        opening = asyncio.create_task(alone.services[0].cache.open(old.code))
        while len(replayed) <= 70:
            await asyncio.sleep(0)
        opening.cancel()

    alone.run(give_up())
    alone.restart()
    assert old.get()["version"] == CHANGES
    assert len(replayed) <= CHANGES + loader.CHANGES_A_STEP


def test_rooms_that_are_asked_for_together_share_one_read(alone, monkeypatch):
    codes, reads = [alone.create().code for _ in range(3)], []
    alone.restart()
    monkeypatch.setattr(loader, "catch_up", lambda *args: reads.append(args) or loading.catch_up(*args))

    async def together():
        return await asyncio.gather(*map(alone.services[0].cache.open, codes))

    assert [live.room.code for live in alone.run(together())] == codes
    assert len(reads) == 1
