import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from qwirkle.core.storage.transaction import Transaction
from qwirkle.identity.logic.labels import label_for
from qwirkle.identity.logic.links import secret_in
from qwirkle.identity.logic.secrets import hash_secret
from qwirkle.identity.storage import credentials as devices
from qwirkle.rooms.logic.refusals import Closed
from qwirkle.rooms.storage.deleting import delete_room
from tests.support.client import HTTP, Player, Program, command, error_of, play_turn
from tests.support.databases import all_rows, sql
from tests.support.people import Browser, come_back, game_of_two
from tests.support.servers import ThreadServer
from tests.support.tools import wait_for

LONG = "k3Jx_9-aBcDeFgHiJkLmNoPqRsTuVwXy"


@pytest.mark.parametrize(
    ("typed", "secret"),
    [
        ("0123 4567 8901", "012345678901"),
        (" 0123-4567-8901.\n", "012345678901"),
        ("\uff10123\u00a04567\u200b8901", "012345678901"),
        ("https://old.example/q/#device=012345678901 is the link that you asked me for", "012345678901"),
        (f"<https://gone.trycloudflare.com/#recover={LONG[:9]}\r\n{LONG[9:]}>", LONG),
        (f"https://example.org/%23recover%3D{LONG}", LONG),
        (LONG, LONG),
        ("0123 4567 890", None),
        ("otter maple kite sofa", None),
    ],
)
def test_a_code_is_read_as_people_type_or_paste_it(typed, secret):
    assert secret_in(typed) == secret


def test_a_device_is_labelled_by_its_system_and_browser():
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1"
    android = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/120.0.0.0 Mobile Safari/537.36"
    assert [label_for(agent) for agent in (iphone, android, "curl/8")] == ["iPhone · Safari", "Android · Chrome", ""]


def test_the_first_create_or_join_makes_a_person_and_a_refused_one_does_not(url):
    ada, _, (host, _) = game_of_two(url)
    assert (ada.home()["me"]["name"], ada.codes()) == ("Ada", {host.code})
    late = Browser(url)
    assert error_of(late.request("POST", f"/rooms/{host.code}/join", name="Cleo", device=late.secret))[0] == 409
    assert error_of(late.request("GET", "/me")) == (401, "unknown_device")


def test_first_requests_that_arrive_together_make_one_person(url):
    ada = Browser(url)
    with ThreadPoolExecutor(4) as pool:
        codes = {room.code for room in pool.map(ada.create, ["Ada"] * 4)}
    assert (ada.codes(), len(ada.home()["me"]["devices"])) == (codes, 1)


def test_a_second_device_has_every_game_and_joins_a_room_as_the_same_player(url):
    phone, _, (host, _) = game_of_two(url)
    laptop = phone.another_device()
    later = phone.create()
    assert laptop.codes() == {host.code, later.code}
    assert laptop.at(host.code).get() == host.get()
    assert [seat["name"] for seat in laptop.join(later.code, "Ada").get()["seats"]] == ["Ada"]
    for device in phone, laptop:  # Their ids are their own.
        device.at(host.code).do(command("say", id="1", text=device.id))


def test_a_device_code_works_once_and_for_ten_minutes_and_looking_does_not_spend_it(server, url):
    ada = Browser(url)
    ada.create()
    made, late = ada.post("/me/codes", page="https://example.org/q/"), ada.post("/me/codes")
    assert made["url"] == f"https://example.org/q/#device={made['code'].replace(' ', '')}"
    laptop = Browser(url)
    assert laptop.post("/codes/look", code=made["url"]) == {
        "name": "Ada",
        "kind": "device",
        "yours": False,
        "has_games": False,
    }
    assert ada.post("/codes/look", code=made["code"]) == {
        "name": "Ada",
        "kind": "device",
        "yours": True,
        "has_games": True,
    }
    laptop.use(made["url"]).use(made["url"])
    assert len(ada.home()["me"]["devices"]) == 2
    assert error_of(ada.request("POST", "/codes/use", code=late["code"], device=ada.secret)) == (409, "device_taken")
    server.clock.advance(601)
    stranger = Browser(url)
    for code in made["code"], late["code"], "Ada":
        assert error_of(stranger.request("POST", "/codes/use", code=code, device=stranger.secret)) == (404, "bad_code")


def test_of_many_who_use_one_code_at_once_one_gets_in(url):
    ada = Browser(url)
    ada.create()
    code = ada.post("/me/codes")["code"]

    def use(_):
        return ada.request("POST", "/codes/use", code=code, device=Browser(url).secret).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(use, range(4))) == [204, 404, 404, 404]


def test_a_recovery_link_works_at_any_time_whatever_address_it_names_until_it_is_replaced(server, url):
    ada = Browser(url)
    room = ada.create()
    link = ada.post("/me/recovery", page="https://gone.trycloudflare.com/")
    assert (link["url"].split("=")[0], link["lasting"]) == ("https://gone.trycloudflare.com/#recover", False)
    ada.sign_out(ada)
    server.clock.advance(2 * 24 * 3600)
    server.run(server.service.sweep())
    first, second = Browser(url).use(link["url"]), Browser(url).use(link["url"])
    assert first.codes() == second.codes() == {room.code}
    first.post("/me/recovery")
    assert error_of(first.request("POST", "/codes/look", code=link["url"])) == (404, "bad_code")


def test_a_person_with_too_many_devices_loses_the_oldest_and_never_the_way_in(server, url, monkeypatch):
    monkeypatch.setattr(devices, "MOST_DEVICES", 2)
    first = Browser(url)
    first.create()
    server.clock.advance(1)
    third = first.another_device().another_device()
    assert len(third.home()["me"]["devices"]) == 2
    assert error_of(first.request("GET", "/me")) == (401, "signed_out")


def test_a_signed_out_device_loses_its_rooms_codes_and_sockets_in_every_process(server, url):
    with ThreadServer(server.database, seed=1) as other:
        other.clock.advance(server.clock() - other.clock())
        lost, _, (host, _) = game_of_two(url)
        brought = Program.create(url)
        lost.adopt(brought)
        laptop, unused = lost.another_device(), lost.post("/me/codes")["code"]
        held = [host, brought, Player(url, host.code, lost.tokens[host.code])]
        held += [player.through(other.url) for player in held]
        with (
            lost.through(other.url).socket() as home,
            held[0].socket() as here,
            held[3].socket() as there,
            held[4].socket() as by_token,
            laptop.at(host.code).through(other.url).socket() as kept,
        ):
            home.home_where()
            laptop.sign_out(lost)
            for socket in home, here, there, by_token:
                assert socket.until("error")["error"]["code"] == "signed_out"
                with pytest.raises(ConnectionClosed):
                    socket.receive()
            assert kept.ask(command("say", text="Found a new phone"))["type"] == "ack"
        assert {error_of(player.request("GET")) for player in held} == {(401, "signed_out")}
    assert Browser(url).adopt(*held[:3]) == ["unknown"] * 3
    assert error_of(laptop.request("POST", "/codes/look", code=unused)) == (404, "bad_code")
    assert error_of(lost.request("POST", "/rooms", name="Ada", variant="cubes", device=lost.secret))[1] == "signed_out"
    assert laptop.codes() == {host.code, brought.code}


def test_nobody_signs_out_another_persons_device(url):
    ada, ben, _ = game_of_two(url)
    assert error_of(ben.request("DELETE", f"/me/devices/{ada.id}")) == (404, "no_such_device")


def test_neither_a_room_token_nor_a_lent_seat_nor_a_name_leads_to_a_persons_other_games(url):
    ada, _, (host, guest) = game_of_two(url)
    private = ada.create()
    token = Browser(url, ada.tokens[host.code])
    assert (
        error_of(token.request("GET", "/me")) == error_of(token.request("POST", "/me/codes")) == (401, "unknown_device")
    )
    assert error_of(token.at(private.code).request("GET")) == (401, "bad_token")
    finder, borrower = Browser(url), come_back(url, host.code, "Ada", approver=guest)
    assert finder.adopt(token.at(host.code)) == ["adopted"]
    for other in finder, borrower:
        assert other.at(host.code).get()["you"] == 0
        assert (other.codes(), len(other.home()["me"]["devices"])) == ({host.code}, 1)
        assert error_of(other.at(private.code).request("GET")) == (401, "not_in_room")
        assert other.join(private.code, "Ada").get()["you"] != 0


def test_no_secret_is_stored_or_shown_to_a_room(server, url):
    ada, _, players = game_of_two(url)
    play_turn(players)
    links = [ada.post(path)["url"] for path in ("/me/codes", "/me/recovery")]
    stored = str(list(all_rows(server.database).values()))
    assert [secret for secret in (ada.secret, *ada.tokens.values(), *map(secret_in, links)) if secret in stored] == []
    assert "person:" not in json.dumps([players[1].get(), ada.home()])


def test_guesses_at_codes_and_secrets_are_limited_but_a_known_device_gets_in():
    with ThreadServer(rate_limits=True) as server:
        ada, ben, (host, _) = game_of_two(server.url)
        private, code, guesser = ada.create(), ada.post("/me/codes")["code"], Browser(server.url)
        for _ in range(40):  # A class that opens one link.
            assert error_of(ben.at(private.code).request("GET")) == (401, "not_in_room")
        for number in range(10):
            assert guesser.request("GET", "/me").status_code == 401
            assert guesser.request("POST", "/codes/use", code=f"{number:012}", device=guesser.secret).status_code == 404
            assert guesser.adopt(Player(server.url, host.code, str(number))) == ["unknown"]
        for path in "/codes/look", "/codes/use":
            assert error_of(guesser.request("POST", path, code=code, device=guesser.secret)) == (
                429,
                "too_many_wrong_codes",
            )
        assert ben.request("POST", "/me/joins", code=code).status_code == 429
        assert ben.at(private.code).request("GET").status_code == 429
        assert host.get()["code"] in ada.codes()


def test_a_start_on_an_empty_database_costs_a_browser_nothing():
    with ThreadServer() as server, httpx.Client(trust_env=False) as jar:
        ada, former, address = Browser(server.url), Browser(server.url), f"{server.url}/api/cookie/devices"
        room = ada.create()
        for browser in former, ada, ada:
            kept = jar.put(address, headers={"Authorization": f"Bearer {browser.secret}"})
        assert "httponly" in kept.headers["set-cookie"].lower()
        with ThreadServer(seed=1) as empty:
            astray = ada.through(empty.url)
            assert error_of(astray.request("GET", "/me")) == (401, "unknown_device")
            assert jar.get(f"{empty.url}/api/cookie/devices").json() == {"devices": [ada.secret, former.secret]}
            assert {astray.create().code} == astray.codes()
        assert ada.codes() == {room.code}
        jar.delete(address, headers={"Authorization": f"Bearer {former.secret}"})
        assert jar.get(address).json() == {"devices": [ada.secret]}
        assert HTTP.get(f"{server.url}/api/me", headers={"Cookie": f"qwirkle_devices={ada.secret}"}).status_code == 401


def test_a_sign_out_ends_a_token_that_another_process_is_just_giving_the_device(postgres):
    with ThreadServer(postgres.new_database()) as server:
        laptop = Browser(server.url)
        code, phone = laptop.create().code, laptop.another_device()
        device = server.run(server.service.gate.identify(phone.secret, "person"))
        with ThreadPoolExecutor(1) as pool, server.service.database.engine.connect() as other:
            other.execution_options(isolation_level="READ COMMITTED")
            devices.lock(tx := Transaction(other, 1), device)
            devices.add_token(tx, hash_secret("a new token"), device.person, code, device)
            signing_out = pool.submit(laptop.call, "DELETE", f"/me/devices/{device.id}")
            waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
            wait_for(lambda: sql(server.database, waiting), "the sign-out to wait")
            other.commit()
            signing_out.result()
        assert (hash_secret("a new token"),) in sql(server.database, "SELECT hash FROM ended_secrets")


def test_a_room_that_is_deleted_while_a_device_is_looked_up_is_not_shown_to_it(server, url, monkeypatch):
    ada, service = Browser(url), server.service
    host, identify = ada.create(), service.gate.identify

    async def slow_to_identify(secret, need):
        found = await identify(secret, need)
        await service.writes.edit(delete_room, host.code, Closed.ROOM_DELETED)
        return found

    monkeypatch.setattr(service.gate, "identify", slow_to_identify)
    assert host.request("GET").json()["error"]["cause"] == "room_deleted"
