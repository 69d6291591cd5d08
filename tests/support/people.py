"""Browsers that keep a device's secret, speaking the public interface."""

import secrets
from contextlib import contextmanager
from random import Random

from websockets.sync.client import connect

from qwirkle.identity.logic.links import new_link
from qwirkle.identity.storage import links
from tests.support.client import HTTP, Player, Socket
from tests.support.tools import PATIENCE


class Browser:
    def __init__(self, url, secret=None):
        self.url, self.secret = url, secret or secrets.token_urlsafe(24)
        self.tokens = {}

    def through(self, url):
        return Browser(url, self.secret)

    def request(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.secret}"}
        return HTTP.request(
            method, f"{self.url}/api{path}", headers=headers, json=body if method in ("POST", "PUT") else None
        )

    def call(self, method, path, **body):
        response = self.request(method, path, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def post(self, path, **body):
        return self.call("POST", path, **body)

    def create(self, name="Ada", **fields):
        created = self.post("/rooms", **{"name": name, "variant": "classic", "device": self.secret} | fields)
        self.tokens[created["code"]] = created["token"]
        return self.at(created["code"])

    def join(self, code, name="Ben", **fields):
        self.tokens[code] = self.post(f"/rooms/{code}/join", name=name, device=self.secret, **fields)["token"]
        return self.at(code)

    def at(self, code):
        return Player(self.url, code, self.secret)

    def adopt(self, *players):
        seats = [{"code": player.code, "token": player.token} for player in players]
        return [seat["outcome"] for seat in self.post("/me/seats", seats=seats)["seats"]]

    def home(self):
        return self.call("GET", "/me")

    def codes(self):
        home = self.home()
        return {row["code"] for row in home["games"] + home["finished"]}

    def row(self, code):
        home = self.home()
        return next(row for row in home["games"] + home["finished"] if row["code"] == code)

    @property
    def id(self):
        return next(device["id"] for device in self.home()["me"]["devices"] if device["this"])

    def use(self, code):
        self.post("/codes/use", code=code, device=self.secret)
        return self

    def another_device(self):
        return Browser(self.url).use(self.post("/me/codes")["code"])

    def requests(self):
        return self.call("GET", "/me/requests")["requests"]

    def answer(self, *knocks, agree=True):
        return self.request("POST", "/me/requests", ids=[knock.id for knock in knocks], agree=agree)

    def let_in(self, *knocks):
        assert (response := self.answer(*knocks)).is_success, response.text

    def sign_out(self, other):
        self.call("DELETE", f"/me/devices/{other.id}")

    @contextmanager
    def socket(self, query=""):
        url = f"ws{self.url.removeprefix('http')}/api/me/socket{query}"
        with connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=0.2, max_queue=None) as raw:
            socket = HomeSocket(raw)
            socket.send({"type": "hello", "token": self.secret})
            yield socket


class HomeSocket(Socket):
    def home_where(self, condition=lambda _: True):
        while not condition(home := self.until("home")["home"]):
            pass
        return home


def game_of_two(url, **house_rules):
    """Ada's and Ben's browsers, and their seats in a short game that Ada opens."""
    ada, ben = Browser(url), Browser(url)
    host = ada.create()
    guest = ben.join(host.code)
    host.do("configure", **{"short_game": True, "free_opening": True} | house_rules)
    host.do("start")
    return ada, ben, [host, guest]


def end_now(players):
    """By agreement, with the scores as they stand."""
    for player in players:
        player.do("propose_end", game=player.get()["game"], ending="agreed")


def come_back(url, code, name, approver):
    """A browser that knows nothing but the room's code says who it is, and is let in."""
    listed = HTTP.get(f"{url}/api/rooms/{code}/players").json()["players"]
    browser = Browser(url)
    asker = browser.join(code, name, seat=next(player["seat"] for player in listed if player["name"] == name))
    approver.do("answer_seat_request", member=asker.get()["me"], agree=True)
    return browser


def make_owner(server, browser):
    """As the link of `qwirkle owner` does."""
    link = new_link("owner", Random(), server.clock())
    server.run(server.service.database.transact(links.keep, link, None))
    return browser.use(link.secret)


class Knock:
    """A browser that has tapped a face at a door, such as `/rooms/CODE`."""

    def __init__(self, browser, door, name, **fields):
        member = next(face["member"] for face in browser.call("GET", f"{door}/faces")["faces"] if face["name"] == name)
        self.browser, self.id = browser, browser.post(f"{door}/requests", member=member, **fields)["id"]

    def status(self):
        return self.browser.call("GET", f"/requests/{self.id}")
