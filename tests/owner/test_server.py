"""The server as a whole: its switch, its rooms and its backup."""

import json
from datetime import date
from pathlib import Path

from qwirkle.core.logic.addresses import SiteAddress
from qwirkle.core.storage.announcements import try_to_announce
from qwirkle.core.storage.engines import parse_url
from qwirkle.hosting.backup import back_up_if_due
from qwirkle.rules.pieces import NAMES
from tests.support.circles import Fellow, beat
from tests.support.client import Program, error_of
from tests.support.databases import is_sqlite, sql
from tests.support.owners import Owner
from tests.support.people import Browser, game_of_two
from tests.support.servers import ThreadServer


def test_one_switch_opens_a_public_server_to_strangers(database):
    def stranger_creates():
        return Browser(server.url).request("POST", "/rooms", name="Eve", variant="classic").status_code == 201

    with ThreadServer(database, public_url="https://games.example.org") as server:
        owner = Owner.of(server)
        assert (owner.get()["link"]["url"], owner.get()["tunnel"]) == ("https://games.example.org/", "none")
        assert (owner.get()["open_to_all"], stranger_creates()) == (False, False)
        for is_open in True, True, False:
            owner.post("/server", open_to_all=is_open)
            assert (owner.get()["open_to_all"], stranger_creates()) == (is_open, is_open)


def test_the_owner_is_told_whether_the_tunnel_is_open():
    root = "https://some-words.trycloudflare.com/"
    with ThreadServer(share=True) as server:
        owner = Owner.of(server)
        assert owner.get()["tunnel"] == "renewing"
        try_to_announce(parse_url(server.database), "tunnel", SiteAddress(root, lasting=False))
        view = owner.get()
        assert (view["tunnel"], view["link"]["url"], view["link"]["lasting"]) == ("open", root, False)


def test_rooms_are_listed_and_a_seat_gets_a_link_even_if_it_has_only_a_token(server, owner):
    _, _, (host, _) = game_of_two(server.url)
    script = Program.create(server.url, "Sam")
    script.do("add_bot", level="easy")
    script.do("add_player", name="Kit")
    latest, _ = owner.get("/rooms")["rooms"]
    people = [(each["member"], each["name"], each["guest_of"]) for each in latest["people"]]
    assert (latest["code"], latest["state"], people) == (script.code, "lobby", [(0, "Sam", None), (2, "Kit", "Sam")])
    for query in f"find={host.code.upper().replace('-', ' ')[2:]}", f"person={owner.called('Ben')[0]['id']}", "skip=1":
        assert [room["code"] for room in owner.get(f"/rooms?{query}")["rooms"]] == [host.code]
    assert owner.get("/rooms?find=%25")["total"] == 0

    path = f"/server/rooms/{script.code}/links"
    assert [error_of(owner.request("POST", path, member=member)) for member in (1, 9)] == [(409, "no_such_member")] * 2
    link = owner.post(path, member=2)
    assert (link["name"], Browser(server.url).use(link["url"]).at(script.code).get()) == ("Sam", script.get())


def test_a_room_can_be_deleted_even_if_it_is_damaged_and_its_circle_keeps_the_result(server, owner):
    ada = Fellow.found(server.url)
    code = beat(ada, ada.bring("Ben"))[0].code
    sql(server.database, "DELETE FROM snapshots")
    sql(server.database, "UPDATE changes SET events = 'torn' WHERE room = :code", code=code)
    assert owner.get(f"/rooms?find={code}")["rooms"][0]["state"] == "damaged"
    owner.call("DELETE", f"/server/rooms/{code}")
    assert ada.request("GET", f"/rooms/{code}").json()["error"]["cause"] == "room_deleted"
    assert (ada.codes(), ada.record()["Ada"]) == ({ada.first_room.code}, (1, 1))
    for gone in code, "nonsense":
        assert error_of(owner.request("DELETE", f"/server/rooms/{gone}")) == (404, "room_not_found")


def test_the_owner_is_shown_no_piece_and_no_chat(server, owner):
    _, _, (host, _) = game_of_two(server.url)
    host.do("say", text="Between us")
    shown = json.dumps([owner.get(path) for path in ("", "/people", "/rooms", "/duplicates", "/merges")])
    assert host.code in shown
    assert [secret for secret in ("Between us", *NAMES) if secret in shown] == []


def test_a_downloaded_backup_can_be_served_and_postgres_is_pointed_to_pg_dump(server, owner, tmp_path):
    ada, _, (host, _) = game_of_two(server.url)
    download = owner.request("GET", "/server/backup")
    if not is_sqlite(server.database):
        assert (owner.get()["database"], error_of(download)) == ("postgres", (409, "no_backup"))
        assert "pg_dump" in download.text
        return
    assert (download.headers["cache-control"], owner.get()["backup_at"]) == ("no-store", None)
    back_up_if_due(Path(server.database.removeprefix("sqlite:///")), 5, date.today())
    (daily,) = (tmp_path / "games.db-backups").glob("*.db")
    assert owner.get()["backup_at"] == daily.stat().st_mtime
    (tmp_path / "copy.db").write_bytes(download.content)
    server.move_to(f"sqlite:///{tmp_path / 'copy.db'}")
    assert (ada.codes(), list(daily.parent.iterdir())) == ({host.code}, [daily])
