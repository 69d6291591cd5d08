"""A socket is told if what it knew of its room has been undone."""

import json

from websockets.sync.client import connect

from tests.support.backups import backup_of
from tests.support.client import play_turn, table
from tests.support.servers import ThreadServer
from tests.support.tools import PATIENCE


def greeting(player, since=""):
    """The first view's mark, or the refusal's code."""
    url = f"ws{player.url.removeprefix('http')}/api/rooms/{player.code}/socket?since={since}"
    with connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=0.2) as socket:
        socket.send(json.dumps({"type": "hello", "token": player.secret}))
        message = json.loads(socket.recv(PATIENCE))
        return message.get("mark") or message["error"]["code"]


def test_any_version_of_the_rooms_own_past_is_welcome(server_on_each_database):
    ada, _ = players = table(server_on_each_database.url)
    earlier = greeting(ada)
    play_turn(players)
    assert greeting(ada, earlier) == greeting(ada, greeting(ada)) == greeting(ada) != earlier
    assert {greeting(ada, odd) for odd in ("x", "-1", "9" * 30, f"{earlier}0")} == {"set_back"}


def test_a_version_that_a_restore_undid_is_refused_even_once_its_number_is_used_again():
    with ThreadServer() as server:
        ada, _ = players = table(server.url)
        kept, backup = greeting(ada), backup_of(server)
        latecomer = ada.invite("Cleo", watch=True)
        undone = greeting(ada)
        server.move_to(backup)
        assert [greeting(ada, kept), greeting(ada, undone), greeting(latecomer, undone)] == [kept, *["set_back"] * 2]
        for _ in range(2):
            play_turn(players)
            assert greeting(ada, undone) == "set_back"
