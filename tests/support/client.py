"""People in a room, speaking the public interface."""

import json
import secrets
import uuid
from contextlib import ExitStack, contextmanager

import httpx
from websockets.sync.client import connect

from qwirkle.rules.game import opening_size
from qwirkle.rules.lines import set_up
from qwirkle.rules.notation import read_pieces, read_placements, write_placements
from qwirkle.rules.plays import legal_plays
from qwirkle.rules.state import Ruleset
from tests.support.tools import PATIENCE

# It gives a connection up long before the server would, so that no request meets one as it closes.
HTTP = httpx.Client(trust_env=False, timeout=PATIENCE, limits=httpx.Limits(max_connections=None, keepalive_expiry=1))


def command(kind, **fields):
    return {"type": kind, "id": uuid.uuid4().hex, **fields}


def best_move(view):
    """The top-scoring play for the seat on turn, or the trade or re-roll that is left to it."""
    turn, hand = view["turn"]["number"], view["seats"][view["turn"]["seat"]]["hand"]
    board, pieces = set_up(read_placements(view["board"])), read_pieces(hand)
    plays = [play for play in legal_plays(board, pieces) if len(play[1]) >= opening_size(Ruleset(), board, pieces)]
    if plays:
        return command("play", turn=turn, placements=[list(each) for each in write_placements(max(plays)[1])])
    if view["variant"] == "cubes":
        return command("reroll", turn=turn, pieces=hand)
    return command("trade", turn=turn, pieces=hand[: view["bag"]])


def laying_order(board, placements):
    """The placements in an order in which each one's cell lights up."""
    taken = {(x, y) for x, y, _ in board}
    touching = [each for each in placements if any(abs(each[0] - x) + abs(each[1] - y) == 1 for x, y in taken)]
    start_x, start_y, _ = (touching or placements)[0]
    return sorted(placements, key=lambda each: abs(each[0] - start_x) + abs(each[1] - start_y))


def error_of(response):
    return response.status_code, response.json()["error"]["code"]


def last_told(view):
    """The last message: its kind, its subject, and who did it and who else is meant, where it says so."""
    message = view["chat"][-1]
    return tuple(message[key] for key in ("kind", "name", "by", "others") if key in message)


class Player:
    """Over HTTP. As the page does, they come in with a device's secret and then use that. `token` is their link's."""

    def __init__(self, url, code, token, device=None):
        self.url, self.code, self.token, self.device = url, code, token, device

    @property
    def secret(self):
        return self.device or self.token

    @staticmethod
    def new_device():
        return secrets.token_urlsafe(24)

    @classmethod
    def create(cls, url, name="Ada", variant="classic", **fields):
        return cls._come_in(url, "/api/rooms", {"name": name, "variant": variant, **fields})

    def invite(self, name, **fields):
        return self._come_in(self.url, f"/api/rooms/{self.code}/join", {"name": name, **fields}, code=self.code)

    @classmethod
    def _come_in(cls, url, path, body, **known):
        device = body.get("device") or cls.new_device()
        response = HTTP.post(url + path, json=body | ({"device": device} if device else {}))
        assert response.status_code == 201, response.text
        return cls(url, device=device, **known, **response.json())

    def through(self, url):
        return type(self)(url, self.code, self.token, self.device)

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.secret}"} | options.pop("headers", {})
        return HTTP.request(method, f"{self.url}/api/rooms/{self.code}{path}", headers=headers, **options)

    def get(self, path="", **params):
        response = self.request("GET", path, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    def send(self, body):
        return self.request("POST", "/commands", json=body)

    def do(self, body, **fields):
        """Sends a command, whole or by its type and fields, that has to be accepted. Returns its version."""
        response = self.send(command(body, **fields) if isinstance(body, str) else body)
        assert response.status_code == 200, response.text
        return response.json()["version"]

    @contextmanager
    def socket(self, hello=True, **options):
        url = f"ws{self.url.removeprefix('http')}/api/rooms/{self.code}/socket"
        with connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=0.2, **{"max_queue": None} | options) as raw:
            socket = Socket(raw)
            if hello:
                socket.send({"type": "hello", "token": self.secret})
                socket.until("view")
            yield socket


class Program(Player):
    """It uses only its room's token, and so do those whom it invites."""

    @property
    def secret(self):
        return self.token

    @staticmethod
    def new_device():
        return None


class Socket:
    def __init__(self, raw):
        self.raw = raw
        self.view = None
        self.frames = []

    def send(self, message):
        self.raw.send(json.dumps(message))

    def receive(self):
        self.frames.append(self.raw.recv(PATIENCE))
        message = json.loads(self.frames[-1])
        if message["type"] == "view":
            assert not self.view or message["view"]["version"] >= self.view["version"], "the version went down"
            self.view = message["view"]
        return message

    def until(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def ask(self, message):
        """Sends a message and returns the answer to it."""
        self.send(message)
        return self.until("ack", "error", "verdict", "pong")

    def view_where(self, condition):
        while not condition(self.view):
            self.receive()
        return self.view

    def reach(self, version):
        return self.view_where(lambda view: view["version"] >= version)


def table(url, variant="classic", people=2, kind=Player, **house_rules):
    """The players of a game that has started, in the order of their seats."""
    host = kind.create(url, variant=variant)
    players = [host, *(host.invite(name) for name in ("Ben", "Cleo", "Dev")[: people - 1])]
    if house_rules:
        host.do("configure", **house_rules)
    host.do("start")
    return players


def on_turn(players):
    return players[players[0].get()["turn"]["seat"]]


def play_turn(players, view=None):
    """`view` is the first player's, if it is at hand."""
    view = view or players[0].get()
    mover = players[seat := view["turn"]["seat"]]
    return mover.do(best_move(mover.get() if seat else view))


def play_to_the_end(players):
    while (view := players[0].get())["phase"] == "playing":
        play_turn(players, view)
    return view


@contextmanager
def sockets(players):
    with ExitStack() as stack:
        yield [stack.enter_context(player.socket()) for player in players]
