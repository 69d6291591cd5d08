import pytest

from qwirkle.core.logic.settings import PUSH_SERVICES, Settings
from qwirkle.push.logic.services import service_of
from tests.support.client import HTTP, error_of, play_turn
from tests.support.databases import sql
from tests.support.people import Browser, game_of_two
from tests.support.push_service import PushService
from tests.support.servers import Server, ThreadServer
from tests.support.tools import wait_for


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(service):
    with ThreadServer(push_services=service.url) as running:
        yield running


def subscribe(browser, phone, **fields):
    body = phone.subscription(f"{browser.url}/") | fields
    return HTTP.put(f"{browser.url}/api/me/push", headers={"Authorization": f"Bearer {browser.secret}"}, json=body)


def subscribed(server, service):
    browser, phone = Browser(server.url), service.phone()
    browser.create()
    assert subscribe(browser, phone).json() == {"state": "on"}
    return browser, phone


def test_a_device_subscribes_is_sent_a_test_and_unsubscribes(server, service):
    ada, phone = subscribed(server, service)
    assert ada.post("/me/push/test") == {"outcome": "accepted"}
    post = phone.next_post()
    assert ada.call("GET", "/me/push") == {"key": post.key, "lasting": True, "state": "on"}
    assert (post.words[0], post.claims["sub"]) == ("It works!", "mailto:qwirkle@example.org")
    ada.call("DELETE", "/me/push")
    assert error_of(ada.request("POST", "/me/push/test")) == (409, "not_subscribed")


def test_a_test_says_what_the_service_answered(server, service):
    ada, phone = subscribed(server, service)
    phone.answers = [403, 500, 404]
    assert [ada.post("/me/push/test")["outcome"] for _ in range(3)] == ["refused", "unreachable", "gone"]
    assert ada.call("GET", "/me/push")["state"] == subscribe(ada, phone).json()["state"] == "dropped"


def test_a_quick_tunnels_address_is_said_not_to_last(server, service):
    ada, _ = subscribed(server, service)
    assert not ada.call("GET", "/me/push?page=https://some-words.trycloudflare.com/")["lasting"]


def test_a_subscription_ends_with_its_device_or_when_its_browser_becomes_someone_else(server, service):
    ada, phone = subscribed(server, service)
    ben, _ = subscribed(server, service)
    subscribe(ben, phone)
    assert ada.call("GET", "/me/push")["state"] == "off"
    ben.another_device().sign_out(ben)
    assert (phone.endpoint,) not in sql(server.database, "SELECT endpoint FROM subscriptions")


def test_only_a_listed_service_and_real_keys_are_taken(server, service):
    ada, phone = subscribed(server, service)
    with PushService() as unlisted:
        assert error_of(subscribe(ada, unlisted.phone())) == (422, "unknown_push_service")
    for keys in ({"p256dh": "B" * 87}, {"auth": "short"}):
        assert error_of(subscribe(ada, phone, keys=phone.keys | keys)) == (422, "bad_push_keys")
    assert error_of(subscribe(Browser(server.url), phone)) == (401, "unknown_device")


@pytest.mark.parametrize(
    ("endpoint", "origin"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b_c:APA91", "https://fcm.googleapis.com"),
        ("https://web.push.apple.com/QGuQ", "https://web.push.apple.com"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%3d", "https://wns2-par02p.notify.windows.com"),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://fcm.googleapis.com.example.org/a", None),
        ("https://fcm.googleapis.com@example.org/a", None),
        ("https://example.org\\.push.apple.com/a", None),
        ("https://example.org/.push.apple.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://fcm.googleapis.com/a\r\nHost: example.org", None),
    ],
)
def test_an_endpoint_belongs_to_a_known_service_or_to_none(endpoint, origin):
    assert service_of(endpoint, PUSH_SERVICES) == origin


def test_the_list_of_services_is_read_as_people_type_it():
    typed = "'HTTPS://Push.Example.org:443/, https://*.push.example.org'"
    assert Settings(push_services=typed).push_services == ["https://push.example.org", "https://*.push.example.org"]
    with pytest.raises(ValueError, match="has to list origins"):
        Settings(push_services="push.example.org")


@pytest.mark.parametrize("why", ["turned off", "not installed"])
def test_a_server_without_push_says_so_and_serves_games(service, why, monkeypatch):
    if why == "not installed":
        monkeypatch.setattr("qwirkle.push.service.subscriptions.find_spec", lambda _: None)
    with ThreadServer(push=why != "turned off", push_services=service.url) as server:
        ada, _, players = game_of_two(server.url)
        assert ada.call("GET", "/me/push")["key"] is None
        assert error_of(subscribe(ada, service.phone())) == (409, "push_off")
        play_turn(players)


def test_a_page_in_the_background_is_pushed_to(server, service):
    _, ben, players = game_of_two(server.url)
    subscribe(ben, phone := service.phone())
    with players[1].socket() as socket:
        socket.send({"type": "looking", "looking": False})
        wait_for(lambda: sql(server.database, "SELECT * FROM presence WHERE hidden = 1"), "the page to be hidden")
        play_turn(players)
        assert players[0].request("GET", "/nudge").json() == {"push": True}
        server.let_pass(8)
        assert phone.next_post().words[0] == "Your turn"


def test_pushes_that_are_owed_or_under_way_at_a_kill_9_arrive_afterwards(database):
    with PushService() as service, Server(database, push_services=service.url) as server:
        games = []
        for _ in range(2):
            _, ben, players = game_of_two(server.url)
            players[0].do("set_pace", pace="days")
            subscribe(ben, phone := service.phone())
            games.append((players, phone))
        service.hanging = True
        play_turn(games[0][0])
        wait_for(lambda: service.held, "the first push to be under way")
        play_turn(games[1][0])
        server.kill()
        wait_for(lambda: not service.held, "its connection to end")
        service.hanging = False
        sql(database, "UPDATE processes SET seen_at = seen_at - 10")  # In place of waiting for it to count as dead.
        server.start()
        assert [phone.next_post().words[0] for _, phone in games] == ["Your turn"] * 2
        assert not any(phone.name in server.log() for _, phone in games)
