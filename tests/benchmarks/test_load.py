import asyncio

import pytest

from benchmarks.load import play
from benchmarks.our_room import OurRoom
from tests.support.client import Player
from tests.support.servers import ThreadServer


def test_the_load_generator_plays_a_real_game_to_its_end_one_piece_a_move():
    async def one_game(room):
        try:
            await room.open()
            waits = await play(room, moves=30)
            await room.connect()
            return waits + await play(room)
        finally:
            room.close()

    with ThreadServer() as server:
        waits = asyncio.run(one_game(room := OurRoom([server.port])))
        host = Player(server.url, room.view(0)["code"], room.tokens[0])
        view, history = host.get(), host.get("/history")["entries"]

    assert view["phase"] == "finished"
    assert [room.view(seat)["version"] for seat in range(4)] == [view["version"]] * 4
    assert len(waits) == sum(entry["kind"] in ("play", "trade") for entry in history)
    assert {len(entry["cells"]) for entry in history[1:] if entry["kind"] == "play"} == {1}


def test_a_refused_command_stops_the_load_generator_instead_of_counting():
    async def start_twice(room):
        try:
            await room.open()
            await room.command("start")
        finally:
            room.close()

    with ThreadServer() as server, pytest.raises(ConnectionError, match='"type":"error"'):
        asyncio.run(start_twice(OurRoom([server.port])))
