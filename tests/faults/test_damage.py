"""What is stored is not what was written."""

import pytest

from tests.support.client import Player, command, error_of, play_turn, table
from tests.support.databases import sql
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for

DAMAGE = {
    "cut short": "UPDATE changes SET events = substr(events, 1, length(events) - 9)",
    "of an unknown kind": "UPDATE changes SET events = replace(events, 'started', 'begun')",
    "of an unknown format": "UPDATE changes SET format = 2",
    "impossible": """UPDATE changes SET events = '[{"type": "minded", "member": 9, "minded": true}]'""",
    "missing": "DELETE FROM changes",
}


def check_only_that_room_suffers(server, damage, caplog):
    (ada, _), others = table(server.url), table(server.url)
    sql(server.database, f"{damage} WHERE room = :room AND version = 3", room=ada.code)
    server.service.cache.rooms.clear()
    assert error_of(ada.request("GET")) == (503, "room_unreadable")
    with ada.socket(hello=False) as socket:
        assert socket.ask({"type": "hello", "token": ada.token})["error"]["code"] == "room_unreadable"
    assert f"Room {ada.code} can't be read: version 3" in caplog.text
    assert play_turn(others) == 4
    assert server.is_healthy()


@pytest.mark.parametrize("kind", DAMAGE)
def test_an_unreadable_room_harms_no_other(server_on_each_database, kind, caplog):
    check_only_that_room_suffers(server_on_each_database, DAMAGE[kind], caplog)


def test_bytes_that_are_not_text_harm_no_other_room_and_are_not_logged(caplog):
    with ThreadServer() as server:
        check_only_that_room_suffers(server, "UPDATE changes SET events = events || CAST(x'ff' AS TEXT)", caplog)


def test_an_unreadable_room_that_is_overdue_keeps_no_other_bot_waiting(database):
    with ThreadServer(database, bot_pace=10) as server:
        broken, sound = Player.create(server.url), Player.create(server.url)
        for host in broken, sound:
            host.do("add_bot", level="easy")
            host.do("order_seats", order=[1, 0])
            host.do("configure", free_opening=True)
            host.do("start")
        server.kill()
        sql(database, "UPDATE changes SET events = '' WHERE room = :room", room=broken.code)
        server.clock.advance(60)
        server.start()
        wait_for(lambda: sound.get()["board"], "the bot's move")
        assert error_of(broken.request("GET")) == (503, "room_unreadable")


def test_a_database_that_went_back_in_time_is_believed(server_on_each_database):
    server = server_on_each_database
    ada = Player.create(server.url)
    ada.do("lock", locked=True)
    with ada.socket() as socket:
        sql(server.database, "DELETE FROM changes WHERE room = :room AND version = 2", room=ada.code)
        sql(server.database, "DELETE FROM messages WHERE room = :room", room=ada.code)
        sql(server.database, "UPDATE rooms SET version = 1 WHERE code = :room", room=ada.code)
        assert socket.ask(command("say", text="Hello"))["error"]["code"] == "server_busy"
    assert ada.get()["locked"] is False
    assert ada.do("say", text="Hello") == 2
